import { canonicalJson, isObject } from '../../../core/json.js';
import { COMBAT } from '../../data/combat-tables.js';
import { FIGURES } from '../../data/figures.js';
import { MAPS } from '../../data/maps.js';
import { ORDER_OF_BATTLE } from '../../data/order-of-battle.js';
import { terrainOf } from '../../map/half-map.js';
import type { Lookups } from '../../model/game.js';
import { PLAYERS, type Player, type Terrain, type UnitType } from '../../model/names.js';
import type { OffBoardUnit, Unit } from '../../model/pieces.js';
import { catalogue } from '../../optional/catalogue.js';
import { poolOf } from '../../units.js';
import type { Tables } from '../agreement.js';
import { unitsToDeploy } from '../deployment.js';
import type { KriegspielOptions } from '../options.js';

/** A part of the options that can have no effect, as a JSON Pointer, and the reason. */
export type Idle = readonly [path: string, cause: string];

const quoted = (rules: readonly string[]): string => `"${rules.join('" or "')}"`;

export const without = (...rules: string[]): string => `without ${quoted(rules)}`;
export const togetherWith = (option: string): string => `together with "${option}"`;

const DEFAULTS = {
  figures: FIGURES,
  combat: COMBAT,
  maps: MAPS,
  orderOfBattle: ORDER_OF_BATTLE,
  optionalRules: Object.fromEntries(catalogue.info.map(({ id, parameters }) => [id, parameters])),
};

const memberOf = (table: unknown, key: string): unknown =>
  isObject(table) && Object.hasOwn(table, key) ? table[key] : undefined;

/** The places at which two tables differ. A list, or a member that one of them lacks, is one place. */
function differences(path: string, usual: unknown, chosen: unknown): string[] {
  if (!isObject(usual) || !isObject(chosen)) {
    return canonicalJson(usual) === canonicalJson(chosen) ? [] : [path];
  }
  return Object.keys({ ...usual, ...chosen })
    .sort()
    .flatMap((key) => differences(`${path}/${key}`, memberOf(usual, key), memberOf(chosen, key)));
}

/** What can come about in a game that has just been set up. */
export class Scope {
  constructor(
    readonly options: KriegspielOptions,
    readonly tables: Tables,
    readonly lookups: Lookups,
  ) {}

  /** Whether any of some optional rules is in force. */
  has(...rules: string[]): boolean {
    return rules.some((id) => id in this.lookups.optionalRules);
  }

  /** The places under a path at which the options differ from the defaults. */
  changesAt(path: string): string[] {
    const keys = path.split('/').slice(1);
    const partOf = (tables: unknown) => keys.reduce(memberOf, tables);
    return differences(path, partOf(DEFAULTS), partOf(this.tables));
  }

  get counters(): readonly (Unit | OffBoardUnit)[] {
    return [...this.lookups.state.units, ...this.lookups.state.offBoard];
  }

  hasAnyOf(types: readonly UnitType[], player?: Player): boolean {
    return this.counters.some(
      (unit) => types.includes(unit.type) && (!player || unit.player === player),
    );
  }

  /** §2 Sea on a half-hex may become river where the half-maps meet. */
  hasTerrain(terrain: Terrain): boolean {
    const kinds = PLAYERS.flatMap((player) => [...terrainOf(this.tables.maps[player]).values()]);
    return (
      terrain === 'clear' ||
      kinds.some((kind) => kind === terrain || (kind === 'sea' && terrain === 'river'))
    );
  }

  /** §7.1, §22.1 Whether a faction has a unit in reserve after deployment, or may stand one down. */
  mayHaveReserve(player: Player): boolean {
    const toDeploy = this.options.position ? 0 : unitsToDeploy(this.lookups, player);
    return (
      poolOf(this.lookups, player, 'reserve').length > toDeploy || this.has('peace-negotiations')
    );
  }

  /** The last turn that can be played, by the limit or by a rule of §12. */
  get lastTurn(): number {
    const { turnLimit, optionalRules } = this.lookups.rules;
    const ends = Object.values(optionalRules).map((parameters) => parameters?.turns);
    return Math.min(turnLimit, ...ends.filter((turns) => typeof turns === 'number'));
  }

  /** Whether something that begins in some turn is in play alike if it begins in another. */
  isSameStart(turn: number, other: number): boolean {
    return (
      Math.min(turn, other) > this.lastTurn || Math.max(turn, other) <= this.lookups.state.turn
    );
  }
}
