import { arsouf } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';

const MOSLEM_TYPES = ['saladin', 'mamelukes', 'horse-archers', 'skirmishers'];

/** A piece written as its type, its hex and perhaps `wounded`. Its id is the hex that it starts in. */
export function piece(text) {
  const [type, at, wounded] = text.split(' ');
  return {
    id: at,
    player: MOSLEM_TYPES.includes(type) ? 'moslems' : 'crusaders',
    type,
    at,
    wounded: Boolean(wounded),
  };
}

/** Enough crusaders, in a far corner, for the game not to be lost already. */
const REARGUARD = ['baggage M21', 'baggage M22', 'infantry N22', 'infantry O22'];

export function position(pieces, settings = {}, options = {}) {
  const units = [...pieces, ...REARGUARD].map(piece);
  return orThrow(arsouf.setup({ ...options, position: { units, ...settings } }, 1));
}

export const seen = (state) => arsouf.view(state, null);
export const unitIn = (state, hex) => seen(state).units.find(({ at }) => at === hex);

export const move = (state, unit, to) => ({ type: 'move', player: seen(state).toMove, unit, to });
export const attack = (state, unit, target) => ({
  type: 'attack',
  player: seen(state).toMove,
  unit,
  target,
});

export const moved = (state, unit, to) => orThrow(arsouf.apply(state, move(state, unit, to)));
export const fought = (state, unit, target, faces) =>
  orThrow(arsouf.step(state, attack(state, unit, target), faces)).state;
export const ended = (state) =>
  orThrow(arsouf.apply(state, { type: 'end-phase', player: seen(state).toMove }));

export function destinations(state, unit) {
  const actions = arsouf.legalActions(state, seen(state).toMove);
  return actions
    .filter((action) => action.type === 'move' && action.unit === unit)
    .map(({ to }) => to)
    .sort();
}
