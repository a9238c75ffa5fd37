import type { CombatResult } from './events.js';
import type { Player, Terrain } from './names.js';

/** The way that a move would take. */
export interface MovePreview {
  readonly kind: 'move';
  /** Each hex entered. */
  readonly path: readonly string[];
  /** In hexes, unless a house rule gives a step another cost. */
  readonly cost: number;
  /** §5.3 Whether it is longer than the normal allowance. */
  readonly strategic: boolean;
  readonly mayAttack: boolean;
  /** The friend that would have to move next. */
  readonly displaces: string | null;
}

/** §6.1 How one unit comes by its strength in a combat. */
export interface Strength {
  readonly unit: string;
  readonly terrain: Terrain;
  /** The value on the card. */
  readonly printed: number;
  /** Which of its values that is: the plain one, the † or the ‡. */
  readonly column: 'strength' | 'opposing' | 'attacked';
  /** What it loses by attacking across a river or a bridge. */
  readonly penalty: number;
  /** What house rules add to that, if they change it. */
  readonly house?: number;
  readonly strength: number;
}

/** What a combat does to positions. */
export interface Aftermath {
  /** The units that leave the board. */
  readonly eliminated: readonly string[];
  /** §7 The attackers, any one of which may then advance into the defender's hex. */
  readonly mayAdvance: readonly string[];
  /** §7 Whether one of them has to. */
  readonly mustAdvance: boolean;
  /** §3.1 The faction that wins the game by it. */
  readonly winner: Player | null;
}

/** A combat, worked out. Battle has no dice, so its result is certain. */
export interface AttackPreview {
  readonly kind: 'attack';
  readonly attackers: readonly Strength[];
  readonly defender: Strength;
  readonly attack: number;
  readonly defence: number;
  readonly result: CombatResult;
  readonly aftermath?: Aftermath;
}

/** What a faction can learn of an action before taking it. */
export type BattlePreview = MovePreview | AttackPreview;
