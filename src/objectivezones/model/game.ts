import type { Draft } from 'immer';
import type { ActionOf, ErrorOf, FrameOf } from '../../core/engine/game.js';
import type * as engine from '../../core/engine/procedures.js';
import type { FightAssessment } from '../arithmetic/sector-fight.js';
import type { Volley } from '../arithmetic/volleys.js';
import type { Survey } from '../game/survey.js';
import type { ObjectiveZonesErrorCode } from '../refusals.js';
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
}

export type { Survey };
export type Situation = Omit<ObjectiveZonesState, 'rng'>;
export type Refusal = ErrorOf<ObjectiveZones>;
export type GameDraft = Draft<ObjectiveZonesState>;
export type Umpire = engine.Umpire<ObjectiveZones, Survey>;
export type Action<Type extends ObjectiveZonesAction['type']> = ActionOf<ObjectiveZones, Type>;
export type Pending<Kind extends Frame['kind']> = FrameOf<ObjectiveZones, Kind>;

export type Order<
  Type extends ObjectiveZonesAction['type'],
  Kind extends Frame['kind'] = Frame['kind'],
> = engine.Order<ObjectiveZones, Survey, Action<Type>, Pending<Kind>>;

export type Procedure<Kind extends Frame['kind']> = engine.Procedure<
  ObjectiveZones,
  Survey,
  Pending<Kind>
>;
