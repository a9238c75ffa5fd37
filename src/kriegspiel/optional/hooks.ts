import type { Draft } from 'immer';
import { optionalRuleFor, parametersOf, type OptionalRule } from '../../core/optional-rules.js';
import type { Result } from '../../core/ruleset.js';
import type { Manner } from '../model/events.js';
import type { Frame } from '../model/frames.js';
import type { GameDraft, Pending, Refusal, Survey, Umpire } from '../model/game.js';
import type { Defence, Player } from '../model/names.js';
import type { OffBoardUnit, Stock, Unit } from '../model/pieces.js';
import type { KriegspielRules, OrderOfBattle } from '../model/tables.js';
import type { Pace, StepLimit } from '../movement/reach.js';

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
  muster(game: GameDraft, survey: Survey): void;
  /** Changes the steps of set-up, which are in the order of play. */
  opening(steps: Frame[]): Frame[];
  checkDeployment(survey: Survey, unit: OffBoardUnit, cell: number): Refusal | null;
  checkEndOfDeployment(survey: Survey, player: Player): Refusal | null;

  /** Who goes first in this turn, where no coin is to decide it. */
  initiative(survey: Survey): Player | undefined;
  atStartOfTurn(umpire: Umpire): void;
  /** Runs in the attacker's preparation phase, before it decides anything. */
  prepare(umpire: Umpire): void;
  withholds(survey: Survey, player: Player, stock: Stock): boolean;
  checkBuilding(survey: Survey, player: Player): Refusal | null;

  atStartOfMovement(umpire: Umpire): void;
  /** Where a unit from a pool other than the reserve may enter the map. */
  entrances(survey: Survey, unit: OffBoardUnit): readonly number[];
  /** Changes the ways in which a unit may march. */
  paces(survey: Survey, unit: Unit, paces: readonly Pace[]): readonly Pace[];
  /** What each step of a unit's march must keep to, once its paces are known. */
  stepLimit(survey: Survey, unit: Unit, paces: readonly Pace[]): StepLimit | null;
  /** Holds a unit's going to a cell, of its own will, against the rule's own limits. */
  checkManoeuvre(
    survey: Survey,
    unit: Pick<Unit, 'id' | 'player'>,
    to: number,
    manner: Entry['manner'],
  ): Refusal | null;
  /** Whether paratroopers may drop into the enemy's zone of control. */
  allowsDropInZone(): boolean;
  afterEntering(umpire: Umpire, entry: Entry): void;
  checkEndOfMovement(survey: Survey): Refusal | null;
  atEndOfMovement(umpire: Umpire): void;

  atStartOfCombat(umpire: Umpire): void;
  /** Why a faction may make no attacks or strikes at all. */
  checkHostilities(survey: Survey, player: Player): Refusal | null;
  /** What comes before the battles of a combat phase. */
  beforeBattles(survey: Survey): Frame[];
  /** Why a unit may neither attack nor give remote fire. */
  checkAttacker(survey: Survey, unit: Unit): Refusal | null;
  /** What comes between declaring a battle and choosing tactics. */
  beforeTactics(): Frame[];
  /** The defender's tactic, where a die chooses it. */
  rollDefence(umpire: Umpire, odds: string): Defence;
  /** What comes between the order to retreat and the retreat. */
  beforeRetreat(owner: Player): Frame[];
  afterRetreats(umpire: Umpire): void;
  /** Where a strike is not guessed at among three markers, the frame for it. */
  strikeFrame(weapon: Pending<'strike'>['weapon']): Frame;
  afterLaunch(umpire: Umpire, weapon: Pending<'strike'>['weapon']): void;
  /** What a faction counts for in peace talks, beside its units. */
  bargainingPower(survey: Survey, player: Player): number;

  atEndOfHalfTurn(umpire: Umpire): void;
  /** The result at the end of a turn in which §3 has given none, or `null` to play on. */
  verdict(survey: Survey): Result | null;
}

export const HOOK_NAMES: Record<keyof Hooks, true> = {
  amend: true,
  levy: true,
  muster: true,
  opening: true,
  checkDeployment: true,
  checkEndOfDeployment: true,
  initiative: true,
  atStartOfTurn: true,
  prepare: true,
  withholds: true,
  checkBuilding: true,
  atStartOfMovement: true,
  entrances: true,
  paces: true,
  stepLimit: true,
  checkManoeuvre: true,
  allowsDropInZone: true,
  afterEntering: true,
  checkEndOfMovement: true,
  atEndOfMovement: true,
  atStartOfCombat: true,
  checkHostilities: true,
  beforeBattles: true,
  checkAttacker: true,
  beforeTactics: true,
  rollDefence: true,
  beforeRetreat: true,
  afterRetreats: true,
  strikeFrame: true,
  afterLaunch: true,
  bargainingPower: true,
  atEndOfHalfTurn: true,
  verdict: true,
};

export const optionalRule = optionalRuleFor<Hooks>();

export function isInForce(
  { rules }: Pick<Survey, 'rules'>,
  { id }: { readonly id: string },
): boolean {
  return id in rules.optionalRules;
}

/** The parameters of a rule that is known to be in force. */
export function termsOf<Parameters>(
  { rules }: Pick<Survey, 'rules'>,
  rule: OptionalRule<Hooks, string, Parameters>,
): Parameters {
  return parametersOf(rule, rules.optionalRules);
}
