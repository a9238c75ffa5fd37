import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  at,
  decision,
  position,
  preview,
  refusal,
  step,
  toAct,
  turnCard,
  unit,
} from '../positions.js';

export const guns = (x, y, more = {}) => at(x, y, { type: 'medium-artillery', ...more });
export const horse = (x, y, more = {}) => at(x, y, { type: 'heavy-cavalry', ...more });

/** Infantry that has spent its first fire, and so shoots with its own die from 2 to 4 inches. */
export const veterans = (x, y, more = {}) => at(x, y, { hasFired: true, ...more });

/** A town section of 6 by 6 inches, by its centre. */
export const town = (id, x, y, grade = 3) => ({
  kind: 'town',
  id,
  at: { x, y },
  width: 6,
  depth: 6,
  class: grade,
});

/** The same units, turned together about the middle of the table. */
export function slanted(units, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const turn = ([id, one]) => {
    const [x, y] = [one.at.x - 36, one.at.y - 24];
    const facing = ((one.facing ?? (id.startsWith('B') ? 180 : 0)) + degrees) % 360;
    return [id, { ...one, facing, at: { x: 36 + x * cos - y * sin, y: 24 + x * sin + y * cos } }];
  };
  return Object.fromEntries(Object.entries(units).map(turn));
}

export const ANGLES = [0, 7, 37, 45, 90, 133, 211, 302];

/** The report of an action at which the enemy holds all its fire. */
export function unanswered(state, action, faces = []) {
  const tried = fieldOfBattle.step(state, { player: toAct(state), ...action }, []).right?.state;
  const isAsked = tried && !fieldOfBattle.result(tried) && decision(tried) === 'opportunity';
  return isAsked ? unanswered(tried, { type: 'pass' }, faces) : step(state, action, faces);
}

export const fire = (id = 'R1', target = 'B1', more = {}) => ({
  type: 'fire',
  unit: id,
  target,
  ...more,
});
export const melee = (id = 'R1', target = 'B1', more = {}) => ({
  type: 'melee',
  unit: id,
  target,
  ...more,
});
export const charge = (id = 'R1', target = 'B1') => ({ type: 'charge', unit: id, target });

export const shoot = (state, faces, id = 'R1', target = 'B1') =>
  unanswered(state, fire(id, target), faces).state;

/** The shifts of a modified die, by name. */
export const shifts = ({ modifiers }) =>
  Object.fromEntries(modifiers.map(({ name, shift }) => [name, shift]));

/** The shot of R1 at B1: its preview, its shifts, and the code that refuses it. */
export const aimed = (units, settings) => preview(position(units, settings), fire());
export const fireShifts = (units, settings) => shifts(aimed(units, settings));
export const fireRefusal = (units, settings) => refusal(position(units, settings), fire())?.code;

/** A position in which red has turned a Melee card. */
export const onMeleeCard = (units, settings) => turnCard(position(units, settings), 'melee');

/** The shifts of R1, and of B1, in the first round of R1's attack. */
export function meleeShifts(units, settings, action = melee()) {
  const { attacker, defender } = preview(onMeleeCard(units, settings), action);
  return [shifts(attacker), shifts(defender)];
}

/** Fights a melee with the faces of each round, and gives the state and the dice of each roll. */
export function fight(start, [first, ...rest], action = melee()) {
  let { state, events } = unanswered(start, action, first);
  for (const faces of rest) {
    const report = step(state, { type: 'roll' }, faces);
    [state, events] = [report.state, [...events, ...report.events]];
  }
  const rolls = events.filter(({ type }) => type === 'rolled');
  return { state, events, dice: rolls.map(({ die, against }) => `${die} ${against}`) };
}

/** How a unit stands: its Unit Integrity, its status and the `y` of its front, or else its fate. */
export function standing(state, id) {
  const { integrity, status, at: front, fate } = unit(state, id);
  return fate ?? [integrity, status, front.y];
}
