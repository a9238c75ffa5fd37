import { createRandom } from '../../src/core/index.js';
import { game, positionOptions } from './positions.js';

/*
 * Crowded positions on a small map, and its geometry worked out afresh from the hex numbers, for
 * tests that must not lean on the code that they check.
 */

const COLUMNS = { red: [...'ABCDEFG'], blue: [...'TUVWXYZ'] };
const ROWS = 5;

/** Each whole hex of a half, with `y` in half hexes. Blue's half is turned round, east of red's. */
function hexesOf(player) {
  return COLUMNS[player].flatMap((name, column) => {
    const isWhole = column > 0 && (column < 6 || player === 'red');
    const count = isWhole ? ROWS - (column % 2) : 0;
    return Array.from({ length: count }, (_, index) => {
      const y = 2 * index + (column % 2);
      const label = `${name}${(y + column) / 2}`;
      return [label, player === 'red' ? { x: column, y } : { x: 12 - column, y: 2 * ROWS - 2 - y }];
    });
  });
}

const PLACES = new Map([...hexesOf('red'), ...hexesOf('blue')]);
const HEXES = [...PLACES.keys()];

export function distance(a, b) {
  const [from, to] = [PLACES.get(a), PLACES.get(b)];
  const across = Math.abs(from.x - to.x);
  return across + Math.max(0, (Math.abs(from.y - to.y) - across) / 2);
}

const AROUND = new Map(
  HEXES.map((hex) => [hex, HEXES.filter((other) => distance(hex, other) === 1)]),
);
export const around = (hex) => AROUND.get(hex);

const KINDS = ['woods', 'mountain', 'river', 'river', 'sea', 'beach'];

function randomHalf(player, random) {
  const city = `${COLUMNS[player][2]}3`;
  const hexes = hexesOf(player).flatMap(([hex, { x }]) => (x === 6 ? [] : hex));
  const kinds = new Map(
    hexes.map((hex) => [
      hex,
      hex === city ? 'city' : random.pick([...KINDS, ...Array(8).fill('clear')]),
    ]),
  );
  const links = (isFit) =>
    hexes
      .flatMap((hex) => around(hex).map((other) => [hex, other]))
      .filter((pair) => pair.every((hex) => kinds.has(hex) && isFit(kinds.get(hex))))
      .filter(() => random.pick([true, false, false, false]));
  return {
    columns: COLUMNS[player],
    rows: ROWS,
    cities: [[city]],
    terrain: Object.fromEntries(
      KINDS.map((kind) => [kind, hexes.filter((hex) => kinds.get(hex) === kind)]),
    ),
    roads: links((kind) => kind !== 'sea').slice(0, 12),
    rivers: links((kind) => kind === 'river'),
    freezeArea: [],
    installations: { supply: [], supplyCitiesOnly: [], camp: city, rocket: city, icbm: city },
  };
}

export const randomMaps = (random) => ({
  red: randomHalf('red', random),
  blue: randomHalf('blue', random),
});

/** The terrain of a hex, from the half-maps in a view. */
export function terrainAt({ rules: { maps } }, hex) {
  for (const { cities, terrain } of [maps.red, maps.blue]) {
    if (cities.flat().includes(hex)) return 'city';
    const kind = Object.keys(terrain).find((each) => terrain[each].includes(hex));
    if (kind) return kind;
  }
  return 'clear';
}

export const isArmour = ({ type }) => type === 'armoured' || type === 'combined-arms';

/** §8.1.2, §8.1.3, §14, §26.2 */
export function mayEnter(view, unit, hex) {
  const terrain = terrainAt(view, hex);
  const climbs = unit.type === 'special-operations' || unit.type === 'mountaineer';
  const others = view.units.filter(({ id, at }) => at === hex && id !== unit.id);
  return (
    terrain !== 'sea' &&
    !(terrain === 'woods' && isArmour(unit)) &&
    !(terrain === 'mountain' && !(climbs && view.weather === 'clear')) &&
    others.every(({ player }) => player === unit.player) &&
    others.length < (view.rules.optionalRules.stacking ? 2 : 1)
  );
}

/** §6 Whether a hex is in the ZOC of one of a unit's enemies, of those that `count`. */
export function isInZone(view, unit, hex, count = () => true) {
  const isOnLand = (place) => terrainAt(view, place) !== 'sea';
  return view.units.some(
    (enemy) =>
      enemy.player !== unit.player &&
      distance(enemy.at, hex) <= 1 &&
      count(enemy) &&
      isOnLand(enemy.at) &&
      isOnLand(hex),
  );
}

/** §13.3 Whether a hex is in a ZOC that stops a unit on the march. */
export function stopsMarch(view, unit, hex) {
  const breaksThrough = view.rules.optionalRules['armoured-breakthrough'] && isArmour(unit);
  return isInZone(view, unit, hex, breaksThrough ? isArmour : undefined);
}

/** §8.1.4, §13.3 Whether the enemy's zones let a unit on the march take a step. */
export function zoneAllows(view, unit, from, to, isFirst) {
  const stops = (hex) => stopsMarch(view, unit, hex);
  if (stops(from) && !isFirst) return false;
  const isZoneToZone = isInZone(view, unit, from) && isInZone(view, unit, to);
  return !isZoneToZone || !(stops(from) || stops(to));
}

export const MOVEMENT_RULES = [
  'armoured-breakthrough',
  'weather',
  'terrain-effects',
  'stacking',
  'strategic-movement',
  'command-and-control',
];

const ARMIES = Object.entries({
  armoured: ['R1', 'R8'],
  'combined-arms': ['B1', 'B2'],
  'special-operations': ['R3', 'B9', 'B10'],
  airborne: ['R4', 'B17'],
  infantry: ['R5', 'R12', 'B14', 'B15'],
  mountaineer: ['R24'],
}).flatMap(([type, ids]) =>
  ids.map((id) => ({ id, type, player: id[0] === 'R' ? 'red' : 'blue' })),
);

/** Units are put within `spread` hexes of the middle of the map. The rest are in reserve. */
export function randomPosition(seed, ruleIds, { spread = 9, ...settings } = {}) {
  const random = createRandom(seed);
  const maps = randomMaps(random);
  const optionalRules = Object.fromEntries(ruleIds.map((id) => [id, true]));
  const sketch = { rules: { maps, optionalRules }, weather: 'clear', units: [] };
  const units = {};
  for (const unit of random.shuffled(ARMIES)) {
    const at = random.pick(HEXES.filter((hex) => distance(hex, 'G5') <= spread));
    const fits = mayEnter(sketch, unit, at);
    if (fits) sketch.units.push({ ...unit, at });
    units[unit.id] = fits ? at : {};
  }
  const weather = optionalRules.weather ? random.pick(['clear', 'mud', 'snow']) : 'clear';
  const toMove = random.pick(['red', 'blue']);
  return game(positionOptions(units, { maps, optionalRules, weather, toMove, ...settings }), seed);
}
