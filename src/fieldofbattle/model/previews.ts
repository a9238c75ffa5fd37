import type { FireAssessment } from '../arithmetic/fire.js';
import type { MeleeAssessment } from '../arithmetic/melee-odds.js';
import type { MovementAssessment } from '../arithmetic/movement.js';
import type { RallyAssessment } from '../arithmetic/rally.js';
import type { Point } from '../geometry/points.js';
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

/** A shot as it stands, without Tactical Advantage. */
export interface FirePreview extends FireAssessment {
  readonly kind: 'fire';
  /** In the inches of the rules, whatever the scale. */
  readonly range: number;
  readonly aspect: Aspect;
}

/** A melee as it stands, without Tactical Advantage or further fire. */
export interface MeleePreview extends MeleeAssessment {
  readonly kind: 'melee';
}

/** A rally attempt, without Tactical Advantage. */
export interface RallyPreview extends RallyAssessment {
  readonly kind: 'rally';
}

/** A group's movement roll, without Tactical Advantage. */
export interface MovementRollPreview extends MovementAssessment {
  readonly kind: 'movement-roll';
}

/** What a player can learn of an action before taking it. */
export type FieldOfBattlePreview =
  MovePreview | FirePreview | MeleePreview | RallyPreview | MovementRollPreview;
