import { matchingColumn } from '../../../core/combat/odds-columns.js';
import { entriesOf } from '../../../core/json.js';
import { FIGURES } from '../../data/figures.js';
import { ORDER_OF_BATTLE } from '../../data/order-of-battle.js';
import {
  DEFENCES,
  OFFENCES,
  PLAYERS,
  TERRAINS,
  UNIT_TYPES,
  WEAPONS,
  type Player,
  type UnitType,
} from '../../model/names.js';
import { termsOf } from '../../optional/hooks.js';
import { isNuclearPower } from '../../optional/nuclear/nuclear-weapons.js';
import { solitaireCombat } from '../../optional/solitaire-combat.js';
import { SUPPLY_RULES } from '../../optional/supply/lines.js';
import { togetherWith, without, type Idle, type Scope } from './scope.js';

/* The parts of the basic game's tables that a game does not use. */

/** §7.1 To ask for no reinforcements is no fault where none can come. */
function* reinforcements(scope: Scope): Iterable<Idle> {
  const path = '/figures/reinforcements';
  const { fromTurn, perTurn } = scope.tables.figures.reinforcements;
  const parts = perTurn > 0 ? path : `${path}/fromTurn`;
  if (scope.has('full-deployment')) yield [parts, togetherWith('full-deployment')];
  if (!PLAYERS.some((player) => scope.mayHaveReserve(player))) {
    yield [parts, 'while no unit is in reserve'];
  }
  if (perTurn === 0) yield [`${path}/fromTurn`, 'while "perTurn" is 0'];
  else if (fromTurn > scope.lastTurn) {
    yield [`${path}/perTurn`, `in a game that ends before turn ${fromTurn}`];
  }
  if (scope.isSameStart(fromTurn, FIGURES.reinforcements.fromTurn)) {
    yield [`${path}/fromTurn`, 'in the turns that this game has'];
  }
}

/** §8.1.3, §8.1.5, §8.1.6 A list of types counts only by the types that are in the game. */
function* typeLists(scope: Scope): Iterable<Idle> {
  const { prohibited, invaders, paratroopers } = scope.tables.figures;
  const cause = 'on any type of unit that is in the game';
  const isAlike = (one: readonly UnitType[] = [], other: readonly UnitType[] = []) =>
    !scope.hasAnyOf(UNIT_TYPES.filter((type) => one.includes(type) !== other.includes(type)));

  yield ['/figures/prohibited/sea', 'on the sea, where no ground unit walks'];
  for (const terrain of TERRAINS) {
    const path = `/figures/prohibited/${terrain}`;
    if (!scope.hasTerrain(terrain)) yield [path, `on a map without ${terrain}`];
    if (isAlike(prohibited[terrain], FIGURES.prohibited[terrain])) yield [path, cause];
  }
  if (isAlike(paratroopers, FIGURES.paratroopers)) yield ['/figures/paratroopers', cause];
  if (isAlike(invaders, FIGURES.invaders)) yield ['/figures/invaders', cause];
  if (!scope.hasTerrain('beach')) yield ['/figures/invaders', 'on a map without a beach'];
  if (
    scope.has('amphibious-units') &&
    isAlike([...invaders, 'amphibious'], [...FIGURES.invaders, 'amphibious'])
  ) {
    yield ['/figures/invaders', togetherWith('amphibious-units')];
  }
}

/** §9.3, §9.4 */
function* combat(scope: Scope): Iterable<Idle> {
  const { table } = scope.lookups.rules.combat;
  const path = scope.has('new-crt') ? '/optionalRules/new-crt/table' : '/combat/table';
  const byRatio = new Map<number, string>();
  for (const odds of Object.keys(table)) {
    const ratio = odds
      .split(':')
      .map(Number)
      .reduce((attack, defence) => attack / defence);
    const twin = byRatio.get(ratio);
    for (const column of twin ? [odds, twin] : []) {
      yield [`${path}/${column}`, `while ${odds} and ${twin} are both columns for the same odds`];
    }
    byRatio.set(ratio, odds);
  }
  for (const tactic of OFFENCES) {
    if (Object.values(table).some((column) => column?.[tactic])) continue;
    yield [`/combat/advance/${tactic}`, `while no column of the table has ${tactic}`];
  }
  if (!scope.has('solitaire-combat')) return;

  // §28 A cell that the die never picks is no fault among changes to others that it does.
  const { defence } = termsOf(scope.lookups, solitaireCombat);
  const neverRolled = entriesOf(table).flatMap(([odds, column]) => {
    const rolled = defence[matchingColumn(Object.keys(defence), odds)];
    return DEFENCES.filter((tactic) => !rolled?.includes(tactic)).flatMap((tactic) =>
      Object.keys(column).map((offence) => `${path}/${odds}/${offence}/${tactic}`),
    );
  });
  if (scope.changesAt(path).every((cell) => neverRolled.includes(cell))) {
    yield [path, 'under "solitaire-combat", whose die never picks that defence at those odds'];
  }
}

/** §A */
function* chits(scope: Scope): Iterable<Idle> {
  const { position } = scope.options;
  const inGame = new Set(scope.counters.map(({ id }) => id));
  for (const [id, chit] of entriesOf(scope.tables.orderOfBattle)) {
    const path = `/orderOfBattle/${id}`;
    const usual = ORDER_OF_BATTLE[id];
    const hasLeftItsCorps = usual && (usual.corps !== chit.corps || usual.player !== chit.player);
    if (!inGame.has(id) && (position || !hasLeftItsCorps)) {
      yield [path, `while ${id} is not in the game`];
    }
    if (usual && !scope.has('field-artillery')) {
      yield [`${path}/closeCf`, without('field-artillery')];
      yield [`${path}/range`, without('field-artillery')];
    }
    const piece = position?.units.find((each) => each.id.trim().toUpperCase() === id);
    for (const factor of usual ? (['cf', 'mf', 'closeCf', 'range', 'corps'] as const) : []) {
      const isOverridden = (piece?.[factor] ?? chit[factor]) !== chit[factor];
      if (isOverridden) yield [`${path}/${factor}`, togetherWith('position')];
    }
  }
}

/** §1.1 A half-map that is drawn afresh may have every feature, whichever rules are played on it. */
function* halfMap(scope: Scope, player: Player): Iterable<Idle> {
  const { position, maps } = scope.options;
  const path = `/maps/${player}`;
  const board = ['columns', 'rows', 'cities', 'terrain'] as const;
  const isRedrawn = board.some(
    (part) => maps?.[player]?.[part] ?? scope.changesAt(`${path}/${part}`).length > 0,
  );
  if (isRedrawn) return;

  const needs = {
    roads: ['terrain-effects', 'weather', 'clear-dz'],
    rivers: ['terrain-effects', 'strict-invasion'],
    freezeArea: ['weather'],
    'installations/supply': SUPPLY_RULES,
    'installations/supplyCitiesOnly': ['supply-cities'],
    'installations/camp': ['prisoners-of-war'],
    'installations/rocket': ['nuclear-weapons'],
    'installations/icbm': ['nuclear-weapons'],
  };
  const hasRoads = scope.tables.maps[player].roads.length > 0;
  for (const [part, rules] of entriesOf(needs)) {
    // Roads that nothing uses may be taken off the map.
    if (part === 'roads' && !hasRoads) continue;
    if (!scope.has(...rules)) yield [`${path}/${part}`, without(...rules)];
  }
  for (const weapon of isNuclearPower(scope.lookups, player) ? [] : WEAPONS) {
    yield [`${path}/installations/${weapon}`, `while ${player} is not among the nuclear "powers"`];
  }
  if (position ? position.camps?.[player] : scope.has('alternate-pow')) {
    const rival = position ? 'position' : 'alternate-pow';
    yield [`${path}/installations/camp`, togetherWith(rival)];
  }
}

export function* idleTables(scope: Scope): Iterable<Idle> {
  yield* reinforcements(scope);
  yield* typeLists(scope);
  yield* combat(scope);
  if (scope.options.orderOfBattle) yield* chits(scope);
  for (const player of scope.options.maps ? PLAYERS : []) yield* halfMap(scope, player);
}
