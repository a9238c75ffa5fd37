import { entriesOf } from '../../../core/json.js';
import { matchingColumn } from '../../../core/combat/odds-columns.js';
import { MF } from '../../map/board.js';
import { MONTHS, PLAYERS, TERRAINS, WEATHERS } from '../../model/names.js';
import { limitedAsf, unlimitedAsf } from '../../optional/air/air-factors.js';
import { additionalUnits, fixedDeployment } from '../../optional/deployment.js';
import { termsOf } from '../../optional/hooks.js';
import { isNuclearPower } from '../../optional/nuclear/nuclear-weapons.js';
import { prisonBreak } from '../../optional/prisoners/prison-break.js';
import { replacementFactors } from '../../optional/replacements.js';
import { solitaireCombat } from '../../optional/solitaire-combat.js';
import { specificObjectives } from '../../optional/victory-conditions.js';
import { monthAfter, weather } from '../../optional/weather.js';
import { ofAbm, ofNuclearWeapons, ofPariah, ofPeace } from './arms-and-talks.js';
import { togetherWith, without, type Idle, type Scope } from './scope.js';
import { isFromScenario } from './shipped.js';

/* The parameters of optional rules that a game does not use. Each path starts inside its rule. */

/** §11.5 A position has just the units that it names, so a corps may be `unused` beside one. */
function* ofAdditionalUnits(scope: Scope): Iterable<Idle> {
  const { lookups, options } = scope;
  const isShipped = isFromScenario(options, (some) => some.optionalRules?.['additional-units']);
  for (const player of PLAYERS) {
    const fixed = scope.has('fixed-deployment') ? termsOf(lookups, fixedDeployment)[player] : [];
    for (const [corps, role] of entriesOf(termsOf(lookups, additionalUnits)[player])) {
      const path = `/${player}/${corps}`;
      if (options.position && role !== 'unused' && !isShipped) {
        yield [path, togetherWith('position')];
      }
      if (fixed.includes(corps)) yield [path, 'while "fixed-deployment" names that corps'];
      if (role === 'initial' && scope.has('full-deployment')) {
        yield [path, togetherWith('full-deployment')];
      }
    }
  }
}

/** §12 To give no points for a thing is no fault where it cannot happen. */
function* ofObjectives(scope: Scope): Iterable<Idle> {
  const { lookups } = scope;
  const { launchSite, prisoner } = termsOf(lookups, specificObjectives);
  if (launchSite > 0 && !PLAYERS.some((player) => isNuclearPower(lookups, player))) {
    yield ['/launchSite', 'without a launch site of "nuclear-weapons"'];
  }
  const hasPrisoners = lookups.state.offBoard.some(({ pool }) => pool === 'prisoner');
  if (prisoner > 0 && !hasPrisoners && !scope.has('prisoners-of-war')) {
    yield ['/prisoner', without('prisoners-of-war')];
  }
}

/** §14 The months for which the weather is rolled. A position gives that of its own turn. */
function monthsRolled({ lookups, options, lastTurn }: Scope): readonly (typeof MONTHS)[number][] {
  const { month, turn } = lookups.state;
  if (!month) return MONTHS;
  const ahead = Array.from({ length: Math.min(13, lastTurn - turn + 1) }, (_, count) => count);
  return ahead.slice(options.position ? 1 : 0).map((count) => monthAfter(month, count));
}

/** §14 */
function* ofWeather(scope: Scope): Iterable<Idle> {
  const { lookups, options } = scope;
  const { table, effects } = termsOf(lookups, weather);
  const months = monthsRolled(scope);
  // A month that never comes is no fault in a table that is changed for others too.
  const isChanged = (month: string) =>
    scope.changesAt(`/optionalRules/weather/table/${month}`).length > 0;
  if (!months.some(isChanged)) yield ['/table', 'in the months that this game has'];

  const possible = months.flatMap((month) => table[month] ?? (['clear'] as const));
  if (options.position) possible.push(lookups.state.weather);
  const fairRoad = lookups.rules.terrainEffects?.sixths.road ?? MF;
  for (const kind of WEATHERS) {
    const path = `/effects/${kind}`;
    if (!possible.includes(kind)) yield [path, `while no turn of this game can have ${kind}`];
    if (!scope.hasTerrain('mountain')) yield [`${path}/mountains`, 'on a map without mountains'];
    if ((effects[kind].road ?? fairRoad) < fairRoad) {
      yield [`${path}/road`, `below ${fairRoad}, since weather never makes a road faster`];
    }
  }
}

/** §15 */
function* ofTerrainEffects(scope: Scope): Iterable<Idle> {
  const { red, blue } = scope.tables.maps;
  for (const table of ['sixths', 'defence']) {
    yield [`/${table}/sea`, 'on the sea, where no ground unit marches or defends'];
    for (const terrain of TERRAINS.filter((each) => !scope.hasTerrain(each))) {
      yield [`/${table}/${terrain}`, `on a map without ${terrain}`];
    }
  }
  if (red.roads.length + blue.roads.length === 0) yield ['/sixths/road', 'on a map without roads'];
  if (red.rivers.length + blue.rivers.length === 0) {
    yield ['/sixths/alongRiver', 'on a map without "rivers"'];
  }
}

/** §16.1 */
function* ofReplacementFactors({ lookups }: Scope): Iterable<Idle> {
  const { perCity, mostPerTurn } = termsOf(lookups, replacementFactors);
  if (mostPerTurn === 0 && perCity > 0) yield ['/perCity', 'while "mostPerTurn" is 0'];
  if (perCity === 0 && mostPerTurn > 0) yield ['/mostPerTurn', 'while "perCity" is 0'];
}

/** §17.2.1 */
function* ofUnlimitedAsf(scope: Scope): Iterable<Idle> {
  const { fromTurn, perTurn } = termsOf(scope.lookups, unlimitedAsf);
  if (perTurn === 0) yield ['/fromTurn', 'while "perTurn" is 0'];
  else if (fromTurn > scope.lastTurn) {
    yield ['/perTurn', `in a game that ends before turn ${fromTurn}`];
  }
  if (scope.isSameStart(fromTurn, unlimitedAsf.parameters?.defaults.fromTurn ?? fromTurn)) {
    yield ['/fromTurn', 'in the turns that this game has'];
  }
}

/** §17.2.2 */
function* ofLimitedAsf({ options }: Scope): Iterable<Idle> {
  for (const player of PLAYERS) {
    if (options.position?.stocks?.[player]?.airFactors === undefined) continue;
    yield [`/start/${player}`, 'while the "position" gives that stock'];
  }
}

/** §17.3 */
function* ofAirLift(scope: Scope): Iterable<Idle> {
  const { lookups } = scope;
  const income = scope.has('limited-asf')
    ? termsOf(lookups, limitedAsf).most
    : termsOf(lookups, unlimitedAsf).perTurn;
  const isHeld = PLAYERS.some((player) => lookups.state.factions[player].stocks.airFactors > 0);
  if (income === 0 && !isHeld) yield ['', 'while no faction can have an air factor'];
}

/** §18.2 */
function* ofDugInInfantry(scope: Scope): Iterable<Idle> {
  for (const player of PLAYERS.filter((each) => !scope.hasAnyOf(['infantry'], each))) {
    yield [`/${player}`, `while ${player} has no infantry`];
  }
}

/** §21.1 */
function* ofPrisonBreak({ lookups }: Scope): Iterable<Idle> {
  if (termsOf(lookups, prisonBreak).table[1]) yield ['/table/0', 'for a camp without prisoners'];
}

/** §28 */
function* ofSolitaireCombat(scope: Scope): Iterable<Idle> {
  const { lookups } = scope;
  if (!scope.has('prisoners-of-war')) yield ['/surrender', without('prisoners-of-war')];
  for (const [name, table] of entriesOf<string, object>(termsOf(lookups, solitaireCombat))) {
    const columns = Object.keys(table);
    const used = Object.keys(lookups.rules.combat.table).map((odds) =>
      matchingColumn(columns, odds),
    );
    for (const odds of columns.filter((each) => !used.includes(each))) {
      yield [`/${name}/${odds}`, `while the combat table has no column for ${odds}`];
    }
  }
}

const BY_RULE: Readonly<Record<string, (scope: Scope) => Iterable<Idle>>> = {
  'additional-units': ofAdditionalUnits,
  'specific-objectives': ofObjectives,
  weather: ofWeather,
  'terrain-effects': ofTerrainEffects,
  'replacement-factors': ofReplacementFactors,
  'unlimited-asf': ofUnlimitedAsf,
  'limited-asf': ofLimitedAsf,
  'air-lift': ofAirLift,
  'dug-in-infantry': ofDugInInfantry,
  'nuclear-weapons': ofNuclearWeapons,
  'nuclear-pariah': ofPariah,
  'alternative-abm': ofAbm,
  'prison-break': ofPrisonBreak,
  'peace-negotiations': ofPeace,
  'solitaire-combat': ofSolitaireCombat,
};

export function* idleParameters(scope: Scope): Iterable<Idle> {
  for (const [id, partsOf] of entriesOf(BY_RULE)) {
    for (const [path, cause] of scope.has(id) ? partsOf(scope) : []) {
      yield [`/optionalRules/${id}${path}`, cause];
    }
  }
}
