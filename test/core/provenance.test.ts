import { expect, test } from 'vitest';
import { defineRuleset, orThrow } from '../../src/core/index.js';
import { stillInUse } from '../../src/core/provenance.js';
import { opening } from './games.js';
import { skirmish, skirmishDefinition } from './skirmish.js';

const DEFAULTS = { card: { foot: { move: 2, cost: 1 }, odds: { '1/2': 3 } }, rivers: ['a'] };
const [FOOT, ODDS, RIVERS] = ['/card/foot', '/card/odds/1~12', '/rivers'];
const NOTES = [FOOT, ODDS, RIVERS].map((path) => ({ path, status: 'reconstructed', note: path }));

const noted = (options) => stillInUse(NOTES, DEFAULTS, options).map(({ path }) => path);

test.each([
  ['no options', {}],
  ['an empty patch', { card: { foot: {} } }],
  ['a patch of other data', { card: { guns: { move: 1 } } }],
  ['a patch of part of the data', { card: { foot: { move: 3 } } }],
])('a note stands with %s', (_name, options) => {
  expect(noted(options)).toEqual([FOOT, ODDS, RIVERS]);
});

test.each([
  ['replaced cell by cell', { card: { foot: { move: 3, cost: 2 } } }, [ODDS, RIVERS]],
  ['replaced in another letter case', { card: { Foot: { MOVE: 3, cost: 2 } } }, [ODDS, RIVERS]],
  ['replaced under a key with a slash', { card: { odds: { '1/2': 4 } } }, [FOOT, RIVERS]],
  ['a list that is replaced', { rivers: [] }, [FOOT, ODDS]],
  ['removed', { card: { foot: null } }, [ODDS, RIVERS]],
])('a note goes when its data is %s', (_name, options, remaining) => {
  expect(noted(options)).toEqual(remaining);
});

test('a ruleset reports the doubtful data that a game uses, and none by default', () => {
  const corrected = orThrow(skirmish.setup({ table: { volley: { hitOn: 4 } } }, 1));
  expect(skirmish.provenance(opening())).toMatchObject([{ path: '/table/volley/hitOn' }]);
  expect(skirmish.provenance(corrected)).toEqual([]);
  const byTheBook = defineRuleset({ ...skirmishDefinition, provenance: undefined });
  expect(byTheBook.provenance(opening())).toEqual([]);
});
