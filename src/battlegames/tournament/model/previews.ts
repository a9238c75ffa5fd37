import type { Combat, Marker } from './names.js';

/** The chances of a course or an attack, for the knight who acts. What is left over is a miss. */
export interface Odds {
  readonly win: number;
  readonly lose: number;
}

/** §6 What a marker would do against each of the opponent's. */
export interface JoustPreview {
  readonly kind: 'joust';
  readonly opponent: string;
  readonly against: Readonly<Record<Marker, Odds>>;
}

/** §8 The way that a move would take. */
export interface MovePreview {
  readonly kind: 'move';
  /** Each square entered. */
  readonly path: readonly string[];
  /** In squares. */
  readonly cost: number;
  /** Not after a charge at nobody. */
  readonly mayAttack: boolean;
}

/** §8 An attack or a charge, worked out. */
export interface AttackPreview extends Odds {
  readonly kind: 'attack';
  readonly combat: Combat;
  /** Where the attacker and the defender stand when the blow falls. */
  readonly from: string;
  readonly at: string;
  /** These three are added to the attacker's die. */
  readonly prowess: number;
  readonly squares: number;
  readonly teamBonus: number;
  /** The total that strikes home. It is `null` in a fight on foot, where the defender throws too. */
  readonly needed: number | null;
}

/** What a player of Tournament can learn of an action before taking it. */
export type TournamentPreview = JoustPreview | MovePreview | AttackPreview;
