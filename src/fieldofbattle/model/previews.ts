import type { Chance } from '../arithmetic/fighters.js';
import type { FireAssessment, FireResult } from '../arithmetic/fire.js';
import type { MeleeAssessment } from '../arithmetic/melee-odds.js';
import type { MeleeResult } from '../arithmetic/melee.js';
import type { MovementAssessment, MovementResult } from '../arithmetic/movement.js';
import type { RallyAssessment, RallyResult } from '../arithmetic/rally.js';
import type { Point } from '../geometry/points.js';
import type { Failing } from './events.js';
import type { Aspect } from './names.js';

/** Where a move would end, unless fire stops it. */
export interface MovePreview {
  readonly kind: 'move';
  readonly to: Point;
  /** In inches. */
  readonly distance: number;
  readonly segments: number;
  /** The enemy that it would run into. */
  readonly contact: string | null;
}

/**
 * §4.5 What the table does to a fall-back or a rout. The unit is `stopped` short, loses Unit Integrity
 * at a `river`, is `cut-off` and destroyed, runs `off-table`, or takes the `next-section` of its town.
 */
export type Retreat = 'stopped' | 'river' | 'cut-off' | 'off-table' | 'next-section';

/** §7.2 An incident that befalls a firer. */
export type FireMishap = 'ammunition' | 'ragged-fire';

/** What a shot does to a unit where it stands. */
export interface FireOutcome extends FireResult {
  readonly retreat?: Retreat;
  readonly incidents?: readonly FireMishap[];
}

/** A shot as it stands, without Tactical Advantage or an answer from the enemy. */
export interface FirePreview extends FireAssessment {
  readonly kind: 'fire';
  /** In the inches of the rules, whatever the scale. */
  readonly range: number;
  readonly aspect: Aspect;
  /** What becomes of the target. */
  readonly odds: readonly Chance<FireOutcome>[];
  /** Friends in contact with the target, and units under a rocket's path: each as if it were the only one. */
  readonly bystanders?: readonly {
    readonly unit: string;
    readonly odds: readonly Chance<FireOutcome>[];
  }[];
}

/** How a melee ends where it is fought. */
export interface MeleeOutcome extends Omit<MeleeResult, 'loser' | 'effect'> {
  /** §7.2 `null` in a stand-off, where `distance` is how far the attacker draws back. */
  readonly loser: MeleeResult['loser'] | null;
  readonly effect: MeleeResult['effect'] | 'stand-off';
  readonly retreat?: Retreat;
  /** How far the defender draws back in a stand-off. */
  readonly defenderDistance?: number;
  /** How far a supporting unit goes back, where that is not `distance`. */
  readonly supportDistance?: number;
  /** §5.26 What it costs the winner to pursue. */
  readonly pursuit?: { readonly integrityLost: number; readonly destroyed: boolean };
}

/** A melee as it stands, without Tactical Advantage or further fire. */
export interface MeleePreview extends Omit<MeleeAssessment, 'odds'> {
  readonly kind: 'melee';
  /** Of the whole melee, fought to its end. */
  readonly odds: readonly Chance<MeleeOutcome>[];
}

/** What a rally attempt does to its unit. */
export interface RallyOutcome extends RallyResult {
  /** §10.0 Horse that scatter lose the last of their Unit Integrity. */
  readonly destroyed?: true;
}

/** A rally attempt, without Tactical Advantage. */
export interface RallyPreview extends RallyAssessment {
  readonly kind: 'rally';
  readonly odds: readonly Chance<RallyOutcome>[];
}

/** What a movement roll does to a group. One that an incident moves has no `segments` to use. */
export interface MovementOutcome extends MovementResult {
  readonly incident?: Failing;
  /** §7.2 The inches of a rash advance. */
  readonly distance?: number;
}

/** A group's movement roll, without Tactical Advantage. */
export interface MovementRollPreview extends MovementAssessment {
  readonly kind: 'movement-roll';
  readonly odds: readonly Chance<MovementOutcome>[];
}

/** What a player can learn of an action before taking it. */
export type FieldOfBattlePreview =
  MovePreview | FirePreview | MeleePreview | RallyPreview | MovementRollPreview;
