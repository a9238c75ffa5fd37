import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { copyJson, entriesOf, tabulate } from '../../core/json.js';
import type { HookLists, RulesInForce } from '../../core/optional-rules.js';
import { isFoot, isMounted } from '../arithmetic/fighters.js';
import type { Point } from '../geometry/points.js';
import type { Slide } from '../geometry/sweeps.js';
import type { HouseHooks } from '../model/house-hooks.js';
import type { Player, Trait } from '../model/names.js';
import type { Weapon } from '../model/period.js';
import type { Officer, Troops, Unit } from '../model/pieces.js';
import type { FieldOfBattleRules, Profile } from '../model/rules.js';
import type { Battlefield } from '../model/state.js';
import { boardOf, type Board } from './board.js';
import { bodiesOf, type Body } from './bodies.js';
import { bodiesNear, FEW_QUESTIONS, FEW_UNITS } from './crowd.js';

/** Copies that have every member, since V8 is slow to read frozen lists and objects of many shapes. */
function lookupOf<Entry extends object>(table: Readonly<Partial<Record<string, Entry>>>) {
  const entries = entriesOf<string, Entry>(copyJson(table));
  const members = [...new Set(entries.flatMap(([, entry]) => Object.keys(entry)))].sort();
  const blank = () => tabulate(members, () => undefined);
  const byId = new Map(entries.map(([id, entry]) => [id, Object.assign(blank() as object, entry)]));
  // One entry is asked for many times in a row, and a comparison beats a lookup.
  let lastId: string | undefined;
  let last: Entry | undefined;
  return (id: string): Entry | undefined => {
    if (id !== lastId) {
      lastId = id;
      last = byId.get(id);
    }
    return last;
  };
}

/** What the lookups of one battle share. Most actions move nothing, or one unit. */
const keptFor = cachedByIdentity(({ sides, weapons, terrain }: FieldOfBattleRules) => ({
  board: boardOf(terrain),
  redTroops: lookupOf(sides.red.troops),
  blueTroops: lookupOf(sides.blue.troops),
  weapons: lookupOf(weapons),
  bodies: [] as readonly Body[],
}));

/** Whether a unit's actions are wanted, when `only` those of one may be. */
export const isWanted = (id: string, only: string | undefined): boolean =>
  only === undefined || id === only;

/** One state with its lookups, each worked out when it is first wanted. */
export class TableLookups<Hooks> {
  readonly rules: FieldOfBattleRules;
  readonly board: Board;
  private readonly kept: ReturnType<typeof keptFor>;
  private knownBodies?: readonly Body[];
  private searches = 0;
  private byId?: ReadonlyMap<string, Unit>;

  constructor(
    readonly state: Battlefield,
    private readonly hooksOf: (inForce: RulesInForce) => HookLists<Hooks>,
    readonly house: HouseHooks,
  ) {
    this.rules = state.rules;
    this.kept = keptFor(state.rules);
    this.board = this.kept.board;
  }

  get hooks(): HookLists<Hooks> {
    return this.hooksOf(this.rules.optionalRules);
  }

  get bodies(): readonly Body[] {
    return (this.knownBodies ??= this.kept.bodies = bodiesOf(this.state.units, this.kept.bodies));
  }

  /** Some bodies, among which are all that come `within` so far of a point. */
  around(point: Point, within: number): readonly Body[] {
    return bodiesNear(this.bodies, point, point, within);
  }

  /** Some bodies, among which are all that a sliding box could touch. */
  along({ box, direction, length }: Slide): readonly Body[] {
    const { bodies } = this;
    if (bodies.length <= FEW_UNITS || length === Infinity) return bodies;
    const end = { x: box.x + direction.x * length, y: box.y + direction.y * length };
    return bodiesNear(bodies, box, end, box.radius);
  }

  /** §1.3 A distance of the rules, as it is on this table. */
  scaled(inches: number): number {
    return inches * this.rules.scale;
  }

  /** A unit, if it is on the table. */
  find(id: string): Unit | undefined {
    const { units } = this.state;
    if (units.length > FEW_UNITS && this.searches++ >= FEW_QUESTIONS) {
      return (this.byId ??= new Map(units.map((unit) => [unit.id, unit]))).get(id);
    }
    // An iterator would be slow for good once it had met a frozen list.
    for (let index = 0; index < units.length; index++) {
      if (units[index]?.id === id) return units[index];
    }
    return undefined;
  }

  /** A unit on the table, if it is the player's. */
  own(player: Player, id: string): Unit | undefined {
    const unit = this.find(id);
    return unit?.player === player ? unit : undefined;
  }

  /** The unit on the table with an id that has been checked already. */
  unit(id: string): Unit {
    return required(this.find(id), 'the unit on the table');
  }

  /** A player's units on the table, or `only` one of them. */
  unitsOf(player: Player, only?: string): Unit[] {
    return this.state.units.filter((unit) => unit.player === player && isWanted(unit.id, only));
  }

  /** The units of a command group that are on the table. */
  group(command: string): Unit[] {
    return this.state.units.filter((unit) => unit.command === command);
  }

  findOfficer(id: string): Officer | undefined {
    return this.state.officers.find((officer) => officer.id === id);
  }

  officer(id: string): Officer {
    return required(this.findOfficer(id), 'the officer');
  }

  commanderOf(player: Player): Officer {
    return required(this.state.officers.find((one) => one.isCommander && one.player === player));
  }

  profile({ player, type }: Pick<Troops, 'player' | 'type'>): Profile {
    const troops = player === 'red' ? this.kept.redTroops : this.kept.blueTroops;
    return required(troops(type), 'the troop type');
  }

  has(troops: Pick<Troops, 'player' | 'type'>, trait: Trait): boolean {
    return this.profile(troops).traits.includes(trait);
  }

  isFoot(unit: Unit): boolean {
    return isFoot({ arm: this.profile(unit).arm, formation: unit.formation });
  }

  isMounted(unit: Unit): boolean {
    return isMounted({ arm: this.profile(unit).arm, formation: unit.formation });
  }

  weaponOf({ weapon }: Pick<Troops, 'weapon'>): Weapon | undefined {
    return weapon === null ? undefined : this.kept.weapons(weapon);
  }

  /** The multiple-unit square that a unit is part of. */
  squareOf({ id }: Pick<Unit, 'id'>): readonly string[] | undefined {
    return this.state.squares.find((square) => square.includes(id));
  }

  /** The table as it would be if some units stood so. */
  supposing(moved: readonly Unit[]): TableLookups<Hooks> {
    const units = this.state.units.map((unit) => moved.find(({ id }) => id === unit.id) ?? unit);
    return this.of({ ...this.state, units });
  }

  /** The lookups of another state of this battle. */
  of(state: Battlefield): TableLookups<Hooks> {
    return new TableLookups(state, this.hooksOf, this.house);
  }
}
