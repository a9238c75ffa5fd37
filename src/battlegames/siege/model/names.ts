import * as c from '../../../core/codec/index.js';

/** D'Assault's side, and de Fender's. */
export const PLAYERS = ['attacker', 'defender'] as const;

/** One of the two sides. */
export type Player = (typeof PLAYERS)[number];

/** §1 The attacker's leader is d'Assault, and the defender's is de Fender. */
export const UNIT_TYPES = ['knight', 'leader'] as const;

/** A kind of man. */
export type UnitType = (typeof UNIT_TYPES)[number];

/** §1 The kinds of weapon piece, which differ only in name. */
export const WEAPONS = ['greek-fire', 'boiling-oil', 'rocks'] as const;

/** A kind of weapon piece. */
export type Weapon = (typeof WEAPONS)[number];

/** §5 to §8 The parts of a side's turn, in order. Only the defender has the last. */
export const TURN_PHASES = ['combat', 'movement', 'weapons'] as const;

/** A part of a side's turn. */
export type TurnPhase = (typeof TURN_PHASES)[number];

export const player = c.oneOf('player', PLAYERS);
export const unitType = c.oneOf('unit type', UNIT_TYPES);
export const weapon = c.oneOf('weapon', WEAPONS);

/** §3 Whether a man is the one whom the attacker must seize. */
export function isDeFender(man: { readonly player: Player; readonly type: UnitType }): boolean {
  return man.type === 'leader' && man.player === 'defender';
}
