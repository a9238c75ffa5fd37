import { cachedByIdentity } from '../core/cache.js';
import { required } from '../core/errors.js';
import type { HookLists } from '../core/optional-rules.js';
import type { HexBoard } from '../hex/board.js';
import { stacksOf, type Stacks } from '../hex/stacking.js';
import { zoneOfControl, type Zone } from '../hex/zoc.js';
import { groundOf, type Ground } from './map/ground.js';
import type { Player } from './model/names.js';
import type { Unit } from './model/pieces.js';
import type { KriegspielState } from './model/state.js';
import type { KriegspielRules } from './model/tables.js';
import { catalogue } from './optional/catalogue.js';
import type { Hooks } from './optional/hooks.js';

const EMPTY: readonly Unit[] = [];

/** The enemy stands still for a whole phase, so the zone that was last worked out mostly serves again. */
const lastZone = cachedByIdentity<Ground, { hexes: readonly string[]; zone: Zone }>(() => ({
  hexes: [],
  zone: [],
}));

/**
 * One state with its lookups, each worked out when it is first wanted. Rules are handed a survey and
 * import only its type, so that the optional rules can build on the basic ones without a cycle.
 */
export class Survey {
  readonly rules: KriegspielRules;
  private knownHooks?: HookLists<Hooks>;
  private knownGround?: Ground;
  private knownStacks?: Stacks<Unit>;
  private againstRed?: Zone;
  private againstBlue?: Zone;
  private notes?: Map<unknown, unknown>;

  constructor(readonly state: KriegspielState) {
    this.rules = state.rules;
  }

  get hooks(): HookLists<Hooks> {
    return (this.knownHooks ??= catalogue.hooks(this.rules.optionalRules));
  }

  get ground(): Ground {
    return (this.knownGround ??= groundOf(this.state));
  }

  get board(): HexBoard {
    return this.ground.board;
  }

  get stacks(): Stacks<Unit> {
    return (this.knownStacks ??= stacksOf(this.board, this.state.units, ({ at }) => this.cell(at)));
  }

  /** The cell of a label that has been checked already. */
  cell(label: string): number {
    return required(this.board.find(label), 'the hex on the map');
  }

  /** A checked label as states keep it: a hex on the border goes by red's label. */
  printed(label: string): string {
    return this.board.label(this.cell(label));
  }

  unitsAt(cell: number): readonly Unit[] {
    return this.stacks[cell] ?? EMPTY;
  }

  unitsOf(player: Player): Unit[] {
    return this.state.units.filter((unit) => unit.player === player);
  }

  /** A unit on the map, if `player` has one of that id. */
  find(player: Player, id: string): Unit | undefined {
    return this.state.units.find((unit) => unit.id === id && unit.player === player);
  }

  /** The unit on the map with an id that has been checked already. */
  unit(id: string): Unit {
    return required(
      this.state.units.find((unit) => unit.id === id),
      'the unit on the map',
    );
  }

  /** Those of some units that are still on the map. */
  survivors(ids: readonly string[]): Unit[] {
    return this.state.units.filter(({ id }) => ids.includes(id));
  }

  holdsEnemyOf(player: Player, cell: number): boolean {
    const stack = this.stacks[cell];
    return stack !== undefined && stack[0]?.player !== player;
  }

  isAtSea({ at }: Pick<Unit, 'at'>): boolean {
    return this.ground.surface[this.cell(at)] === 'sea';
  }

  /** §6 The zone of control of some units, which neither enters nor leaves the sea. */
  zoneOf(units: readonly Unit[]): Zone {
    const { surface } = this.ground;
    const cells: number[] = [];
    for (const { at } of units) {
      const cell = this.cell(at);
      if (surface[cell] !== 'sea') cells.push(cell);
    }
    return zoneOfControl(this.board, cells, (_from, to) => surface[to] !== 'sea');
  }

  /** §6 The zone of control of a faction's enemy. */
  zoneAgainst(player: Player): Zone {
    return player === 'red'
      ? (this.againstRed ??= this.findZone(player))
      : (this.againstBlue ??= this.findZone(player));
  }

  private findZone(player: Player): Zone {
    const enemies = this.state.units.filter((unit) => unit.player !== player);
    const last = lastZone(this.ground);
    const isAsBefore =
      enemies.length === last.hexes.length &&
      enemies.every(({ at }, index) => at === last.hexes[index]);
    if (!isAsBefore) {
      Object.assign(last, { hexes: enemies.map(({ at }) => at), zone: this.zoneOf(enemies) });
    }
    return last.zone;
  }

  /** A survey of the same game with other units on the map. */
  supposing(units: readonly Unit[]): Survey {
    return new Survey({ ...this.state, units });
  }

  /** Works something out once for this state. */
  once<T>(key: string | object, work: () => T): T {
    this.notes ??= new Map();
    if (!this.notes.has(key)) this.notes.set(key, work());
    return this.notes.get(key) as T;
  }
}

export const surveyOf = (state: KriegspielState): Survey => new Survey(state);
