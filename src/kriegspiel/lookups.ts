import { cachedByIdentity } from '../core/cache.js';
import { required } from '../core/errors.js';
import type { HookLists, RuleCatalogue, RulesInForce } from '../core/optional-rules.js';
import { ownPiece, pieceById } from '../core/pieces.js';
import { stacksOf, type Stacks } from '../hex/stacking.js';
import { zoneOfControl, type Zone } from '../hex/zoc.js';
import { boardOf, type Board } from './map/board.js';
import type { Hooks, Lookups } from './model/game.js';
import type { KriegspielHooks } from './model/house-hooks.js';
import type { Player } from './model/names.js';
import type { Unit } from './model/pieces.js';
import type { KriegspielState } from './model/state.js';
import type { KriegspielRules } from './model/tables.js';
import { isWanted } from './units.js';

const EMPTY: readonly Unit[] = [];

/** The enemy stands still for a whole phase, so the zone that was last worked out mostly serves again. */
const lastZone = cachedByIdentity<Board, { hexes: readonly string[]; zone: Zone }>(() => ({
  hexes: [],
  zone: [],
}));

/** Lookups that are each worked out when they are first wanted. */
export class LazyLookups implements Lookups {
  readonly rules: KriegspielRules;
  readonly optionalRules: RulesInForce;
  private knownHooks?: HookLists<Hooks>;
  private knownBoard?: Board;
  private knownStacks?: Stacks<Unit>;
  private againstRed?: Zone;
  private againstBlue?: Zone;
  private notes?: Map<unknown, unknown>;

  constructor(
    readonly state: KriegspielState,
    private readonly catalogue: Pick<RuleCatalogue<Hooks, unknown>, 'hooks'>,
    readonly house: HookLists<KriegspielHooks>,
  ) {
    this.rules = state.rules;
    this.optionalRules = state.rules.optionalRules;
  }

  get hooks(): HookLists<Hooks> {
    return (this.knownHooks ??= this.catalogue.hooks(this.optionalRules));
  }

  get board(): Board {
    return (this.knownBoard ??= boardOf(this.state));
  }

  get stacks(): Stacks<Unit> {
    return (this.knownStacks ??= stacksOf(this.board, this.state.units, ({ at }) => this.cell(at)));
  }

  cell(label: string): number {
    return required(this.board.find(label), 'the hex on the map');
  }

  printed(label: string): string {
    return this.board.label(this.cell(label));
  }

  unitsAt(cell: number): readonly Unit[] {
    return this.stacks[cell] ?? EMPTY;
  }

  unitsOf(player: Player, only?: string): Unit[] {
    return this.state.units.filter((unit) => unit.player === player && isWanted(unit, only));
  }

  find(player: Player, id: string): Unit | undefined {
    return ownPiece(this.state.units, player, id);
  }

  unit(id: string): Unit {
    return pieceById(this.state.units, id);
  }

  survivors(ids: readonly string[]): Unit[] {
    return this.state.units.filter(({ id }) => ids.includes(id));
  }

  holdsEnemyOf(player: Player, cell: number): boolean {
    const stack = this.stacks[cell];
    return stack !== undefined && stack[0]?.player !== player;
  }

  isAtSea({ at }: Pick<Unit, 'at'>): boolean {
    return this.board.surface[this.cell(at)] === 'sea';
  }

  zoneOf(units: readonly Unit[]): Zone {
    const { surface } = this.board;
    const cells: number[] = [];
    for (const { at } of units) {
      const cell = this.cell(at);
      if (surface[cell] !== 'sea') cells.push(cell);
    }
    return zoneOfControl(this.board, cells, (_from, to) => surface[to] !== 'sea');
  }

  zoneAgainst(player: Player): Zone {
    return player === 'red'
      ? (this.againstRed ??= this.findZone(player))
      : (this.againstBlue ??= this.findZone(player));
  }

  private findZone(player: Player): Zone {
    const enemies = this.state.units.filter((unit) => unit.player !== player);
    const last = lastZone(this.board);
    const isAsBefore =
      enemies.length === last.hexes.length &&
      enemies.every(({ at }, index) => at === last.hexes[index]);
    if (!isAsBefore) {
      Object.assign(last, { hexes: enemies.map(({ at }) => at), zone: this.zoneOf(enemies) });
    }
    return last.zone;
  }

  supposing(changes: Partial<KriegspielState>): Lookups {
    return new LazyLookups({ ...this.state, ...changes }, this.catalogue, this.house);
  }

  once<T>(key: string | object, work: () => T): T {
    this.notes ??= new Map();
    if (!this.notes.has(key)) this.notes.set(key, work());
    return this.notes.get(key) as T;
  }
}
