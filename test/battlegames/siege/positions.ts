import { siege } from '../../../src/battlegames/siege/index.js';
import { orThrow } from '../../../src/core/index.js';

/*
 * On the default board: tower-1 is D8 to E10, under D7 and E7, with a catapult in C9. ram-1 is G8 to
 * H9, at the gate G7 and H7. ladder-1 is A6 and B6, under C6. Ladders lead up from E6 to E7, and
 * from G3 and H3 to the donjon, G1 to H2.
 */

const OPTIONS = [
  'board',
  'figures',
  'undefendedWalls',
  'weaponAttacks',
  'fightThroughGates',
  'turnLimit',
];

/** Ids that begin with `a` are attackers. `lord` is de Fender, and `a-earl` is d'Assault. */
export const sideOf = (id) => (id.startsWith('a') ? 'attacker' : 'defender');
export const man = (id) => ({
  id,
  player: sideOf(id),
  type: id === 'lord' || id === 'a-earl' ? 'leader' : 'knight',
});

/** Attackers `a1`, `a2`, … in some squares. */
export const besiegers = (squares) =>
  Object.fromEntries(squares.split(' ').map((at, index) => [`a${index + 1}`, at]));
export const oilIn = (at) => [{ weapon: 'boiling-oil', at }];

/** Options for men written as `{ a1: 'D8' }`. `settings` mixes options and fields of the position. */
export function positionOptions(men, settings = {}) {
  const part = (isOption) =>
    Object.fromEntries(
      Object.entries(settings).filter(([key]) => OPTIONS.includes(key) === isOption),
    );
  const units = Object.entries(men).map(([id, at]) => ({ ...man(id), at }));
  return { ...part(true), position: { units, ...part(false) } };
}

export const game = (options = {}) => orThrow(siege.setup(options, 1));
export const fighting = (men, settings = {}) => game(positionOptions(men, settings));
export const moving = (men, settings = {}) => fighting(men, { phase: 'movement', ...settings });

export const deploy = (unitType, to) => ({ type: 'deploy', player: 'defender', unitType, to });
export const enter = (to, unitType = 'knight') => ({
  type: 'enter',
  player: 'attacker',
  unitType,
  to,
});
export const move = (unit, to) => ({ type: 'move', player: sideOf(unit), unit, to });
export const retreat = (unit, to) => ({ ...move(unit, to), type: 'retreat' });
export const attack = (unit, target) => ({ type: 'attack', player: sideOf(unit), unit, target });
export const assault = (engine, target) => ({
  type: 'assault',
  player: 'attacker',
  engine,
  target,
});
export const place = (weapon, to) => ({ type: 'place-weapon', player: 'defender', weapon, to });
export const endPhase = (state) => ({ type: 'end-phase', player: siege.toAct(state)[0] });

export const seen = (state, player = null) => siege.view(state, player);
export const squareOf = (state, id) => seen(state).units.find((unit) => unit.id === id)?.at;
export const after = (state, ...actions) =>
  actions.reduce((now, action) => orThrow(siege.apply(now, action)), state);
export const thrown = (state, action, face) => orThrow(siege.step(state, action, [face])).state;
export const previewOf = (state, action) => orThrow(siege.preview(seen(state), action));
export const codeOf = (state, action) => siege.apply(state, action).left?.code;
export const setupError = (options) => siege.setup(options, 1).left?.message;

export const nextPhase = (state) => after(state, endPhase(state));

/** Ends phases until the attacker's combat phase of the next day, or the end of the game. */
export function nextDay(state) {
  let now = state;
  while (now.turn === state.turn && !siege.result(now)) now = nextPhase(now);
  return now;
}

/** Where a man may move or retreat to. */
export const destinations = (state, id) =>
  siege
    .legalActions(state, sideOf(id))
    .filter(({ unit, to }) => unit === id && to)
    .map(({ to }) => to)
    .sort();
