import fc from 'fast-check';
import { createRandom } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import { arbitraryOptionalRules } from '../../../src/testing/index.js';
import { pathOf, valueAt, withValue } from '../../fuzz/places.js';
import { randomMaps } from '../../kriegspiel/random-positions.js';

const between = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const byPlayer = (value) => some({ red: value, blue: value });
const byWeapon = (value) => some({ rocket: value, icbm: value });
const first = some({ first: oneOf('red', 'blue', 'random') });
const turns = between(3, 14);
const role = oneOf('initial', 'reinforcements', 'replacements', 'unused', 'unused');
const rolesOf = (corps) => fc.record(Object.fromEntries(corps.split(' ').map((id) => [id, role])));
const result = oneOf('-', 'EX', 'A4/D4', 'AS/DS', 'AR2/DR2', 'AA3/DA3', 'AR1/DA2/D2', 'A12/DE');

const PARAMETERS = some({
  'map-challenge': first,
  'deployment-challenge': first,
  'fixed-order': first,
  'fixed-deployment': some({ red: fc.subarray(['I', 'II', 'IV']), blue: fc.subarray(['A', 'C']) }),
  'corps-deployment': some({ hexes: between(1, 5) }),
  'additional-units': some({ red: rolesOf('IV V VI VII VIII IX'), blue: rolesOf('D E F G H I') }),
  'turn-limit': some({ turns, winner: oneOf('red', 'blue') }),
  'specific-objectives': some({ turns, cityHex: between(0, 3), hexes: fc.constant({ E4: 5 }) }),
  'specific-territory': some({ turns }),
  weather: some({
    start: oneOf('november', 'january', 'march', 'random'),
    effects: some({ mud: some({ slows: between(0, 5), isWinter: fc.boolean() }) }),
  }),
  'terrain-effects': some({ sixths: some({ road: between(1, 9), river: between(3, 40) }) }),
  'replacement-factors': some({ perCity: between(0, 4), mostPerTurn: between(0, 12) }),
  'unlimited-asf': some({ fromTurn: between(1, 3), perTurn: between(0, 9) }),
  'limited-asf': some({ start: byPlayer(between(0, 12)), most: between(0, 12) }),
  'air-lift': some({ cfPerFactor: between(1, 8) }),
  'dug-in-infantry': byPlayer(between(0, 6)),
  'nuclear-weapons': some({
    powers: fc.subarray(['red', 'blue']),
    cost: byWeapon(between(1, 6)),
    interval: byWeapon(between(1, 3)),
    rocketRange: between(1, 20),
  }),
  'alternative-abm': some({ perTurn: between(0, 8) }),
  'logistic-units': some({ mf: between(0, 12), range: between(0, 12) }),
  'peace-negotiations': some({
    tokens: between(0, 12),
    bindingTurns: between(0, 2),
    penalty: between(0, 30),
  }),
  stacking: some({ limit: between(1, 3) }),
  'strategic-movement': some({ bonus: between(1, 4) }),
  'command-and-control': some({ hexes: between(0, 4), penalty: between(1, 4) }),
  'solitaire-abm': some({ failsFrom: between(1, 7) }),
});

const withParameters = (rules) =>
  fc
    .tuple(rules, PARAMETERS)
    .map(([selection, parameters]) =>
      Object.fromEntries(
        Object.entries(selection).map(([id, setting]) => [
          id,
          setting && (parameters[id] ?? setting),
        ]),
      ),
    );

const tables = some({
  join: oneOf(
    ...['east west', 'west west', 'west east', 'north north', 'north south', 'south south']
      .map((edges) => edges.split(' '))
      .map(([red, blue]) => ({ red, blue })),
  ),
  figures: some({
    defeatBelow: byPlayer(between(0, 30)),
    reinforcements: some({ fromTurn: between(1, 4), perTurn: between(0, 3) }),
    prohibited: some({ woods: fc.constant([]), river: fc.constant(['armoured']) }),
    invaders: fc.constant(['special-operations', 'infantry', 'armoured']),
    paratroopers: fc.constant(['airborne', 'air-assault', 'field-artillery']),
  }),
  orderOfBattle: some({ R1: some({ cf: between(1, 20) }), B1: some({ mf: between(0, 9) }) }),
  combat: some({
    table: some({ '1:1': some({ blitzkrieg: some({ standfast: result }) }) }),
    advance: some({ 'engage-and-hold': between(0, 3) }),
    retreat: some({ standfast: between(0, 3) }),
  }),
});

const CHITS = 'R1 R2 R3 R4 R5 R6 R7 R10 R23 R24 R42 R49 B1 B2 B9 B10 B14 B15 B16 B17 B28 B60 B70';
const POOLS = ['reserve', 'eliminated', 'prisoner'];

const isIdle = ({ message }) => message.includes('would have no effect');

/** Both armies at close quarters around some hexes, with the units that find no room off the map. */
function melee(options, hexes, seed) {
  const random = createRandom(seed);
  const places = random.shuffled(hexes);
  const isSound = (units) => {
    const { left } = kriegspiel.setup({ ...options, position: { units } }, 0);
    return !left || isIdle(left);
  };
  const units = [];
  for (const id of random.shuffled(CHITS.split(' '))) {
    const unit = { id, at: places.pop() };
    const marked = { ...unit, [random.pick(['reduced', 'fortified'])]: random.below(3) === 0 };
    const choices = unit.at && random.below(5) > 0 ? [marked, unit] : [];
    units.push(choices.find((one) => isSound([...units, one])) ?? { id, pool: random.pick(POOLS) });
  }
  const [toMove, went] = [random.pick(['red', 'blue']), random.pick(['red', 'blue'])];
  const phase = random.pick(['preparation', 'movement', 'combat']);
  return { units, toMove, first: went, phase, turn: 1 + random.below(3) };
}

const block = (columns, from, to) =>
  columns
    .split(' ')
    .flatMap((name) => Array.from({ length: to - from }, (_, n) => name + (from + n)));
const FIELDS = [block('B C D E F', 2, 8), block('F G H I', 11, 18), block('GG FF EE DD CC', 4, 11)];

const onTheMarch = kriegspiel.optionalRules.filter(({ id }) => !/deployment|challenge/.test(id));
const anyRules = withParameters(arbitraryOptionalRules(kriegspiel.optionalRules));
const marchRules = withParameters(arbitraryOptionalRules(onTheMarch));
const scenarios = oneOf(...Object.values(kriegspiel.scenarios).map(({ options }) => options));

const deployed = fc
  .tuple(
    scenarios,
    anyRules,
    tables,
    some({ forces: byPlayer(some({ starting: between(0, 18) })) }),
  )
  .map(([scenario, optionalRules, changes, forces]) => ({
    ...scenario,
    ...changes,
    ...forces,
    optionalRules,
  }));

const inContact = fc
  .tuple(marchRules, tables, oneOf(null, ...FIELDS), fc.nat())
  .map(([optionalRules, changes, field, seed]) => {
    const maps = field ? {} : { maps: randomMaps(createRandom(seed)) };
    const options = withoutOverridden({ ...changes, ...maps, optionalRules });
    return { ...options, position: melee(options, field ?? block('C D E F', 3, 7), seed) };
  });

/** Leaves out each part of the options that `setup` refuses for having no effect. */
function withoutIdle(options) {
  const { left } = kriegspiel.setup(options, 0);
  const path = left && isIdle(left) && pathOf(left.details.path);
  if (!path || valueAt(options, path) === undefined) return options;
  return withoutIdle(withValue(options, path, undefined));
}

/** Leaves out the options whose place an optional rule takes. */
function withoutOverridden({ join, combat, forces, ...rest }) {
  const has = (...ids) => ids.some((id) => rest.optionalRules[id]);
  return {
    ...rest,
    ...(join && !has('map-challenge') && { join }),
    ...(combat && !has('new-crt') && { combat }),
    ...(forces && !has('fixed-deployment', 'full-deployment') && { forces }),
  };
}

const varied = fc
  .tuple(fc.oneof(deployed.map(withoutOverridden), inContact), between(4, 16))
  .map(([options, turnLimit]) => withoutIdle({ ...options, turnLimit }))
  .filter((options) => kriegspiel.setup(options, 0).right);

export default fc.oneof({ arbitrary: scenarios, weight: 1 }, { arbitrary: varied, weight: 9 });
