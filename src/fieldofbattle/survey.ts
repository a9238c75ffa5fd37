import { cachedByIdentity } from '../core/cache.js';
import { required } from '../core/errors.js';
import { copyJson } from '../core/json.js';
import type { HookLists } from '../core/optional-rules.js';
import type { Point } from './geometry/points.js';
import type { Slide } from './geometry/sweeps.js';
import type { Player, Trait } from './model/names.js';
import type { Weapon } from './model/period.js';
import type { Officer, Troops, Unit } from './model/pieces.js';
import type { FieldOfBattleRules, Profile } from './model/rules.js';
import type { Battlefield } from './model/state.js';
import { catalogue } from './optional/catalogue.js';
import type { Hooks } from './optional/hooks.js';
import { boardOf, type Board } from './table/board.js';
import { bodiesOf, type Body } from './table/bodies.js';
import { bodiesNear, FEW_QUESTIONS, FEW_UNITS } from './table/crowd.js';

/** Copies, because V8 searches a frozen list far more slowly. */
const lookupOf = <Entry>(table: Readonly<Partial<Record<string, Entry>>>) =>
  new Map(Object.entries(copyJson(table)));

/** What the surveys of one battle share. Most actions move nothing, or one unit. */
const keptFor = cachedByIdentity(({ sides, weapons }: FieldOfBattleRules) => ({
  redTroops: lookupOf(sides.red.troops),
  blueTroops: lookupOf(sides.blue.troops),
  weapons: lookupOf(weapons),
  bodies: [] as readonly Body[],
}));

/**
 * One state with its lookups, each worked out when it is first wanted. Rules are handed a survey and
 * import only its type, so that the optional rules can build on the basic ones without a cycle.
 */
export class Survey {
  readonly rules: FieldOfBattleRules;
  private readonly kept: ReturnType<typeof keptFor>;
  private knownBodies?: readonly Body[];
  private searches = 0;
  private byId?: ReadonlyMap<string, Unit>;
  private lastQuestion?: object;
  private lastAnswer?: unknown;

  constructor(readonly state: Battlefield) {
    this.rules = state.rules;
    this.kept = keptFor(state.rules);
  }

  get hooks(): HookLists<Hooks> {
    return catalogue.hooks(this.rules.optionalRules);
  }

  get ground(): Board {
    return boardOf(this.rules.terrain);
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
    for (const unit of units) if (unit.id === id) return unit;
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

  unitsOf(player: Player): Unit[] {
    return this.state.units.filter((unit) => unit.player === player);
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
    return required(
      (player === 'red' ? this.kept.redTroops : this.kept.blueTroops).get(type),
      'the troop type',
    );
  }

  has(troops: Pick<Troops, 'player' | 'type'>, trait: Trait): boolean {
    return this.profile(troops).traits.includes(trait);
  }

  weaponOf({ weapon }: Pick<Troops, 'weapon'>): Weapon | undefined {
    return weapon === null ? undefined : this.kept.weapons.get(weapon);
  }

  /** The multiple-unit square that a unit is part of. */
  squareOf({ id }: Pick<Unit, 'id'>): readonly string[] | undefined {
    return this.state.squares.find((square) => square.includes(id));
  }

  /** The table as it would be if some units stood so. */
  supposing(moved: readonly Unit[]): Survey {
    const units = this.state.units.map((unit) => moved.find(({ id }) => id === unit.id) ?? unit);
    return new Survey({ ...this.state, units });
  }

  /** A survey of another state of this battle. */
  of(state: Battlefield): Survey {
    return new Survey(state);
  }

  /** Remembers the last answer, so that an action's effect need not measure again after its check. */
  recall<Answer>(question: object, work: () => Answer): Answer {
    if (this.lastQuestion !== question) {
      this.lastAnswer = work();
      this.lastQuestion = question;
    }
    return this.lastAnswer as Answer;
  }
}

export const surveyOf = (state: Battlefield): Survey => new Survey(state);
