import type { Bot } from '../../src/bots/bot.js';
import { standing } from '../../src/bots/scoring.js';
import { heuristicWith } from '../../src/kriegspiel/bot/choose.js';
import { CLEAR_LEAD, featuresOf } from '../../src/kriegspiel/bot/evaluation.js';
import { outlookIn } from '../../src/kriegspiel/bot/outlook.js';
import { metrics } from '../../src/kriegspiel/metrics.js';
import type { KriegspielState } from '../../src/kriegspiel/model/state.js';
import { kriegspiel } from '../../src/kriegspiel/ruleset.js';
import { scene } from '../../src/kriegspiel/scene.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { regressed } from '../regression.js';
import { tuned } from '../tuning.js';
import { guessed, type Weights } from '../weights.js';

export const file = 'src/kriegspiel/bot/weights.json';

/** Worths are in combat factors. */
const HEURISTIC = {
  /** What a unit is worth beside its factors. */
  unit: { guess: 1.7, spread: 0.3, least: 0 },
  /** The share of a target's factors that an attack must gain. */
  toll: { guess: 0.15, spread: 0.04 },
  /** How much that rises for the side whose units are smaller. */
  fodder: { guess: 0.27, spread: 0.1 },
  /** How much it falls for the side that is ahead. */
  trade: { guess: 0.4, spread: 0.1, least: 0 },
  /** What it costs to tie a unit to an attack. */
  commitment: { guess: 0.2, spread: 0.06, least: 0 },
  /** The share of an attacker that is risked in the midst of the enemy. */
  exposure: { guess: 0.08, spread: 0.03, least: 0 },
  /** The weight of the enemy's best attack on a unit, when going first in a turn and when going last. */
  caution: { guess: 0.7, spread: 0.2, least: 0 },
  cautionLast: { guess: 0.4, spread: 0.15, least: 0 },
  /** What each neighbour beyond two costs a unit. */
  crowding: { guess: 0.3, spread: 0.1, least: 0 },
  /** What it is worth to come a hex nearer to the enemy. */
  pace: { guess: 0.14, spread: 0.03, least: 0.08 },
  /** How much haste grows while the enemy has the larger reserve. */
  hurry: { guess: 2.3, spread: 0.5, least: 0 },
  /** The share of a reserve that its faction loses while the enemy is in its capital. */
  siege: { guess: 0.15, spread: 0.05, least: 0 },
  /** The share of a unit that it costs to send it away for a turn. */
  errand: { guess: 0.7, spread: 0.12, least: 0.2 },
  /** How many hexes behind the border the army gathers. */
  depth: { guess: 5.5, spread: 0.5, least: 1 },
  /** What a paratrooper gives up by a drop, since it must be back in a city to make another. */
  drop: { guess: 0.7, spread: 0.2, least: 0 },
  /** In a race for territory, what it is worth to have a unit across in the last turn. */
  across: { guess: 10, spread: 2, least: 2 },
};

const EVALUATION = {
  /** The lead in units on the map, in the reserve, and in what cities are worth. */
  troops: { guess: 1, spread: 0.15, least: 0.5 },
  reserve: { guess: 0.7, spread: 0.2, least: 0 },
  cities: { guess: 0.7, spread: 0.15, least: 0.3 },
  /** The lead in paratroopers that are ready to drop. */
  paratroopers: { guess: 0.8, spread: 0.25, least: 0 },
  /** What the battles of this turn will gain. */
  battles: { guess: 1, spread: 0.1, least: 0.5 },
  /**
   * The factors that are attacked. The better player has only so many battles in which to gain, and should
   * not spend them on even trades. Games between equals cannot show that, so it is held tight.
   */
  wear: { guess: 0.35, spread: 0.01, least: 0 },
  /** What the enemy's reply could gain, when going first in a turn and when going last. */
  reply: { guess: 0.75, spread: 0.15, least: 0 },
  replyLast: { guess: 0.5, spread: 0.15, least: 0 },
  /** What a second move in a row could gain. */
  encore: { guess: 0.55, spread: 0.15, least: 0 },
  /** What the enemy could gain against each unit, if it had no other to attack. */
  danger: { guess: 0.17, spread: 0.05, least: 0 },
  /** What optional rules make it cost to stand where the units do. */
  hazards: { guess: 0.8, spread: 0.05, least: 0.5 },
  /** How far units are from where they are wanted. It is there to make play go on, so it is held tight. */
  straggling: { guess: 0.25, spread: 0.01, least: 0.2 },
};

const botWith = (weights: Weights<keyof typeof HEURISTIC>) => heuristicWith(weights) as Bot;
const styled = (changes: Partial<Weights<keyof typeof HEURISTIC>>) =>
  botWith({ ...guessed(HEURISTIC), ...changes });

const reckless = styled({ toll: -0.15, fodder: 0, caution: 0, cautionLast: 0, depth: 2 });
const raider = styled({ toll: 0, errand: 0.15, siege: 0.4, caution: 0.2, cautionLast: 0 });

const arena: Arena = {
  toolkit: { ruleset: kriegspiel, scene, heuristic: styled({}) },
  // The first is played most, since it is the quickest by far.
  scenarios: [
    ...Array.from({ length: 12 }, () => 'introductory'),
    'b-aggression',
    'solitaire',
    'combined-operations',
  ],
  rivals: [reckless, reckless, raider, raider, probes.rush],
};

/** Half for the result, and half for the lead in factors. */
function worthOf({ player, score, state }: Ending): number {
  const { margin } = metrics(state as KriegspielState);
  return (score + standing(player === 'red' ? margin : -margin, CLEAR_LEAD)) / 2;
}

export function fit() {
  const heuristic = tuned(arena, { guesses: HEURISTIC, botWith, games: 300, worthOf });
  const evaluation = regressed(arena, {
    guesses: EVALUATION,
    clearLead: CLEAR_LEAD,
    featuresOf(given, player) {
      const state = given as KriegspielState;
      const isJudged = state.toMove === player && state.stack.at(-1)?.kind === 'combat';
      return isJudged ? featuresOf(outlookIn(state, kriegspiel, heuristic)) : null;
    },
    bots: [botWith(heuristic), styled({})],
    games: 60,
  });
  return { heuristic, evaluation };
}
