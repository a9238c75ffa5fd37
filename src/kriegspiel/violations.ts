import { cachedByIdentity } from '../core/cache.js';
import { firstBroken } from '../core/invariants.js';
import { mapFlaws, isSideEdge } from './map/theatre.js';
import type { Frame } from './model/frames.js';
import type { Survey } from './model/game.js';
import { PLAYERS } from './model/names.js';
import type { Unit } from './model/pieces.js';
import type { KriegspielState } from './model/state.js';
import type { KriegspielRules } from './model/tables.js';
import { fitsIn, isStruck } from './movement/entry.js';
import { catalogue } from './optional/catalogue.js';
import { dugInInfantry } from './optional/fortifications.js';
import { termsOf } from './optional/hooks.js';
import { surveyOf } from './survey.js';
import { isDugIn } from './units.js';

type Invariant = (survey: Survey) => Iterable<string>;

const flawsOfRules = cachedByIdentity((rules: KriegspielRules): string[] => [
  ...[...mapFlaws(rules.maps)].map(([, problem]) => problem),
  ...(catalogue.isResolved(rules.optionalRules)
    ? []
    : ['the optional rules are not a valid choice.']),
]);

function* soundTables({ rules, state: { join, weather } }: Survey): Iterable<string> {
  yield* flawsOfRules(rules);
  if (isSideEdge(join.red) !== isSideEdge(join.blue)) yield 'a long edge is joined to a short one.';
  if (weather !== 'clear' && !rules.climate) {
    yield `there is ${weather} without the rule "weather".`;
  }
}

function hexesIn(frame: Frame): readonly (string | null)[] {
  if (frame.kind === 'spoils') return frame.hexes;
  if (frame.kind === 'strike') return [...frame.marked, ...Object.values(frame.picks)];
  if (frame.kind === 'open-strike') return [frame.target];
  return frame.kind === 'fallout' ? [frame.centre, ...frame.struck] : [];
}

/** §8.1.1 */
function* onTheMap({ state, board }: Survey): Iterable<string> {
  const hexes = [
    ...state.units.flatMap(({ at, beach }) => [at, beach]),
    ...state.logistics.map(({ at }) => at),
    ...PLAYERS.flatMap((player) => Object.values(state.factions[player].sites)),
    ...state.captured,
    ...state.depots.flatMap(({ hexes }) => hexes),
    ...state.strikes.map(({ hex }) => hex),
    ...(state.battle ? [...state.battle.targets, ...state.battle.origins] : []),
    ...state.stack.flatMap(hexesIn),
  ];
  for (const hex of hexes) {
    if (hex !== null && board.find(hex) === undefined) {
      yield `${hex} is not a whole hex of the map.`;
    }
  }
  if (state.control.length !== board.cells.length) yield 'control is not given for each hex.';
}

/** No unit comes or goes unaccounted for. */
function* census({ state, rules }: Survey): Iterable<string> {
  const ground = [...state.units, ...state.offBoard];
  const ids = new Set<string>();
  for (const { id } of [...ground, ...state.logistics]) {
    if (ids.has(id)) yield `two units have the id "${id}".`;
    ids.add(id);
  }
  for (const player of PLAYERS) {
    const count = ground.filter((unit) => unit.player === player).length;
    if (count !== rules.strength[player]) {
      yield `${player} has ${count} ground units, not ${rules.strength[player]}.`;
    }
  }
  for (const { id, reduced } of ground) {
    if (reduced && !rules.hasSteps) {
      yield `"${id}" is at half strength without a rule for step loss.`;
    }
  }
  if (state.logistics.length > 0 && !rules.optionalRules['logistic-units']) {
    yield 'there are logistic units without the rule "logistic-units".';
  }
}

/** §8.1.2, §8.1.3, §8.1.5, §19 */
function* placeOf(survey: Survey, unit: Unit): Iterable<string> {
  const { rules, ground, state } = survey;
  const { id, at, type, player } = unit;
  const cell = survey.cell(at);
  const terrain = ground.surface[cell] ?? 'clear';
  const stack = survey.unitsAt(cell);
  const isInvading =
    unit.beach !== null &&
    player === state.toMove &&
    survey.board.areAdjacent(cell, survey.cell(unit.beach));
  if (terrain === 'sea' ? !isInvading : rules.figures.prohibited[terrain]?.includes(type)) {
    yield `"${id}" is ${type}, and cannot be in the ${terrain} in ${at}.`;
  }
  if (stack.some((other) => other.player !== player)) yield `both factions have units in ${at}.`;
  else if (!fitsIn(rules, stack, unit) || stack.filter(({ fortified }) => fortified).length > 1) {
    yield `${at} is overstacked.`;
  }
  if (isStruck(survey, cell)) yield `"${id}" is under a nuclear strike marker.`;
}

/** §18 */
function* fortifications(survey: Survey): Iterable<string> {
  const { rules, state } = survey;
  for (const unit of state.units.filter(({ fortified }) => fortified)) {
    if (!rules.fortification) yield `"${unit.id}" is fortified without a rule for it.`;
    if (isDugIn(rules, unit) && unit.type !== 'infantry') {
      yield `"${unit.id}" is dug in, but is not infantry.`;
    }
  }
  for (const player of rules.fortification === 'dug-in' ? PLAYERS : []) {
    const count = survey.unitsOf(player).filter(({ fortified }) => fortified).length;
    if (count > termsOf(survey, dugInInfantry)[player]) {
      yield `${player} has too many units dug in.`;
    }
  }
}

/** §5, §20.2 */
function* holdings(survey: Survey): Iterable<string> {
  const { state, ground } = survey;
  for (const hex of state.captured) {
    if (ground.terrain[survey.cell(hex)] !== 'city') yield `${hex} is captured, but is not a city.`;
  }
  for (const unit of state.logistics) {
    const isLost = survey.isAtSea(unit) || survey.holdsEnemyOf(unit.player, survey.cell(unit.at));
    if (isLost) yield `"${unit.id}" cannot be in ${unit.at}.`;
  }
}

const IN_BATTLE: readonly Frame['kind'][] = [
  'fire-support',
  'air-support',
  'patrol',
  'draw-supply',
  'surrender',
  'tactics',
  'order-retreat',
  'advance',
];

function* agenda({ state }: Survey): Iterable<string> {
  const isOnMap = (id: string) => state.units.some((unit) => unit.id === id);
  for (const frame of state.stack) {
    if (IN_BATTLE.includes(frame.kind) && !state.battle) {
      yield `"${frame.kind}" is pending outside a battle.`;
    }
    if (frame.kind === 'retreat' && !frame.units.every(({ unit }) => isOnMap(unit))) {
      yield 'a unit that is off the map is to retreat.';
    }
  }
  const { battle } = state;
  const isUndecided = state.stack.some(({ kind }) => kind === 'tactics');
  if (battle && isUndecided && ![...battle.attackers, ...battle.defenders].every(isOnMap)) {
    yield 'a unit that is off the map is in a battle.';
  }
}

/** Each group can be checked only once those before it hold. */
const INVARIANTS: readonly (readonly Invariant[])[] = [
  [soundTables],
  [onTheMap, census],
  [
    (survey) => survey.state.units.flatMap((unit) => [...placeOf(survey, unit)]),
    fortifications,
    holdings,
    agenda,
  ],
];

export function violations(state: KriegspielState): string[] {
  return firstBroken(INVARIANTS, surveyOf(state));
}
