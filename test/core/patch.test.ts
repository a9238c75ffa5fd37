import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codec as c, orThrow, overlayOptions, patchTable } from '../../src/core/index.js';
import { refusalOf } from './games.js';
import { TABLE, tableCodec } from './skirmish-model.js';
import { skirmish } from './skirmish.js';

const patched = (table, changes) => orThrow(patchTable(c.jsonObject, table, changes, '/table'));

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** The pseudocode of RFC 7386. */
function mergePatch(target, patch) {
  if (!isObject(patch)) return patch;
  const result = isObject(target) ? { ...target } : {};
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete result[name];
    else result[name] = mergePatch(result[name], value);
  }
  return result;
}

describe('a merge patch', () => {
  test('merges objects, replaces lists, and removes with null', () => {
    const table = { foot: { move: 2, cost: 1 }, rivers: ['a', 'b'], guns: { move: 1 } };
    expect(patched(table, { foot: { move: 3 }, rivers: ['c'], guns: null })).toEqual({
      foot: { move: 3, cost: 1 },
      rivers: ['c'],
    });
  });

  test('follows RFC 7386, and changes neither argument', () => {
    const object = fc.object({
      key: fc.constantFrom('a', 'b', 'c'),
      values: [fc.constant(null), fc.nat(3)],
      maxDepth: 3,
    });
    const property = fc.property(object, object, (table, changes) => {
      const before = JSON.stringify([table, changes]);
      expect(patched(table, changes)).toEqual(mergePatch(table, changes));
      expect(JSON.stringify([table, changes])).toBe(before);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('finds the keys of the table in any letter case', () => {
    expect(patched({ foot: { hitOn: 5 }, guns: 1 }, { ' FOOT': { hiton: 4 }, Guns: null })).toEqual(
      {
        foot: { hitOn: 4 },
      },
    );
  });

  test('that is absent gives a copy of the table', () => {
    expect(patched(TABLE, undefined)).toEqual(TABLE);
    expect(patched(TABLE, undefined).volley).not.toBe(TABLE.volley);
  });

  test.each([
    [{ volley: { hitOn: 7 } }, 'at /table/volley/hitOn: expected a whole number from 1 to 6'],
    [{ volley: { dise: 2 } }, 'at /table/volley: unknown key "dise". Did you mean "dice"?'],
    [{ melee: null }, 'at /table/melee: expected an object, but found nothing.'],
    [JSON.parse('{"__proto__": {"dice": 1}}'), 'at /table: unknown key "__proto__".'],
  ])('%j is refused for what it makes of the table', (changes, message) => {
    expect(refusalOf(patchTable(tableCodec, TABLE, changes, '/table')).message).toContain(message);
  });
});

describe('options laid over a scenario', () => {
  const { options } = skirmish.scenarios['last-stand'];

  test('change only what they name', () => {
    const before = structuredClone(options);
    const changes = { turnLimit: undefined, position: { strength: { blue: 1 } } };
    expect(overlayOptions(options, changes)).toEqual({
      ...before,
      position: { ...before.position, strength: { red: 6, blue: 1 } },
    });
    expect(options).toEqual(before);
  });

  test("keep a null, so that it still removes a key of the ruleset's defaults", () => {
    const { table } = overlayOptions({ table: { guns: { move: 2 } } }, { table: { guns: null } });
    expect(patched({ foot: 1, guns: { move: 1 } }, table)).toEqual({ foot: 1 });
  });

  test("undo a scenario's choices with null", () => {
    const changes = { turnLimit: null, position: null, optionalRules: { Rain: null } };
    expect(skirmish.setup(overlayOptions(options, changes), 1)).toEqual(skirmish.setup({}, 1));
  });
});
