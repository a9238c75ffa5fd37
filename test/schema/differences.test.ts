import { describe, expect, it } from 'vitest';
import { codec as c, orThrow } from '../../src/core/index.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { validatorOf } from './validators.js';

/* Each class of difference that docs/schemas.md lists. */

const { battle, siege } = rulesets;
const validate = validatorOf(battle, 'options');
const verdicts = (options) => ({
  schema: validate(options),
  game: 'right' in battle.setup({ ...options, allowUnused: true }, 1),
});

/** The check of a game whose actions have this codec. */
const validatorFor = (action) => validatorOf({ ...battle, codecs: { action } }, 'action');

it.each([
  ['a name in another case', { period: 'Ancient' }],
  ['a rule in another case', { optionalRules: { 'Forced-Advance': true } }],
  ['a key of a table in another case', { card: { Points: 30 } }],
  ['a label with a stray space', { layout: { hills: [' 0605'] } }],
  ['the removal of a key that cannot be there', { card: { nonsense: null } }],
])('only the schema refuses %s', (_, options) => {
  expect(verdicts(options)).toEqual({ schema: false, game: true });
});

it.each([
  ['a name that another option defines', { armies: { red: 'crusader' } }],
  ['a hex off the board', { layout: { hills: ['9999'] } }],
  ['rules that conflict', { optionalRules: { 'ignore-rivers': true, 'ignore-bridges': true } }],
  ['an incomplete entry', { tiles: { marsh: { terrain: 'woods' } } }],
  ['a reserved key', { card: { armies: { constructor: {} } } }],
])('only the game refuses %s', (_, options) => {
  expect(verdicts(options)).toEqual({ schema: true, game: false });
});

it("only the game refuses a drawing's signs", () => {
  const options = { board: ['? ?', '?'] };
  expect(validatorOf(siege, 'options')(options)).toBe(true);
  expect(siege.setup(options, 1).left.message).toContain('unknown sign');
});

it('only the codec refuses an impossible view', () => {
  const view = battle.view(orThrow(battle.setup({}, 1)), 'red');
  const twice = {
    ...view,
    units: [1, 2].map(() => ({ id: 'a', player: 'red', type: 'infantry', at: '0605' })),
  };
  expect(validatorOf(battle, 'view')(twice)).toBe(true);
  expect(battle.codecs.view.is(twice)).toBe(false);
});

it.each([
  [
    'two keys that differ in case',
    c.record(
      c.formatted('a name', (text) => text.toLowerCase()),
      c.boolean,
    ),
    { a: true, A: true },
  ],
  ['text that is too long by its emoji', c.text, '🎲'.repeat(101)],
])('only the codec refuses %s', (_, codec, value) => {
  expect([validatorFor(codec)(value), codec.is(value)]).toEqual([true, false]);
});

describe('the schema and the game', () => {
  it.each([
    [true, { card: { units: { infantry: { strength: { woods: null } } } } }],
    [true, { period: null, card: null, optionalRules: { stalemate: null, 'forced-advance': {} } }],
    [true, { board: { columns: 13 } }],
    [false, { board: { columns: 14 } }],
    [false, { card: { points: null } }],
    [false, { card: { point: 30 } }],
    [false, { card: { units: { infantry: { strength: { woods: 'two' } } } } }],
    [false, { layout: { hills: ['605'] } }],
    [false, { optionalRules: { 'victory-points': { turns: 0 } } }],
    [false, { optionalRules: { 'forced-advance': { hexes: 2 } } }],
    [false, { turnLimit: 1_000_001 }],
  ])('both say %s to %j', (verdict, options) => {
    expect(verdicts(options)).toEqual({ schema: verdict, game: verdict });
  });

  it('both let an event outgrow the limits on input', () => {
    const event = { type: 'phase-began', turn: 1_000_001, player: 'red', phase: 'movement' };
    expect([validatorOf(battle, 'event')(event), battle.codecs.event.is(event)]).toEqual([
      true,
      true,
    ]);
  });
});

it('a patch may change a table from one kind to another', () => {
  const goal = c.variants('kind', { hold: { turns: c.integer() }, take: { town: c.text } });
  const check = validatorFor(c.patch(goal));
  const patches = [
    { turns: 3 },
    { kind: 'take', town: 'Ulm', turns: null },
    { kind: 'take', turns: 3 },
  ];
  expect(patches.map((patch) => check(patch))).toEqual([true, true, false]);
});

it('a codec that says nothing of itself takes anything, and may be left out if it allows that', () => {
  const anything = c.custom('anything', (right) => ({ _tag: 'Right', right }));
  const check = validatorFor(c.object({ note: anything, changes: c.patch() }));
  expect(
    [{ changes: {} }, { note: [1], changes: { a: [null] } }, { changes: 1 }].map((one) =>
      check(one),
    ),
  ).toEqual([true, true, false]);
});
