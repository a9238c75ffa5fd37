import type { Draft } from 'immer';
import type * as engine from '../../core/engine/frames.js';
import type { ActionOf, ErrorOf, FrameOf as FrameIn } from '../../core/engine/game.js';
import type { FightAssessment } from '../arithmetic/sector-fight.js';
import type { Volley } from '../arithmetic/volleys.js';
import type { Lookups } from '../game/lookups.js';
import type { ObjectiveZonesPrompt } from '../game/prompt-messages.js';
import type { ObjectiveZonesErrorCode, ObjectiveZonesRefusal } from '../refusals.js';
import type { Player } from './names.js';
import type {
  Frame,
  ObjectiveZonesAction,
  ObjectiveZonesEvent,
  ObjectiveZonesState,
  ObjectiveZonesView,
} from './play.js';

/** The chances that a roll, with the morale checks that follow it, takes a unit from its place. */
export interface UnitRisk {
  readonly unit: string;
  /** By hits, by being shattered, or by the attrition that it pays as it breaks. */
  readonly eliminated: number;
  readonly drivenOut: number;
}

/** What a roll does to positions. Where an owner has a choice, each hit is counted on the unit with most castings. */
export interface Aftermath {
  readonly units: readonly UnitRisk[];
}

/** What a sector fight does to positions. */
export interface FightAftermath extends Aftermath {
  /** Who is left in the sector: its attackers alone, its defenders alone, both or neither. */
  readonly sector: Readonly<Record<'taken' | 'held' | 'engaged' | 'empty', number>>;
  /** The chance that this fight leaves each player with the whole zone. */
  readonly zone: Readonly<Record<Player, number>>;
}

/** Some fire, with the chance of each number of hits from none. */
export interface FirePreview extends Volley {
  readonly kind: 'fire';
  readonly odds: readonly number[];
  readonly aftermath?: Aftermath;
}

/** The sector fight that is next. */
export interface FightPreview extends FightAssessment {
  readonly kind: 'sector-fight';
  readonly zone: string;
  readonly sector: number;
  readonly aftermath?: FightAftermath;
}

/** What a player can learn of an action before taking it. */
export type ObjectiveZonesPreview = FirePreview | FightPreview;

export interface ObjectiveZones {
  state: ObjectiveZonesState;
  action: ObjectiveZonesAction;
  view: ObjectiveZonesView;
  event: ObjectiveZonesEvent;
  preview: ObjectiveZonesPreview;
  code: ObjectiveZonesErrorCode;
  refusal: ObjectiveZonesRefusal;
  prompt: ObjectiveZonesPrompt;
  lookups: Lookups;
  scenario: 'village' | 'bridge' | 'town' | 'redoubt-line' | 'fort';
  metric: 'turns' | 'attackerLosses' | 'defenderLosses' | 'zonesTaken' | 'margin';
  ending: 'zones-taken' | 'zones-held' | 'attack-spent' | 'turn-limit' | 'resignation';
}

type Kind = Frame['kind'];

export type Referee = engine.Referee<ObjectiveZones>;
export type Refusal = ErrorOf<ObjectiveZones>;
export type GameDraft = Draft<ObjectiveZonesState>;

export type Action<Type extends ObjectiveZonesAction['type']> = ActionOf<ObjectiveZones, Type>;
export type FrameOf<K extends Kind> = FrameIn<ObjectiveZones, K>;
export type FrameRules<K extends Kind> = engine.FrameRules<ObjectiveZones, K>;

/** The rules of a type of action, in frames of one kind or of any. */
export type ActionRules<
  Type extends ObjectiveZonesAction['type'],
  K extends Kind = Kind,
> = engine.ActionRules<ObjectiveZones, Action<Type>, FrameOf<K>>;
