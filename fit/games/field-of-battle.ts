import { standing } from '../../src/bots/scoring.js';
import { moraleLead } from '../../src/fieldofbattle/bot/evaluation.js';
import { featuresOf } from '../../src/fieldofbattle/bot/features.js';
import { botOf } from '../../src/fieldofbattle/bot/heuristic.js';
import { Outlook } from '../../src/fieldofbattle/bot/outlook.js';
import type { Habits, Order, Worths } from '../../src/fieldofbattle/bot/style.js';
import type { Player } from '../../src/fieldofbattle/model/names.js';
import type { FieldOfBattleState } from '../../src/fieldofbattle/model/state.js';
import { fieldOfBattleToolkit } from '../../src/fieldofbattle/toolkit.js';
import { probes } from '../../src/tools/bots.js';
import type { Arena, Ending } from '../arena.js';
import { forecasted, type Forecast } from '../lambda-returns.js';
import { tuned } from '../tuning.js';
import { guessed, type Guesses } from '../weights.js';

export const file = 'src/fieldofbattle/bot/weights.json';

/** In Army Morale Points. A unit's power is what its Combat Die does to regulars. */
const WORTHS: Guesses<keyof Worths> = {
  // The power of foot and horse, and of guns.
  power: { guess: 0.5, spread: 0.15 },
  gunPower: { guess: 0.7, spread: 0.2 },
  // A point of Unit Integrity is one more that the enemy can take. Toughness is a step of the Defense Die.
  integrity: { guess: -0.1, spread: 0.05 },
  toughness: { guess: 0.1, spread: 0.05 },
  // The power of loaded foot and of loaded guns, and the bonus for a first fire.
  loaded: { guess: 0.15, spread: 0.08 },
  gunsLoaded: { guess: 0.9, spread: 0.1 },
  firstFire: { guess: 0.2, spread: 0.08 },
  // Each unit's best shot, times the Fire cards that it may expect: for foot, and for guns.
  volleys: { guess: 0.7, spread: 0.15 },
  salvoes: { guess: 0.95, spread: 0.1 },
  // Each unit's best attack, times the chance of making it in each of the ways of `Reach`.
  melee: { guess: 0.5, spread: 0.1 },
  sudden: { guess: 0.9, spread: 0.2 },
  wheeling: { guess: 1.1, spread: 0.3 },
  later: { guess: 0.5, spread: 0.15 },
  // Foot in attack column, and a unit's contours of height.
  column: { guess: -0.1, spread: 0.05 },
  height: { guess: 0.08, spread: 0.04 },
  // A Tactical Advantage in hand, an initiative point, and a step of the commander's Leadership Die.
  advantages: { guess: 0.2, spread: 0.05 },
  points: { guess: 0.15, spread: 0.05 },
  command: { guess: 0.5, spread: 0.2 },
};

const HABITS: Guesses<keyof Habits> = {
  // What foot add to a loaded weapon's worth for the charges that it keeps off: in general, and for those in view.
  guard: { guess: 0.2, spread: 0.12, least: 0 },
  deterrence: { guess: 1, spread: 0.3, least: 0 },
  // What a hit takes from its target's own threats.
  silencing: { guess: 0.3, spread: 0.15, least: 0 },
  // The weight of the enemy's threats beside a unit's own, when its group is not assaulting and when it is.
  caution: { guess: 1.15, spread: 0.2, least: 0.2 },
  daring: { guess: 1, spread: 0.15, least: 0.1 },
  // The share of a threat that is no added danger, because it would otherwise fall on a friend.
  sharing: { guess: 0.7, spread: 0.12, least: 0 },
  // What it is worth to be in the formation that fights best.
  readiness: { guess: 0.35, spread: 0.1, least: 0.15 },
  // The cost of each inch from a unit's post in the line, and short of its quarry in an assault. Both grow with impatience.
  dressing: { guess: 0.03, spread: 0.003, least: 0.027 },
  pressing: { guess: 0.025, spread: 0.006, least: 0.015 },
  // The cost of each inch by which it has outrun all its friends, or by which an attack would part it from them.
  support: { guess: 0.035, spread: 0.005, least: 0.03 },
  // The most that it costs to leave its post for an attack.
  sally: { guess: 0.08, spread: 0.06, least: 0 },
  // The odds at which a group assaults, before impatience lowers them.
  odds: { guess: 2.6, spread: 0.5, least: 1.5 },
  // What is added to the edge in any melee that a unit might start.
  zeal: { guess: 0.1, spread: 0.1 },
};

const weights = { ...guessed(WORTHS), ...guessed(HABITS) };
const bot = botOf({ weights });
const toolkit = { ...fieldOfBattleToolkit, heuristic: bot, guide: undefined };

const ORDERS: readonly Order[] = ['assault', 'assault', 'hold'];

const arena: Arena = {
  toolkit,
  scenarios: [
    'napoleonic',
    'seven-years-war',
    'napoleonic',
    'american-civil-war',
    'napoleonic',
    'english-civil-war',
    'franco-prussian-war',
    'anglo-zulu-war',
  ],
  rivals: [
    probes.rush,
    probes['always-attack'],
    ...ORDERS.map((order) => botOf({ weights, order })),
  ],
};

const viewOf = (state: unknown, player: string) =>
  toolkit.ruleset.view(state as FieldOfBattleState, player as Player);

/** A position is read when a side is between two cards and has no shot that it wants to take. */
const forecast: Forecast<keyof Worths> = {
  guesses: WORTHS,
  bot,
  games: 192,
  isRead: ({ type }) => type === 'turn-card',
  readingOf(state, player) {
    const outlook = new Outlook(viewOf(state, player), player as Player, undefined, { weights });
    return { lead: moraleLead(outlook), features: featuresOf(outlook) };
  },
};

/** The lead in morale, which says more than who failed a test. */
const worthOf = ({ state, player }: Ending): number =>
  standing(moraleLead({ view: viewOf(state, player), player: player as Player }), 4);

const habitsWith = (worths: Worths): Habits =>
  tuned(arena, {
    guesses: HABITS,
    botWith: (habits) => botOf({ weights: { ...worths, ...habits } }),
    games: 48,
    worthOf,
  });

export function fit() {
  const worths = forecasted(arena, forecast);
  return { worths, habits: habitsWith(worths) };
}
