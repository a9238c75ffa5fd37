import type { Dice } from '../../core/dice/dice.js';
import type { DieSize, OpposedRoll } from '../../core/dice/ladder.js';
import { optionalRuleFor } from '../../core/optional-rules.js';
import type { MeleeResult } from '../arithmetic/melee.js';
import type { Pending, Survey, Umpire } from '../model/game.js';
import type { Card, Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import type { FireMishap, MovementOutcome } from '../model/previews.js';

/** §7.2 The roll that each of some groups or units makes for a special event. */
export interface EventTest {
  /** The subject's die and the one against it, or `null` if it need no longer roll. */
  dice(survey: Survey, subject: string): readonly [DieSize, DieSize] | null;
  settle(umpire: Umpire, subject: string, roll: OpposedRoll): void;
}

/** §7.2 An Incident or Special Event card. */
export interface SpecialCard {
  readonly card: Card;
  /** Whose decks it is in. */
  readonly players: readonly Player[];
  /** Whether it leaves the deck once it has been turned. */
  readonly once: boolean;
  /** Whether it goes only into the deck of a colonial power. */
  readonly imperialOnly?: boolean;
  readonly play: (umpire: Umpire, player: Player) => void;
  readonly test?: EventTest;
}

/* §7.2 Whether an incident `follows` from a roll is asked apart from its effect, for previews to ask too. */

interface FireIncident {
  readonly card: FireMishap;
  readonly follows: (survey: Survey, roll: OpposedRoll) => boolean;
  readonly befall: (umpire: Umpire, firer: string) => void;
}

/** It ends a melee after a round that has cost nobody Unit Integrity. */
interface MeleeIncident {
  readonly follows: (survey: Survey, roll: OpposedRoll) => boolean;
  /** The melee's frame is on top. */
  readonly befall: (umpire: Umpire, melee: Pending<'melee'>, roll: OpposedRoll) => void;
}

export interface MovementIncident {
  readonly follows: (survey: Survey, officer: Officer, roll: OpposedRoll) => boolean;
  /** What the group gets in place of the roll's usual result. */
  readonly outcome: (roll: OpposedRoll) => MovementOutcome;
  /** Moves the group. Without it, the group uses its segments at half speed. */
  readonly compel?: (umpire: Umpire, command: string, officer: string, as: MovementOutcome) => void;
}

/** Where the optional rules reach into the basic ones. */
export interface Hooks {
  card: SpecialCard;
  /** §2.51 The number of units that an army rolls its morale for. */
  strength: (units: number, isImperial: boolean) => number;
  temperament: (dice: Dice, player: Player) => NonNullable<Officer['temperament']>;
  onMoveCard: (umpire: Umpire, player: Player) => void;
  onMovementRoll: MovementIncident;
  afterMove: (umpire: Umpire, unit: string) => void;
  /** §4.31 Its presence lets a unit change formation on any point of its front. */
  freeAnchor: true;
  /** §5.11 Whether a unit's hits add up with those of others. */
  accumulates: (survey: Survey, firer: Unit) => boolean;
  afterShot: FireIncident;
  hasSpears: (survey: Survey, unit: Unit) => boolean;
  afterRound: MeleeIncident;
  afterMelee: (umpire: Umpire, winner: string, result: MeleeResult) => void;
}

export const optionalRule = optionalRuleFor<Hooks>();
