import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/core/codec/codec.js';
import { codec as c, orThrow } from '../../src/core/index.js';
import { refusalOf } from './games.js';

const accepted = (codec, input) => orThrow(decode(codec, input, 'invalid-options'));
const refused = (codec, input) => refusalOf(decode(codec, input, 'invalid-options'));
const problem = (codec, input) => refused(codec, input).details.problem;

const period = c.oneOf('period', ['basic', 'modern', 'pike-and-shot']);
const army = c.object({
  period,
  turnLimit: c.optional(c.integer(1, 99)),
  units: c.optional(c.array(c.object({ id: c.text }))),
});

describe('numbers', () => {
  test.each([
    [NaN, 'NaN'],
    [Infinity, 'Infinity'],
    [-1, '-1'],
    [7, '7'],
    ['3', '"3"'],
    [3n, 'a bigint'],
    [null, 'null'],
    [undefined, 'nothing'],
    [[3], 'a list of 1'],
    [{}, 'an object'],
  ])('%s is not from 0 to 6', (input, found) => {
    const ending = `number from 0 to 6, but found ${found}.`;
    expect(problem(c.integer(0, 6), input)).toBe(`expected a whole ${ending}`);
    expect(problem(c.number(0, 6), input)).toBe(`expected a ${ending}`);
  });

  test('both ends of the range are in it, and a fraction is not whole', () => {
    expect(accepted(c.array(c.integer(1, 6)), [1, 6])).toEqual([1, 6]);
    expect(accepted(c.number(), 0.5)).toBe(0.5);
    expect(problem(c.integer(), 0.5)).toContain('a whole number');
  });

  test('-0 becomes 0, as it would in JSON', () => {
    expect(accepted(c.integer(), -0)).toBe(0);
    expect(accepted(c.number(), -0)).toBe(0);
    expect(accepted(c.jsonObject, { a: [-0] }).a[0]).toBe(0);
  });
});

describe('text and names', () => {
  test("a user's text is kept as it is, from 1 to 200 characters", () => {
    expect(accepted(c.text, ' <Old Guard> ')).toBe(' <Old Guard> ');
    expect(accepted(c.text, 'x'.repeat(200))).toHaveLength(200);
    expect(problem(c.text, '')).toContain('1 to 200 characters');
    expect(problem(c.text, 'x'.repeat(201))).toContain('1 to 200 characters');
  });

  test('a built-in name may have any letter case and stray spaces', () => {
    expect(accepted(period, ' Pike-And-SHOT\t')).toBe('pike-and-shot');
    expect(accepted(c.oneOf('die', ['D12+1']), 'd12+1')).toBe('D12+1');
  });

  test('a near miss gets a suggestion, and a far one the list', () => {
    expect(problem(period, 'Modren')).toBe('unknown period "Modren". Did you mean "modern"?');
    expect(problem(period, 'future')).toBe(
      'unknown period "future". Expected one of: basic, modern, pike-and-shot.',
    );
  });

  test('a far name gets no suggestion, however many the names', () => {
    const others = Array.from({ length: 40 }, (_, index) => `reserve-army-${index}`);
    const troops = c.oneOf('troop type', ['infantry', ...others]);
    expect(problem(troops, 'engineers')).toBe('unknown troop type "engineers".');
    expect(problem(troops, 'infnatry')).toContain('Did you mean "infantry"?');
    expect(problem(c.oneOf('key', ['at', 'to']), 'up')).toContain('Expected one of: at, to.');
  });

  test('a message stays short, whatever the input and however many the names', () => {
    const names = Array.from({ length: 500 }, (_, index) => `name-${index}`);
    expect(problem(c.oneOf('name', names), 'x'.repeat(100_000)).length).toBeLessThan(100);
  });

  test('formatted text is tidied or refused', () => {
    const die = c.formatted('a die', (text) => (/^d\d+$/i.test(text) ? text.toLowerCase() : null));
    expect(accepted(die, 'D8')).toBe('d8');
    expect(problem(die, 8)).toBe('expected a die, but found 8.');
  });
});

describe('objects', () => {
  test('a refusal says where and what was expected', () => {
    expect(refused(army, { period: 'basic', units: [{ id: 'a' }, {}] })).toEqual({
      code: 'invalid-options',
      message:
        'Invalid options at /units/1/id: expected text of 1 to 200 characters, but found nothing.',
      details: {
        path: '/units/1/id',
        problem: 'expected text of 1 to 200 characters, but found nothing.',
      },
    });
  });

  test('the place is a JSON Pointer, with its escapes', () => {
    expect(refused(c.record(c.text, c.boolean), { 'a/b~c': 1 }).details.path).toBe('/a~1b~0c');
  });

  test.each(['turnlimit', 'turn_limit', 'TURNLIMIT', 'turnLimt'])(
    'the unknown key %s is refused with a suggestion',
    (key) => {
      expect(problem(army, { period: 'basic', [key]: 5 })).toBe(
        `unknown key "${key}". Did you mean "turnLimit"?`,
      );
    },
  );

  test('an optional member that is null or undefined is left out', () => {
    const input = { period: 'basic', turnLimit: null, units: undefined };
    expect(accepted(army, input)).toStrictEqual({ period: 'basic' });
  });

  test.each([
    ['a Map', new Map([['a', true]])],
    ['a Set', new Set(['a'])],
    ['a Promise', Promise.resolve({ a: true })],
    ['a Date', new Date(0)],
  ])('%s is refused, not read as an empty object', (found, input) => {
    const expected = `expected an object, but found ${found}.`;
    expect(problem(c.object({ a: c.optional(c.boolean) }), input)).toBe(expected);
    expect(problem(c.record(c.text, c.boolean), input)).toBe(expected);
    expect(problem(c.jsonObject, { deep: [input] })).toBe(expected);
  });

  test('an object without a prototype is an object', () => {
    const input = Object.assign(Object.create(null), { period: 'basic' });
    expect(accepted(army, input)).toStrictEqual({ period: 'basic' });
  });

  test('each wants every one of its keys', () => {
    expect(refused(c.each(['red', 'blue'], c.integer()), { red: 1 }).details.path).toBe('/blue');
  });

  test('a variant is chosen by its tag, and has its own keys only', () => {
    const action = c.variants('type', { move: { to: c.text }, pass: {} });
    expect(accepted(action, { type: 'MOVE', to: 'B2' })).toEqual({ type: 'move', to: 'B2' });
    expect(problem(action, { type: 'pass', to: 'B2' })).toContain('unknown key "to"');
    expect(problem(action, { type: 'mvoe' })).toContain('Did you mean "move"?');
    expect(refused(action, {}).details.path).toBe('/type');
  });

  test('a table tidies its keys, and refuses two spellings of one', () => {
    const table = c.record(period, c.integer());
    expect(accepted(table, { Basic: 1, modern: undefined })).toStrictEqual({ basic: 1 });
    expect(problem(table, { Basic: 1, basic: 2 })).toBe('"basic" is given twice.');
  });

  test.each(['__proto__', 'constructor', 'toString'])('%s gets through nowhere', (key) => {
    const input = JSON.parse(`{ "${key}": { "period": "basic" } }`);
    expect(problem(army, input)).toContain(`unknown key "${key}"`);
    expect(problem(c.record(c.text, army), input)).toBe(`"${key}" is a reserved name.`);
    expect(problem(c.jsonObject, { deep: [input] })).toBe(`"${key}" is a reserved name.`);
    expect(problem(c.variants('type', { pass: {} }), { type: key })).toContain('unknown type');
  });
});

describe('lists and further conditions', () => {
  test('a list has a range of lengths, and no holes', () => {
    expect(problem(c.array(c.boolean, 1, 2), [])).toBe(
      'expected a list of 1 to 2 items, but found a list of 0.',
    );
    expect(problem(c.array(c.boolean), Array(40_001))).toContain('0 to 40000 items');
    expect(refused(c.array(c.boolean), Array(1)).details.path).toBe('/0');
  });

  test('nullable takes null, but not a missing value', () => {
    expect(accepted(c.nullable(c.text), null)).toBeNull();
    expect(problem(c.nullable(c.text), undefined)).toContain('found nothing');
  });

  test('refine sees the tidied value, and only a valid one', () => {
    const old = c.refine(period, (name) => (name.startsWith('mod') ? 'it is too late.' : null));
    expect(accepted(old, 'BASIC')).toBe('basic');
    expect(problem(old, 'MODERN')).toBe('it is too late.');
    expect(problem(old, 5)).toContain('but found 5');
  });
});

describe('any JSON object', () => {
  const nested = (depth) => JSON.parse(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`);

  test('may be nested 64 deep, and no more', () => {
    expect(accepted(c.jsonObject, nested(64))).toEqual(nested(64));
    expect(problem(c.jsonObject, nested(65))).toBe('nested more than 64 deep.');
  });

  test('cannot contain itself', () => {
    const loop = { items: [] };
    loop.items.push(loop);
    expect(problem(c.jsonObject, loop)).toBe('nested more than 64 deep.');
  });

  test('comes out as a copy that survives JSON, or is refused', () => {
    const property = fc.property(fc.object({ withBigInt: true, withDate: true }), (input) => {
      const result = c.jsonObject.decode(input);
      if (result._tag === 'Left') return;
      expect(result.right).not.toBe(input);
      expect(result.right).toStrictEqual(JSON.parse(JSON.stringify(input)));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
