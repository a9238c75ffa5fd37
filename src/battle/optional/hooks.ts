import type { Draft } from 'immer';
import type { Referee } from '../../core/engine/frames.js';
import { optionalRuleFor } from '../../core/optional-rules.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleDraft, BattleError } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { BattleState, Unit, Vacated } from '../model/state.js';
import type { BattleRules, Layout } from '../model/tables.js';

/** Where optional rules meet the basic ones. */
export interface Hooks {
  /** Changes the tables before they are fixed for the game. */
  amend(rules: Draft<BattleRules>): BattleError | null;
  /** The set-up to use in place of the standard one. */
  layout(): Layout;
  /** Holds the opening state against the rule's own limits. */
  checkOpening(lookups: Lookups): BattleError | null;
  /** Runs once every unit is on the board, before the screen is lifted. */
  beforeFirstTurn(game: BattleDraft, referee: Referee<Battle>): void;
  checkMoving(lookups: Lookups): BattleError | null;
  /** Runs when a unit has moved or advanced from `start` along `path`. */
  afterEntering(
    game: BattleDraft,
    referee: Referee<Battle>,
    unit: string,
    start: number,
    path: readonly number[],
  ): void;
  checkAttack(lookups: Lookups, attackers: readonly Unit[], target: number): BattleError | null;
  afterElimination(game: BattleDraft, referee: Referee<Battle>): void;
  checkEndOfAdvances(lookups: Lookups, vacated: readonly Vacated[]): BattleError | null;
  /** May end the game when blue's half of a turn is over. */
  atEndOfTurn(state: BattleState, referee: Referee<Battle>): void;
  onTimeUsed(game: BattleDraft, referee: Referee<Battle>, player: Player, seconds: number): void;
}

export const HOOK_NAMES: Record<keyof Hooks, true> = {
  amend: true,
  layout: true,
  checkOpening: true,
  beforeFirstTurn: true,
  checkMoving: true,
  afterEntering: true,
  checkAttack: true,
  afterElimination: true,
  checkEndOfAdvances: true,
  atEndOfTurn: true,
  onTimeUsed: true,
};

export const optionalRule = optionalRuleFor<Hooks>();

/** The hooks of a rule that only changes the tables. */
export function amending(change: (rules: Draft<BattleRules>) => void): Partial<Hooks> {
  return {
    amend(rules) {
      change(rules);
      return null;
    },
  };
}
