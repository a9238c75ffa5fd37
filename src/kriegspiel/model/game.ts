import type { Draft } from 'immer';
import type * as engine from '../../core/engine/frames.js';
import type { ActionOf, PlainPreview } from '../../core/engine/game.js';
import type { Result } from '../../core/ruleset.js';
import type { KriegspielPrompt } from '../prompt-messages.js';
import type { KriegspielErrorCode, KriegspielRefusal, Refusal } from '../refusals.js';
import type { KriegspielAction } from './actions.js';
import type { KriegspielEvent, Manner } from './events.js';
import type { Frame } from './frames.js';
import type { KriegspielHooks } from './house-hooks.js';
import type { LookupsWith } from './lookups.js';
import type { Defence, Player } from './names.js';
import type { Pace, StepLimit } from './paces.js';
import type { OffBoardUnit, Stock, Unit } from './pieces.js';
import type { KriegspielPreview } from './previews.js';
import type { KriegspielState, KriegspielView } from './state.js';
import type { KriegspielRules, OrderOfBattle } from './tables.js';

/** The types of Kriegspiel. */
export interface Kriegspiel {
  state: KriegspielState;
  action: KriegspielAction;
  view: KriegspielView;
  event: KriegspielEvent;
  preview: KriegspielPreview | PlainPreview;
  code: KriegspielErrorCode;
  refusal: KriegspielRefusal;
  prompt: KriegspielPrompt;
  lookups: Lookups;
  hooks: KriegspielHooks;
  scenario:
    | 'introductory'
    | 'b-aggression'
    | 'winter-war'
    | 'combined-operations'
    | 'brinkmanship'
    | 'solitaire';
  metric:
    | 'turns'
    | `${Player}${'Losses' | 'Strength'}`
    | 'margin'
    | 'cityHexesCaptured'
    | 'nuclearStrikes';
  ending:
    'attrition' | 'cities-captured' | 'victory-points' | 'territory' | 'turn-limit' | 'resignation';
}

export type Lookups = LookupsWith<Hooks>;
/** Gives the lookups of a state, with the house rules of the ruleset that it belongs to. */
export type LookUp = (state: KriegspielState) => Lookups;
export type GameDraft = Draft<KriegspielState>;
export type Verdict = Result<Kriegspiel['ending']>;
export type Referee = engine.Referee<Kriegspiel>;
export type Action<Type extends KriegspielAction['type']> = ActionOf<Kriegspiel, Type>;
export type FrameRules<Kind extends Frame['kind']> = engine.FrameRules<Kriegspiel, Kind>;

/** The rules of a type of action, in frames of one kind or of any. */
export type ActionRules<
  Type extends KriegspielAction['type'],
  Kind extends Frame['kind'] = Frame['kind'],
> = engine.ActionRules<Kriegspiel, Action<Type>, Frame<Kind>>;

/** §2 Which units are in the game, by id, and where each starts. */
export interface Levy {
  required: string[];
  /** The faction deploys `picks` of these. The rest stay in reserve. */
  choice: string[];
  picks: number;
  reserve: string[];
  eliminated: string[];
}

/** A unit's coming to a hex, by any means. */
export interface Entry {
  readonly unit: string;
  /** `null` if it was off the map. */
  readonly from: number | null;
  readonly path: readonly number[];
  readonly manner: Manner | 'arrival';
}

/** Where optional rules meet the basic ones, in the order of play. */
export interface Hooks {
  /** Changes the tables before they are fixed for the game. */
  amend(rules: Draft<KriegspielRules>): void;
  /** Changes which units a faction has. It may throw a refusal. */
  levy(levy: Levy, player: Player, orderOfBattle: OrderOfBattle): void;
  /** Adds stocks and installations to a new game, which is plain data. It may throw a refusal. */
  muster(game: GameDraft, lookups: Lookups): void;
  /** Changes the steps of set-up, which are in the order of play. */
  opening(steps: Frame[]): Frame[];
  checkDeployment(lookups: Lookups, unit: OffBoardUnit, cell: number): Refusal | null;
  checkEndOfDeployment(lookups: Lookups, player: Player): Refusal | null;

  /** Who goes first in this turn, where no coin is to decide it. */
  initiative(lookups: Lookups): Player | undefined;
  atStartOfTurn(referee: Referee): void;
  /** Runs in the attacker's preparation phase, before it decides anything. */
  prepare(referee: Referee): void;
  withholds(lookups: Lookups, player: Player, stock: Stock): boolean;
  checkBuilding(lookups: Lookups, player: Player): Refusal | null;

  atStartOfMovement(referee: Referee): void;
  /** Where a unit from a pool other than the reserve may enter the map. */
  entrances(lookups: Lookups, unit: OffBoardUnit): readonly number[];
  /** Changes the ways in which a unit may march. */
  paces(lookups: Lookups, unit: Unit, paces: readonly Pace[]): readonly Pace[];
  /** What each step of a unit's march must keep to, once its paces are known. */
  stepLimit(lookups: Lookups, unit: Unit, paces: readonly Pace[]): StepLimit | null;
  /** Holds a unit's going to a cell, of its own will, against the rule's own limits. */
  checkManoeuvre(
    lookups: Lookups,
    unit: Pick<Unit, 'id' | 'player'>,
    to: number,
    manner: Entry['manner'],
  ): Refusal | null;
  /** Whether paratroopers may drop into the enemy's zone of control. */
  allowsDropInZone(): boolean;
  afterEntering(referee: Referee, entry: Entry): void;
  checkEndOfMovement(lookups: Lookups): Refusal | null;
  atEndOfMovement(referee: Referee): void;

  atStartOfCombat(referee: Referee): void;
  /** Why a faction may make no attacks or strikes at all. */
  checkHostilities(lookups: Lookups, player: Player): Refusal | null;
  /** What comes before the battles of a combat phase. */
  beforeBattles(lookups: Lookups): Frame[];
  /** Why a unit may neither attack nor give remote fire. */
  checkAttacker(lookups: Lookups, unit: Unit): Refusal | null;
  /** What comes between declaring a battle and choosing tactics. */
  beforeTactics(): Frame[];
  /** The defender's tactic, where a die chooses it. */
  rollDefence(referee: Referee, odds: string): Defence;
  /** What comes between the order to retreat and the retreat. */
  beforeRetreat(owner: Player): Frame[];
  afterRetreats(referee: Referee): void;
  /** Where a strike is not guessed at among three markers, the frame for it. */
  strikeFrame(weapon: Frame<'strike'>['weapon']): Frame;
  afterLaunch(referee: Referee, weapon: Frame<'strike'>['weapon']): void;
  /** What a faction counts for in peace talks, beside its units. */
  bargainingPower(lookups: Lookups, player: Player): number;

  atEndOfHalfTurn(referee: Referee): void;
  /** The result at the end of a turn in which §3 has given none, or `null` to play on. */
  verdict(lookups: Lookups): Verdict | null;
}
