import type { Bot } from '../../src/bots/bot.js';
import { zonesBot } from '../../src/objectivezones/bot/choose.js';
import { zonesGuide } from '../../src/objectivezones/bot/guide.js';
import type { Weights } from '../../src/objectivezones/bot/troops.js';
import { objectiveZonesToolkit } from '../../src/objectivezones/toolkit.js';
import { createSearch, probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed } from '../weights.js';

export const file = 'src/objectivezones/bot/weights.json';

const guesses = {
  // What a unit is worth for being there at all, beside the casualties that it inflicts in a round.
  body: { guess: 1, spread: 0.5, least: 0 },
  // How much of its worth a unit loses as its morale falls.
  nerve: { guess: 1, spread: 0.5, least: 0 },
  // The worth of one casting.
  casting: { guess: 0.2, spread: 0.08, least: 0.02 },
  // The share of a unit's worth that is lost when it flees and has time to come back.
  rout: { guess: 0.5, spread: 0.2, least: 0.1 },
  // The worth of taking a zone in this turn.
  prize: { guess: 10, spread: 4, least: 1 },
  // The chances that a free enemy unit stays in its sector: the holder's, an assailant's picket, and his others.
  holderStays: { guess: 0.6, spread: 0.2 },
  picketStays: { guess: 0.7, spread: 0.15 },
  assailantStays: { guess: 0.25, spread: 0.15 },
  // How likely the holder's reserves are to go to a lost sector, beside one of his own.
  raid: { guess: 2, spread: 0.7, least: 0.1 },
  // How far chance shifts those expectations, and the worth of a pick. They keep an allocation from being foreseen.
  doubt: { guess: 0.6, spread: 0.2, least: 0.4 },
  whim: { guess: 0.1, spread: 0.05, least: 0.02 },
  // The strength, as a multiple of the enemy's, beyond which a further charge is better spent elsewhere.
  ample: { guess: 1.3, spread: 0.3, least: 0 },
  // The multiple that the defender wants for a counterattack.
  promising: { guess: 1.2, spread: 0.3, least: 0.2 },
  // The battalions that stay to guard an objective, for each enemy one that could charge it.
  guard: { guess: 0.5, spread: 0.15, least: 0.1 },
};

// The search's own figures for four of those, and two more.
const values = {
  body: { guess: 1.4, spread: 0.7, least: 0 },
  casting: { guess: 0.1, spread: 0.08, least: 0 },
  rout: { guess: 0.6, spread: 0.25, least: 0.1 },
  prize: { guess: 22, spread: 10, least: 2 },
  // What an assailant gains by a sector that is cleared, and by one in which there is a fight.
  foothold: { guess: 0, spread: 1.2 },
  contact: { guess: 0, spread: 0.6 },
};

const styled = (changes: object) => zonesBot({ ...guessed(guesses), ...changes }) as Bot;

const arena: Arena = {
  toolkit: { ...objectiveZonesToolkit, heuristic: styled({}) } as Arena['toolkit'],
  scenarios: ['village', 'bridge', 'village', 'town', 'village', 'redoubt-line', 'village', 'fort'],
  rivals: [
    // One leaves no picket and always raids, one does the opposite, and one allocates almost by lot.
    styled({ raid: 0.01, picketStays: -1, assailantStays: -1, promising: 0.5 }),
    styled({ raid: 5, picketStays: 2, assailantStays: 1, ample: 3 }),
    styled({ whim: 3 }),
    probes['always-attack'],
  ],
};

// One result says little, so each moves the weights by only a share of the usual step.
const damped =
  (share: number) =>
  ({ score }: Ending) =>
    score / share;

/** The search is tuned on the two small scenarios, whose games are quick. */
export function evaluationFor(heuristic: Weights) {
  const small = {
    ...arena,
    scenarios: ['village', 'village', 'village', 'bridge'],
    rivals: [styled(heuristic), ...arena.rivals],
  };
  return tuned(small, {
    guesses: values,
    botWith: (table) => createSearch({ guide: zonesGuide(heuristic, table) }) as Bot,
    games: 3000,
    worthOf: damped(1.5),
  });
}

export function fit() {
  const heuristic = tuned(arena, { guesses, botWith: styled, games: 10_000, worthOf: damped(3) });
  return { heuristic, evaluation: evaluationFor(heuristic) };
}
