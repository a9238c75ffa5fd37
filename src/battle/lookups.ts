import type { RulesInForce } from '../core/optional-rules.js';
import { occupantsOf } from '../core/pieces.js';
import { boardUnder, type Board } from './board.js';
import type { HouseHooks } from './house/hooks.js';
import type { BattleState, Unit } from './model/state.js';

/** The unit in each cell, if any. */
export type Occupants = readonly (Unit | undefined)[];

/** What the rules often ask of one state. */
export class Lookups {
  readonly board: Board;
  readonly optionalRules: RulesInForce;
  private found: Occupants | undefined;

  constructor(
    readonly state: BattleState,
    hooks?: HouseHooks,
  ) {
    this.board = boardUnder(state, hooks);
    this.optionalRules = state.rules.optionalRules;
  }

  /** §5.1 Without a displaced unit, whose hex belongs to the friend that entered it. */
  get occupants(): Occupants {
    if (this.found) return this.found;
    const { units, stack } = this.state;
    const frame = stack[stack.length - 1];
    const standing =
      frame?.kind === 'make-room' ? units.filter(({ id }) => id !== frame.displaced) : units;
    return (this.found = occupantsOf(standing, this.board.cells.length));
  }
}
