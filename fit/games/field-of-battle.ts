import { standing } from '../../src/bots/scoring.js';
import type { Order, Weights } from '../../src/fieldofbattle/bot/style.js';
import type { FieldOfBattleState } from '../../src/fieldofbattle/model/state.js';
import { botOf } from '../../src/fieldofbattle/bot/heuristic.js';
import { fieldOfBattleToolkit } from '../../src/fieldofbattle/toolkit.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { tuned } from '../tuning.js';
import { guessed, type Guesses } from '../weights.js';

export const file = 'src/fieldofbattle/bot/weights.json';

/** Worths are in Army Morale Points. */
const GUESSES: Guesses<keyof Weights> = {
  // What a loaded weapon is worth keeping for, in a battalion and in a battery.
  loaded: { guess: 0.6, spread: 0.12, least: 0 },
  gunsLoaded: { guess: 0.8, spread: 0.15, least: 0 },
  // How much a unit adds to that for the charges that its loaded weapon keeps off.
  deterrence: { guess: 1, spread: 0.3, least: 0 },
  // What a hit takes from its target's own threats.
  silencing: { guess: 0.3, spread: 0.15, least: 0 },
  // The weight of the enemy's threats beside a unit's own, when its group is not assaulting and when it is.
  caution: { guess: 1.3, spread: 0.3, least: 0.2 },
  daring: { guess: 0.9, spread: 0.2, least: 0.1 },
  // The share of a threat that is no added danger, because it would otherwise fall on a friend.
  sharing: { guess: 0.55, spread: 0.15, least: 0 },
  // The weight of the enemy's charges beside its fire.
  shock: { guess: 1.3, spread: 0.3, least: 0.5 },
  // What it is worth to be in the formation that fights best.
  readiness: { guess: 0.4, spread: 0.12, least: 0.15 },
  // The cost of each inch from a unit's post in the line, and short of its quarry in an assault.
  dressing: { guess: 0.045, spread: 0.005, least: 0.04 },
  pressing: { guess: 0.05, spread: 0.015, least: 0.03 },
  // The cost of each inch by which it has outrun all its friends.
  support: { guess: 0.03, spread: 0.01, least: 0.01 },
  // The odds at which a group assaults, before impatience lowers them.
  odds: { guess: 2.6, spread: 0.5, least: 1.5 },
  // What is added to the worth of any melee that a unit might start.
  zeal: { guess: -0.1, spread: 0.1 },
};

const weights = guessed(GUESSES);
const toolkit = { ...fieldOfBattleToolkit, heuristic: botOf({ weights }), guide: undefined };

const ORDERS: readonly Order[] = ['assault', 'hold'];

const arena: Arena = {
  toolkit,
  scenarios: [
    'napoleonic',
    'seven-years-war',
    'napoleonic',
    'american-civil-war',
    'english-civil-war',
    'anglo-zulu-war',
  ],
  rivals: [probes.rush, probes['stand-still'], ...ORDERS.map((order) => botOf({ weights, order }))],
};

/** The lead in morale, which says more than who failed a test. */
function worthOf({ state, player }: Ending): number {
  const { red, blue } = (state as FieldOfBattleState).armies;
  const lead = red.morale.gained - red.morale.lost - (blue.morale.gained - blue.morale.lost);
  return standing(player === 'red' ? lead : -lead, 4);
}

export const fit = () => ({
  heuristic: tuned(arena, {
    guesses: GUESSES,
    botWith: (weights) => botOf({ weights }),
    games: 200,
    worthOf,
  }),
});
