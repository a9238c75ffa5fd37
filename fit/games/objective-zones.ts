import type { Bot } from '../../src/bots/bot.js';
import { required } from '../../src/core/errors.js';
import { createRandom } from '../../src/core/random.js';
import { Assault } from '../../src/objectivezones/bot/assault.js';
import { zonesBot } from '../../src/objectivezones/bot/choose.js';
import { chanceFrom, signsOf, type Signs } from '../../src/objectivezones/bot/forecast.js';
import { standstill } from '../../src/objectivezones/bot/round.js';
import type { Weights } from '../../src/objectivezones/bot/weights.js';
import { lookupsOf } from '../../src/objectivezones/game/lookups.js';
import type { ObjectiveZonesState as State } from '../../src/objectivezones/model/play.js';
import { objectiveZonesToolkit } from '../../src/objectivezones/toolkit.js';
import { probes } from '../../src/tools/bots.js';
import { bout, fixtureOf, type Arena } from '../arena.js';
import { likeliest, type Omen } from '../likelihood.js';
import { tuned } from '../tuning.js';
import { guessed } from '../weights.js';

export const file = 'src/objectivezones/bot/weights.json';

const guesses = {
  // What a unit is worth for being there at all, beside the casualties that it inflicts in a round.
  body: { guess: 1.5, spread: 0.3, least: 0 },
  // How much of its worth a unit loses as its morale falls.
  nerve: { guess: 1.4, spread: 0.4, least: 0 },
  // The worth of one casting, what a hit takes with the steps down that it may bring, and what a gunner's loss adds.
  casting: { guess: 0.07, spread: 0.02, least: 0.02 },
  wound: { guess: 0.18, spread: 0.05, least: 0.02 },
  gunner: { guess: 0.6, spread: 0.3, least: 0 },
  // The share of a unit's worth that is lost when it flees and has time to come back.
  rout: { guess: 0.7, spread: 0.2, least: 0.1 },
  // What a unit of worth counts for beside the zone, which is 1.
  thrift: { guess: 0.035, spread: 0.015, least: 0.005 },
  // What the zone counts for if it falls late, and the attacker has others to take.
  delay: { guess: 0.7, spread: 0.2, least: 0 },
  // The chances that a free enemy unit stays in its sector: the holder's, an assailant's picket in the last
  // two turns and before them, and his others.
  holderStays: { guess: 0.75, spread: 0.2 },
  picket: { guess: 0.7, spread: 0.2 },
  earlyPicket: { guess: 0.25, spread: 0.2 },
  assailantStays: { guess: 0.1, spread: 0.1 },
  // How likely the holder's reserves are to go to a lost sector, beside one of his own, in the last two turns and before.
  raid: { guess: 2, spread: 0.7, least: 0.1 },
  earlyRaid: { guess: 0.8, spread: 0.4, least: 0.1 },
  // How far chance shifts those expectations, and the worth of a pick. They keep an allocation from being foreseen.
  doubt: { guess: 0.55, spread: 0.15, least: 0.4 },
  whim: { guess: 0.1, spread: 0.05, least: 0.02 },
  // The gain for which the holder takes a battalion out of a melee.
  tenacity: { guess: 0.01, spread: 0.02 },
  // The strength, as a multiple of the enemy's, beyond which a further charge is better spent elsewhere.
  ample: { guess: 1.5, spread: 0.3, least: 0 },
  // The multiple that the defender wants for a counterattack.
  promising: { guess: 1.8, spread: 0.3, least: 0.2 },
  // The battalions that stay to guard an objective, for each enemy one that could charge it.
  guard: { guess: 0.45, spread: 0.1, least: 0.1 },
};

// The signs that a zone which stands at the end of a turn will fall. Troops count as shares of all that can fight next.
const signs = {
  base: { guess: 0.5, spread: 1.5 },
  // The assailants who can fight in the next turn, those of them who may choose their sector, and those who need longer.
  assailants: { guess: 8, spread: 1.5 },
  unengaged: { guess: -1.5, spread: 1.5 },
  assailantsLate: { guess: 1, spread: 1.5 },
  // The root of the worth of the holders who can fight in the next turn, since a larger force takes longer to clear.
  depth: { guess: -1.5, spread: 0.7 },
  // The holders who are not engaged, those in a lost sector, and his reserves for the next turn and for later.
  idle: { guess: 0, spread: 1.5 },
  raiders: { guess: 0, spread: 1.5 },
  holdersReady: { guess: 0, spread: 1.5 },
  holdersLate: { guess: -2, spread: 1.5 },
  // The holder has only one sector. He is alone in a sector. That, times the assailants who could go there.
  lastSector: { guess: 0.3, spread: 0.7 },
  unopposed: { guess: -1, spread: 0.7 },
  reachable: { guess: 1.5, spread: 1.5 },
  // The holder has a reserve. He also has a cleared sector to send it to. Nobody at all is in that sector.
  reserve: { guess: -0.5, spread: 0.7 },
  opening: { guess: 0, spread: 0.7 },
  gap: { guess: -0.5, spread: 0.7 },
  // A battalion of his will come later. He has one sector and can hope for nobody. All can mass against his one sector.
  relief: { guess: -0.5, spread: 0.7 },
  lastStand: { guess: 0.7, spread: 0.7 },
  cornered: { guess: 0.7, spread: 0.7 },
};

const HORIZONS = ['oneTurn', 'twoTurns', 'threeTurns', 'moreTurns'];

function arenaOf(weights: Weights): Arena {
  const styled = (changes: Partial<Weights>) => zonesBot({ ...weights, ...changes }) as Bot;
  return {
    toolkit: { ...objectiveZonesToolkit, heuristic: styled({}) } as Arena['toolkit'],
    scenarios: ['bridge', 'town', 'redoubt-line', 'fort'].flatMap((id) => [
      'village',
      'village',
      id,
    ]),
    rivals: [
      // One expects no pickets or raids, one the opposite, one withdraws freely, and one allocates almost by lot.
      styled({ raid: 0.01, picket: -1, earlyPicket: -1, promising: 0.5 }),
      styled({ raid: 5, earlyRaid: 5, picket: 2, earlyPicket: 2, ample: 3 }),
      styled({ tenacity: -0.1 }),
      styled({ whim: 3 }),
      probes.rush,
    ],
  };
}

/** The signs of the defender's last objective, if it is being fought for as a turn opens. */
function signsAt(opening: State, weights: Weights): { turnsLeft: number; signs: Signs }[] {
  const lookups = lookupsOf({ ...opening, turn: opening.turn - 1 });
  return opening.zones.flatMap(({ id, holder }) => {
    if (holder !== 'defender' || !lookups.isInvaded(id)) return [];
    const assault = new Assault(lookups, weights, id);
    if (assault.hasSequel) return [];
    const [own, enemy] = [assault.deploymentOf(holder, []), assault.deploymentOf('attacker', [])];
    const rounds = own.forces.map((force, index) =>
      standstill(assault.meetingIn(index + 1, holder, force, required(enemy.forces[index]))),
    );
    const aftermath = assault.aftermathOf(holder, rounds, own.reserve, enemy.reserve);
    return { turnsLeft: assault.turnsLeft, signs: signsOf(aftermath) };
  });
}

/** Fits the forecasts to the results of games that a bot plays against itself and its rivals. */
function withForecasts(weights: Weights, games: number): Weights {
  const [arena, random] = [arenaOf(weights), createRandom('forecasts')];
  const bot = zonesBot(weights) as Bot;
  const omens = HORIZONS.map((): Omen<keyof Signs>[] => []);
  for (let index = 0; index < games; index++) {
    const rival = random.fraction() < 0.4 ? random.pick(arena.rivals) : bot;
    const openings = new Map<number, State>();
    const fixture = fixtureOf(arena, `forecasts ${games}`, index);
    const { player, score } = bout(arena, fixture, [bot, rival], (state) => {
      if (!openings.has((state as State).turn)) openings.set((state as State).turn, state as State);
    });
    const cameTrue = score === Number(player === 'attacker');
    for (const seen of [...openings.values()].flatMap((state) => signsAt(state, weights))) {
      const horizon = Math.min(seen.turnsLeft, HORIZONS.length) - 1;
      required(omens[horizon]).push({ signs: seen.signs, cameTrue });
    }
  }
  return { ...weights, forecasts: omens.map((some) => likeliest(signs, some, chanceFrom)) };
}

/** Play depends on the forecasts, and they on play, so they are fitted both before the other weights and after. */
export function fit() {
  const first = { ...guessed(guesses), forecasts: HORIZONS.map(() => guessed(signs)) };
  const second = withForecasts(first, 2000);
  const heuristic = tuned(arenaOf(second), {
    guesses,
    botWith: (table) => zonesBot({ ...second, ...table }) as Bot,
    games: 6000,
    // One result says little, so each moves the weights by only a share of the usual step.
    worthOf: ({ score }) => score / 3,
  });
  const { forecasts } = withForecasts({ ...second, ...heuristic }, 6000);
  const tables = HORIZONS.map((name, index) => [name, required(forecasts[index])] as const);
  return { heuristic, ...Object.fromEntries(tables) };
}
