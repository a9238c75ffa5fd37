import { borderRaiders } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';

/** A small board with one of everything, and open ground in rows 5 to 7. */
export const BOARD = [
  // A B C D E F G  H  I
  'T . ^ ~ . * % +. +.',
  '. . . = . F V +. +.',
  'C . . ~ . S . +. +G',
  '. . . : . H . +. +.',
  '. . . . . . . +. +.',
  '. . . . . F . +. +.',
  '. . . . C . . +. +.',
];

export const GOAL = { fields: 1, villages: 1, flocks: 1, herds: 1 };

const TYPES = { l: 'leader', k: 'knights', m: 'men-at-arms', a: 'archers' };

/** `'km1 E5'` is Karl's man-at-arms `km1` in E5, and `'ca B2'` a band of Conrad's archers. */
export function unitOf(entry) {
  const [id, at] = entry.split(' ');
  return { id, player: id[0] === 'k' ? 'karl' : 'conrad', type: TYPES[id[1]], at };
}

/** So many of one kind in a space: `band('km', 2, 'E5')` is `km1` and `km2`. */
export const band = (kind, count, at) =>
  Array.from({ length: count }, (_, index) => `${kind}${index + 1} ${at}`);

export const optionsFor = (men, position = {}, options = {}) => ({
  board: BOARD,
  goal: GOAL,
  position: { units: men.map(unitOf), ...position },
  ...options,
});

/** A position with just these men. */
export const bare = (...given) => orThrow(borderRaiders.setup(optionsFor(...given), 1));

/** A position in which four more of Karl's men stay at home, so that his raid goes on. */
export const raid = (men, ...rest) => bare([...men, ...band('kmhome', 4, 'I3')], ...rest);

/** An action by whoever is to act. */
export const by = (state, action) => ({ player: borderRaiders.toAct(state)[0], ...action });

export const move = (unit, to) => ({ type: 'move', unit, to });
export const herd = (animal, herders, to) => ({ type: 'herd', animal, herders, to });
export const attack = (target, faces) => ({ type: 'attack', target, faces });
export const fire = (unit, target, face) => ({
  type: 'fire',
  unit,
  target,
  faces: face && [face],
});
export const kill = (unit) => ({ type: 'kill', unit });
export const retreat = (to) => ({ type: 'retreat', to });
export const END = { type: 'end-phase' };

export const stepOf = (state, { faces, ...action }) =>
  borderRaiders.step(state, by(state, action), faces);

export const after = (state, ...actions) =>
  actions.reduce((now, action) => orThrow(stepOf(now, action)).state, state);

export const refusalOf = (state, action) => stepOf(state, action).left?.code;
export const seen = (state) => borderRaiders.view(state, null);
export const legal = (state) => borderRaiders.legalActions(state, borderRaiders.toAct(state)[0]);

export function whereIs(state, id) {
  const { units, animals } = seen(state);
  return [...units, ...animals].find((piece) => piece.id === id)?.at;
}
