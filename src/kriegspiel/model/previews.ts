import type { CombatTable } from './tables.js';

/** The way that a move, a retreat or an advance would take. */
export interface MovePreview {
  readonly kind: 'move';
  /** Each hex entered. */
  readonly path: readonly string[];
  /** In movement factors. */
  readonly cost: number;
  /** §26.3 Whether it needs strategic movement. */
  readonly strategic: boolean;
}

/** §9.2 What one unit brings to a battle. */
export interface Strength {
  readonly unit: string;
  readonly cf: number;
  /** From terrain and fortification. */
  readonly multiplier: number;
}

/** A battle as it stands, with the result of each pair of tactics. */
export interface AttackPreview {
  readonly kind: 'attack';
  /** With any artillery that gives remote fire. */
  readonly attackers: readonly Strength[];
  readonly defenders: readonly Strength[];
  readonly airFactors: number;
  readonly attack: number;
  readonly defence: number;
  readonly shifts: number;
  /** The column of the table, such as `'2:1'`. */
  readonly odds: string;
  /** By offensive tactic, then by defensive tactic. */
  readonly results: NonNullable<CombatTable[string]>;
}

/** What a faction can learn of an action before taking it. */
export type KriegspielPreview = MovePreview | AttackPreview;
