import type { FieldOfBattlePrompt } from '../prompts/messages.js';
import type { Draft } from 'immer';
import type { Dice } from '../../core/dice/dice.js';
import type { DieSize, OpposedRoll } from '../../core/dice/ladder.js';
import type * as engine from '../../core/engine/frames.js';
import type { ActionOf, ErrorOf, FrameOf as FrameIn } from '../../core/engine/game.js';
import type { MeleeResult } from '../arithmetic/melee.js';
import type { FieldOfBattleErrorCode, FieldOfBattleRefusal } from '../refusals.js';
import type { TableLookups } from '../table/lookups.js';
import type { FieldOfBattleAction } from './actions.js';
import type { FieldOfBattleEvent } from './events.js';
import type { Frame } from './frames.js';
import type { FieldOfBattleHooks } from './house-hooks.js';
import type { Card, PeriodId, Player } from './names.js';
import type { Officer, Unit } from './pieces.js';
import type { FieldOfBattlePreview, FireMishap, MovementOutcome } from './previews.js';
import type { FieldOfBattleState, FieldOfBattleView } from './state.js';

/* The types of the game and of its hooks. Each is made of the other, since the lookups hold the hooks. */

/** §8.0 Why an army quits the field. */
export type Defeat =
  'army-morale' | 'army-destroyed' | 'leaderless' | 'conceded' | 'field-abandoned';

export interface FieldOfBattle {
  state: FieldOfBattleState;
  lookups: Lookups;
  action: FieldOfBattleAction;
  view: FieldOfBattleView;
  event: FieldOfBattleEvent;
  preview: FieldOfBattlePreview;
  code: FieldOfBattleErrorCode;
  refusal: FieldOfBattleRefusal;
  prompt: FieldOfBattlePrompt;
  hooks: FieldOfBattleHooks;
  scenario: PeriodId | 'napoleonic-encounter' | 'napoleonic-corps';
  metric:
    | 'turns'
    | 'initiatives'
    | 'cards'
    | 'margin'
    | `${Player}${'Losses' | 'MoraleLost' | 'MoraleLeft'}`;
  ending: Defeat | 'turn-limit' | 'resignation';
}

export type Lookups = TableLookups<Hooks>;
export type Referee = engine.Referee<FieldOfBattle>;
export type Refusal = ErrorOf<FieldOfBattle>;
export type GameDraft = Draft<FieldOfBattleState>;
export type Action<Type extends FieldOfBattleAction['type']> = ActionOf<FieldOfBattle, Type>;
export type FrameOf<Kind extends Frame['kind']> = FrameIn<FieldOfBattle, Kind>;
export type FrameRules<Kind extends Frame['kind']> = engine.FrameRules<FieldOfBattle, Kind>;

/** The rules of a type of action, in frames of one kind or of any. */
export type ActionRules<
  Type extends FieldOfBattleAction['type'],
  Kind extends Frame['kind'] = Frame['kind'],
> = engine.ActionRules<FieldOfBattle, Action<Type>, FrameOf<Kind>>;

/** §7.2 The roll that each of some groups or units makes for a special event. */
export interface EventTest {
  /** The subject's die and the one against it, or `null` if it need no longer roll. */
  dice(lookups: Lookups, subject: string): readonly [DieSize, DieSize] | null;
  settle(referee: Referee, subject: string, roll: OpposedRoll): void;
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
  readonly play: (referee: Referee, player: Player) => void;
  readonly test?: EventTest;
}

/* §7.2 Whether an incident `follows` from a roll is asked apart from its effect, for previews to ask too. */

interface FireIncident {
  readonly card: FireMishap;
  readonly follows: (lookups: Lookups, roll: OpposedRoll) => boolean;
  readonly befall: (referee: Referee, firer: string) => void;
}

/** It ends a melee after a round that has cost nobody Unit Integrity. */
interface MeleeIncident {
  readonly follows: (lookups: Lookups, roll: OpposedRoll) => boolean;
  /** The melee's frame is on top. */
  readonly befall: (referee: Referee, melee: FrameOf<'melee'>, roll: OpposedRoll) => void;
}

export interface MovementIncident {
  readonly follows: (lookups: Lookups, officer: Officer, roll: OpposedRoll) => boolean;
  /** What the group gets in place of the roll's usual result. */
  readonly outcome: (roll: OpposedRoll) => MovementOutcome;
  /** Moves the group. Without it, the group uses its segments at half speed. */
  readonly compel?: (
    referee: Referee,
    command: string,
    officer: string,
    as: MovementOutcome,
  ) => void;
}

/** Where the optional rules reach into the basic ones. */
export interface Hooks {
  card: SpecialCard;
  /** §2.51 The number of units that an army rolls its morale for. */
  strength: (units: number, isImperial: boolean) => number;
  temperament: (dice: Dice, player: Player) => NonNullable<Officer['temperament']>;
  onMoveCard: (referee: Referee, player: Player) => void;
  onMovementRoll: MovementIncident;
  afterMove: (referee: Referee, unit: string) => void;
  /** §4.31 Its presence lets a unit change formation on any point of its front. */
  freeAnchor: true;
  /** §5.11 Whether a unit's hits add up with those of others. */
  accumulates: (lookups: Lookups, firer: Unit) => boolean;
  afterShot: FireIncident;
  hasSpears: (lookups: Lookups, unit: Unit) => boolean;
  afterRound: MeleeIncident;
  afterMelee: (referee: Referee, winner: string, result: MeleeResult) => void;
}
