import type { HookLists, RulesInForce } from '../../core/optional-rules.js';
import type { Stacks } from '../../hex/stacking.js';
import type { Zone } from '../../hex/zoc.js';
import type { Board } from '../map/board.js';
import type { KriegspielHooks } from './house-hooks.js';
import type { Player } from './names.js';
import type { Unit } from './pieces.js';
import type { KriegspielState } from './state.js';
import type { KriegspielRules } from './tables.js';

/**
 * One state, with what the rules often ask of it. It goes stale with any change. The optional rules
 * build on the basic ones, which know them only as `Hooks`.
 */
export interface LookupsWith<Hooks> {
  readonly state: KriegspielState;
  readonly rules: KriegspielRules;
  readonly optionalRules: RulesInForce;
  readonly hooks: HookLists<Hooks>;
  /** What the house rules in force hang on the public hooks. */
  readonly house: HookLists<KriegspielHooks>;
  readonly board: Board;
  readonly stacks: Stacks<Unit>;
  /** The cell of a label that has been checked already. */
  cell(label: string): number;
  /** A checked label as states keep it: a hex on the border goes by red's label. */
  printed(label: string): string;
  unitsAt(cell: number): readonly Unit[];
  /** A faction's units on the map, or `only` the one with that id. */
  unitsOf(player: Player, only?: string): Unit[];
  /** A unit on the map, if `player` has one of that id. */
  find(player: Player, id: string): Unit | undefined;
  /** The unit on the map with an id that has been checked already. */
  unit(id: string): Unit;
  /** Those of some units that are still on the map. */
  survivors(ids: readonly string[]): Unit[];
  holdsEnemyOf(player: Player, cell: number): boolean;
  isAtSea(unit: Pick<Unit, 'at'>): boolean;
  /** §6 The zone of control of some units, which neither enters nor leaves the sea. */
  zoneOf(units: readonly Unit[]): Zone;
  /** §6 The zone of control of a faction's enemy, as the book has it. */
  zoneAgainst(player: Player): Zone;
  /** The lookups of the same game with some of its parts replaced. */
  supposing(changes: Partial<KriegspielState>): LookupsWith<Hooks>;
  /** Works something out once for this state. */
  once<T>(key: string | object, work: () => T): T;
}
