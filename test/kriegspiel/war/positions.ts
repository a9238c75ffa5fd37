import { orThrow } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';

/*
 * The chits most used: R1 and R2 are 8-6 armour, R3 a 4-4 SOF unit, R4 4-3 airborne, and R5 to R7 4-4
 * infantry. B1 to B8 are 8-5, B9 to B13 6-4 SOF units, and B14 to B16 3-4 infantry.
 * The ground is clear around D9 in red's nation, and around FF12 in blue's.
 */

/** Units written as `{ R1: 'D9', R5: 'D10 fortified reduced', B14: 'eliminated' }`. */
function unitsOf(units) {
  return Object.entries(units).map(([id, text]) => {
    const [place, ...flags] = text.split(' ');
    const where = /\d/.test(place) ? { at: place } : { pool: place };
    return { id, ...where, ...Object.fromEntries(flags.map((flag) => [flag, true])) };
  });
}

/** Optional rules written as ids, or as `{ id: parameters }`. */
export function selectionOf(rules) {
  const selections = rules.map((rule) => (typeof rule === 'string' ? { [rule]: true } : rule));
  return Object.assign({}, ...selections);
}

export const game = (options) => orThrow(kriegspiel.setup(options, 1));

/**
 * A position in which red goes first in every turn, and no army is too small to fight on. `settings`
 * has further fields of the position, with logistic units written as `'red D9'`.
 */
export function position(rules, units, { logistics = [], ...settings } = {}) {
  return game({
    figures: { defeatBelow: { red: 0, blue: 0 } },
    optionalRules: selectionOf([{ 'fixed-order': { first: 'red' } }, ...rules]),
    position: {
      units: unitsOf(units),
      first: 'red',
      logistics: logistics.map((text) => text.split(' ')).map(([player, at]) => ({ player, at })),
      ...settings,
    },
  });
}

export const preparation = (rules, units, settings = {}) =>
  position(rules, units, { phase: 'preparation', ...settings });
export const combat = (rules, units, settings = {}) =>
  position(rules, units, { phase: 'combat', ...settings });

export const red = (type, fields = {}) => ({ type, player: 'red', ...fields });
export const blue = (type, fields = {}) => ({ type, player: 'blue', ...fields });
export const attack = (attackers, target, faction = red) =>
  faction('attack', { attackers, targets: [target] });

/** Both factions' tactics in an attack by red. */
export const tactics = (offence, defence) => [
  red('choose-tactic', { tactic: offence }),
  blue('choose-tactic', { tactic: defence }),
];

export function after(state, ...actions) {
  return actions.reduce((current, action) => orThrow(kriegspiel.apply(current, action)), state);
}

export const rolling = (state, action, ...faces) =>
  orThrow(kriegspiel.step(state, action, faces)).state;
export const eventsOf = (state, action, faces) =>
  orThrow(kriegspiel.step(state, action, faces)).events;

export const seen = (state, player = null) => kriegspiel.view(state, player);
export const stocksOf = (state, player = 'red') => seen(state).factions[player].stocks;
export const unitOf = (state, id) => seen(state).units.find((unit) => unit.id === id);
export const logisticsOf = (state) =>
  seen(state).logistics.map(({ player, at }) => `${player} ${at}`);

/** A unit's hex, or its pool if it is off the map. */
export const placeOf = (state, id) =>
  unitOf(state, id)?.at ?? seen(state).offBoard.find((unit) => unit.id === id).pool;

/** Who is asked what, such as `'red movement'`. */
export function question(state) {
  const { toAct, pending } = seen(state);
  return `${toAct.join(' and ')} ${pending.at(-1).kind}`;
}

/** Ends phases and declines offers until a phase has begun, or has passed by itself. */
export function onTo(state, turn, player, phase = 'movement') {
  const order = (faction, name, first) =>
    (faction === first ? 0 : 3) + ['preparation', 'movement', 'combat'].indexOf(name);
  let current = state;
  for (;;) {
    const now = seen(current);
    const gap = order(player, phase, now.first) - order(now.toMove, now.phase, now.first);
    if (now.result || 6 * (turn - now.turn) + gap <= 0) return current;
    const isPhase = ['preparation', 'movement', 'combat'].includes(now.pending.at(-1).kind);
    current = after(current, { type: isPhase ? 'end-phase' : 'pass', player: now.toAct[0] });
  }
}

/** The code with which an action is refused, or `undefined` if it is not. */
export const codeOf = (state, action) => kriegspiel.apply(state, action).left?.code;

export const isValidChoice = (...rules) =>
  'right' in kriegspiel.setup({ optionalRules: selectionOf(rules) }, 1);

export const previewOf = (state, action) =>
  orThrow(kriegspiel.preview(seen(state, action.player), action));

/** The battle that is waiting for blue's and red's tactics, as it stands. */
export const battleOf = (state) => previewOf(state, red('choose-tactic', { tactic: 'blitzkrieg' }));

export const listed = (state, type, player = 'red') =>
  kriegspiel.legalActions(state, player).filter((action) => action.type === type);

/** The exact chance that an action leads to a state that passes a test. */
export function chanceOf(state, action, test) {
  return orThrow(kriegspiel.outcomes(state, action))
    .filter((outcome) => test(outcome.state))
    .reduce((total, { probability }) => total + probability, 0);
}

/** §22 Peace negotiations, with the rules that they need but for one on supply. */
export const PEACE = [
  'replacement-factors',
  'ground-support-and-cap',
  'unlimited-asf',
  'nuclear-weapons',
  'prisoners-of-war',
  'peace-negotiations',
];

/** Talks that red calls. */
export const talks = (offer, counter) => [
  red('negotiate'),
  red('offer', { offer }),
  blue('counter-offer', { counter }),
];

/** §19 Red launches a weapon, and places the three markers. */
export const launch = (weapon, ...hexes) => [
  red('launch', { weapon }),
  ...hexes.map((hex) => red('mark', { hex })),
];

/** §19 A strike by red that blue fails to stop, with the real target first. */
export const strike = (weapon, target, decoy, otherDecoy) => [
  ...launch(weapon, target, decoy, otherDecoy),
  red('aim', { hex: target }),
  blue('intercept', { hex: decoy }),
];
