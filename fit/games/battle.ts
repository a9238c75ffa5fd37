import { heuristicWith } from '../../src/battle/bot/choose.js';
import type { Weights } from '../../src/battle/bot/weights.js';
import type { BattleState } from '../../src/battle/model/state.js';
import { battle } from '../../src/battle/ruleset.js';
import { scene } from '../../src/battle/scene.js';
import { standing } from '../../src/bots/scoring.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed, type Guesses } from '../weights.js';

export const file = 'src/battle/bot/weights.json';

/**
 * A unit of the card's mean might is worth 1. Versions of the bot seldom raid each other, so the
 * weights that guard the headquarters have floors.
 */
const guesses: Guesses<keyof Weights> = {
  /** What a unit is worth for being there at all, beside its strength. */
  body: { guess: 0.5, spread: 0.15, least: 0 },
  /** The share that each hex of speed adds to that. */
  speed: { guess: 1.1, spread: 0.1, least: 0 },
  /** A hex gained towards the enemy headquarters. Waiting pays against oneself, so it has a floor. */
  march: { guess: 0.045, spread: 0.008, least: 0.04 },
  /** Ground near the enemy that adds a mean unit's strength. */
  cover: { guess: 0.12, spread: 0.04, least: 0 },
  /** Each friend that stands abreast. */
  line: { guess: 0.02, spread: 0.01, least: 0.01 },
  /** A hex gained towards an intruder. */
  intercept: { guess: 0.11, spread: 0.03, least: 0.08 },
  /** The share of a loss in prospect that counts. */
  caution: { guess: 1.7, spread: 0.2, least: 0.1 },
  /** How many times that counts for a unit that attacks. */
  restraint: { guess: 1, spread: 0.25, least: 0.1 },
  /** The share of a killer's worth that makes up for the loss, if it can be eliminated in turn. */
  revenge: { guess: 0.45, spread: 0.15, least: 0 },
  /** The strength that guards need for each point of the raiders'. */
  garrison: { guess: 1.35, spread: 0.2, least: 1.2 },
  /** A shortfall in that. */
  defence: { guess: 0.55, spread: 0.15, least: 0.3 },
  /** The guards that must be able to reach a gate before a slow raider. */
  sentries: { guess: 1.2, spread: 0.2, least: 1 },
  /** Each one that cannot. */
  gates: { guess: 0.28, spread: 0.08, least: 0.1 },
};

const usual = guessed(guesses);

const arena: Arena = {
  toolkit: { ruleset: battle, scene, heuristic: heuristicWith(usual) },
  scenarios: ['basic', 'ancient', 'bought-armies', 'modern', 'river-crossing'],
  rivals: [
    probes.rush,
    // A raider that goes straight for the headquarters, and a brawler that takes every exchange.
    heuristicWith({ ...usual, speed: 3, march: 0.4, intercept: 0, defence: 0.1 }),
    heuristicWith({ ...usual, march: 0.15, caution: 0.3, restraint: 0.3 }),
  ],
};

/** Mostly the result, and a little for the margin of losses and for being quick. */
function worthOf({ player, score, state }: Ending): number {
  const { margin = 0, turns = 0 } = battle.metrics(state as BattleState);
  return 0.7 * score + 0.3 * standing(player === 'red' ? margin : -margin, 20) - turns / 300;
}

export const fit = () => ({
  heuristic: tuned(arena, { guesses, botWith: heuristicWith, worthOf, games: 1200 }),
});
