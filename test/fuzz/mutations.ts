import fc from 'fast-check';
import { createRandom } from '../../src/core/random.js';
import { brief, isNested, placesIn, pointerOf, valueAt, withValue } from './places.js';

const EXTREMES = [0, 0, 1, -1, 2, 0.5, 20, 99, 100, 1000, 1e6, 2 ** 31, 1e21, NaN, Infinity];
const WRONG_TYPES = [null, null, true, false, 0, '', 'x', [], {}, [[]], [null]];
const ODD_NAMES = ['__proto__', 'constructor', 'toString', 'length', '0', ' ', '<&">', 'İı'];

const isList = ({ value }) => Array.isArray(value) && value.length > 0;
const isText = ({ value }) => typeof value === 'string';
const isNumber = ({ value }) => typeof value === 'number';
const isMember = ({ path }) => path.length > 0;
const isTable = ({ value }) =>
  isNested(value) && !Array.isArray(value) && Object.keys(value).length > 0;
const isRow = (line) => typeof line === 'string' && /^\s*(\S{1,4}\s+){3,}\S{1,4}\s*$/.test(line);
const isDrawing = (place) => isList(place) && place.value.every(isRow);

/** Another value of the same type: from a place of the same shape or name, or from anywhere. */
function relative({ value, shape, path }, { random, known }) {
  const others = known.filter((it) => typeof it.value === typeof value && it.value !== value);
  const kin = random.pick([
    others.filter((it) => it.shape === shape),
    others.filter((it) => it.path.at(-1) === path.at(-1)),
    others,
  ]);
  return random.pick(kin.length > 0 ? kin : known).value;
}

function redrawn(lines, random) {
  const rows = lines.map((line) => line.trim().split(/\s+/));
  const [row, column] = [random.below(rows.length), random.below(rows[0].length)];
  const [one, other] = [random.pick(rows.flat()), random.pick([...new Set(rows.flat())])];
  const each = (change) => rows.map((signs, y) => signs.map((sign, x) => change(sign, x, y)));
  const [name, edited] = random.pick([
    [
      `${other} in cell ${column},${row}`,
      each((s, x, y) => (x === column && y === row ? other : s)),
    ],
    [`${other} along row ${row}`, each((sign, _, y) => (y === row ? other : sign))],
    [`${other} along column ${column}`, each((sign, x) => (x === column ? other : sign))],
    [`${other} for each ${one}`, each((sign) => (sign === one ? other : sign))],
    [`${one} for each ${other}`, each((sign) => (sign === other ? one : sign))],
    [`without column ${column}`, rows.map((signs) => signs.toSpliced(column, 1))],
    [`column ${column} twice`, rows.map((signs) => signs.toSpliced(column, 0, signs[column]))],
    [`cut after cell ${column},${row}`, rows.slice(0, row + 1).map((r) => r.slice(0, column + 1))],
    ['transposed', rows[0].map((_, x) => rows.map((signs) => signs[x]))],
  ]);
  return [edited.map((signs) => signs.join(' ')), `redrawn: ${name}`];
}

function swapped(value, random) {
  const [one, other = one] = random.shuffled(Object.keys(value));
  const changed = withValue(withValue(value, [one], value[other]), [other], value[one]);
  return [changed, `swapped ${one} and ${other}`];
}

function renamedKey(place, tools) {
  const from = tools.random.pick(Object.keys(place.value));
  const to = tools.random.pick([...ODD_NAMES, tools.random.pick(tools.known).path.at(-1) ?? '']);
  const entries = Object.entries(place.value).map(([key, part]) => [key === from ? to : key, part]);
  return [Object.fromEntries(entries), `key ${from} renamed to ${brief(to)}`];
}

/** Each edit: how often it is tried, where it fits, and the new value with any words for it. */
const EDITS = [
  [4, isMember, () => [undefined, 'dropped']],
  [2, isList, ({ value }, { random }) => [value.slice(0, random.below(value.length))]],
  [
    2,
    isList,
    ({ value }, { random }) => {
      const index = random.below(value.length);
      return [[...value, value[index]], `item ${index} repeated`];
    },
  ],
  [2, (place) => isList(place) || isTable(place), (it, { random }) => swapped(it.value, random)],
  [1, isTable, renamedKey],
  [4, isNumber, (_, { random }) => [random.pick(EXTREMES)]],
  [2, isNumber, ({ value }, { random }) => [value + random.pick([-2, -1, 1, 2, value])]],
  [1, isNumber, (place, tools) => [relative(place, tools)]],
  [6, isText, (place, tools) => [relative(place, tools)]],
  [1, isText, ({ value }, { random }) => [random.pick([...ODD_NAMES, `${value}1`, 'Z99', '9999'])]],
  [1, ({ value }) => typeof value === 'boolean', ({ value }) => [!value]],
  [
    3,
    ({ value, path }) => typeof value === 'object' && path.length > 0,
    (p, t) => [relative(p, t)],
  ],
  [2, isMember, (_, { random }) => [random.pick(WRONG_TYPES)]],
  [3, isDrawing, ({ value }, { random }) => redrawn(value, random)],
  [1, () => true, (_, { junk }) => [junk]],
].flatMap(([weight, fits, change]) => Array(weight).fill({ fits, change }));

/** Draws by section and then by shape, so that a large table does not crowd out a small field. */
function drawPlace(places, random) {
  const among = (some, keyOf) => {
    const key = random.pick([...new Set(some.map(keyOf))]);
    return some.filter((place) => keyOf(place) === key);
  };
  const depth = random.below(3);
  const section = among(places, ({ shape }) => shape.split('/', depth + 1).join('/'));
  return random.pick(among(section, ({ shape }) => shape));
}

function edit(document, { seed, junk }, donated) {
  const random = createRandom(seed);
  const places = placesIn(document);
  const { fits, change } = random.pick(EDITS.filter((it) => places.some(it.fits)));
  const place = drawPlace(places.filter(fits), random);
  const [value, words] = change(place, { random, junk, known: [...places, ...donated] });
  const what = words ?? `${brief(valueAt(document, place.path), 60)} → ${brief(value)}`;
  return {
    value: withValue(document, place.path, value),
    note: `${pointerOf(place.path) || 'the whole'}: ${what}`,
  };
}

const edits = fc.record({ seed: fc.integer(), junk: fc.jsonValue({ maxDepth: 2 }) });

/**
 * A valid document with up to three edits, as `{ value, note }`. `donors` are other valid documents,
 * whose parts may be grafted in.
 */
export function mutationsOf(document, donors = []) {
  const donated = donors.flatMap(placesIn);
  const some = (maxLength) => fc.array(edits, { minLength: 1, maxLength });
  return fc.oneof(some(1), some(1), some(3)).map((chosen) => {
    const notes = [];
    const value = chosen.reduce((current, choice) => {
      const result = edit(current, choice, donated);
      notes.push(result.note);
      return result.value;
    }, document);
    return { value, note: notes.join('; ') };
  });
}

/** Valid text with a stretch cut out, repeated or overwritten, or with its end lost. */
export function damageTo(text) {
  const scraps = fc.oneof(fc.constantFrom(...'{}[]",:\\\n\0'), fc.string({ unit: 'binary' }));
  const stretches = fc.tuple(fc.nat(text.length), fc.nat(40), fc.nat(3), scraps);
  return stretches.map(([start, length, kind, scrap]) => {
    const [before, after] = [text.slice(0, start), text.slice(start + length)];
    return [
      { value: before, note: `cut short at ${start}` },
      { value: before + after, note: `${length} characters lost at ${start}` },
      { value: text.slice(0, start + length) + text.slice(start), note: `a stutter at ${start}` },
      { value: before + scrap + text.slice(start + 1), note: `${brief(scrap)} put at ${start}` },
    ][kind];
  });
}

/** Any value of JavaScript, as `{ value, note }`. */
export const junk = fc
  .anything({
    maxDepth: 2,
    ...{ withBigInt: true, withDate: true, withMap: true, withSet: true, withTypedArray: true },
    ...{ withNullPrototype: true, withSparseArray: true, withBoxedValues: true },
  })
  .map((value) => ({ value, note: `junk: ${fc.stringify(value).slice(0, 120)}` }));
