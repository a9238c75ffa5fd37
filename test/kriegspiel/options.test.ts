import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  attack,
  battle,
  codeOf,
  combat,
  endPhase,
  game,
  listed,
  move,
  position,
  positionOptions,
  previewOf,
  refusalOf,
  rule,
  rules,
  seen,
  setupRefusal,
  survivors,
} from './positions.js';

describe('choosing optional rules', () => {
  it.each([
    ['fixed-deployment', 'full-deployment'],
    ['deployment-challenge', 'solitaire-deployment'],
    ['turn-limit', 'specific-objectives'],
    ['turn-limit', 'specific-territory'],
    ['specific-objectives', 'specific-territory'],
  ])('§2 %s and %s are refused together, by name', (...ids) => {
    const { code, details } = setupRefusal(rules(...ids));
    expect([code, details.rules.toSorted()]).toEqual(['conflicting-rules', ids.toSorted()]);
  });

  it.each(['field-artillery', 'amphibious-units'])('§2 %s needs units that Game I lacks', (id) => {
    expect(setupRefusal(rules(id))).toMatchObject({
      code: 'missing-rule',
      details: { rule: id, needsOneOf: ['additional-units'] },
    });
    expect(setupRefusal(rules(id, 'additional-units'))).toBeUndefined();
  });

  it('a misspelt rule or parameter is refused, with the nearest name', () => {
    expect(setupRefusal(rules('wether')).message).toContain('"weather"');
    expect(setupRefusal(rule('stacking', { limt: 2 })).message).toContain('"limit"');
  });

  it('an option that another would leave without effect is refused', () => {
    expect(setupRefusal({ ...rules('map-challenge'), join: { red: 'west' } }).message).toContain(
      '"map-challenge"',
    );
    expect(setupRefusal(positionOptions({}, rules('corps-deployment'))).message).toContain(
      '"position"',
    );
  });

  it('every optional rule is in some scenario', () => {
    const used = Object.values(kriegspiel.scenarios).flatMap(({ options }) =>
      Object.keys(options.optionalRules ?? {}),
    );
    expect(kriegspiel.optionalRules.map(({ id }) => id).filter((id) => !used.includes(id))).toEqual(
      [],
    );
  });
});

describe('changing a table', () => {
  const DUEL = { R5: 'E9', B14: 'E10' };

  it('one cell of Table 4', () => {
    const state = combat(DUEL, {
      combat: { table: { '1:1': { blitzkrieg: { standfast: 'de' } } } },
    });
    expect(survivors(after(state, battle(['R5'], ['E10'], 'blitzkrieg', 'standfast')))).toEqual([
      'R5',
    ]);
    expect(
      survivors(after(state, battle(['R5'], ['E10'], 'blitzkrieg', 'abandon-position'))),
    ).toEqual([]);
  });

  it('a further odds column, with the tactics that it has', () => {
    const row = {
      'abandon-position': 'DE',
      'fighting-retreat': 'DE',
      standfast: 'DE',
      'hold-at-all-cost': 'DE',
    };
    const state = combat(
      { R5: { at: 'E9', cf: 15 }, B14: 'E10' },
      { combat: { table: { '5:1': { blitzkrieg: row } } } },
    );
    expect(previewOf(state, attack(['R5'], ['E10']))).toMatchObject({
      odds: '5:1',
      results: { blitzkrieg: row },
    });
    expect(listed(after(state, attack(['R5'], ['E10'])), 'choose-tactic')).toHaveLength(1 + 4);
  });

  it('a result that is no result is refused, with its place', () => {
    const { message } = setupRefusal({
      combat: { table: { '1:1': { blitzkrieg: { standfast: 'XX' } } } },
    });
    expect(message).toContain('/combat/table/1:1/blitzkrieg/standfast');
  });

  it('a chit, and the terrain that a type may enter', () => {
    const state = position(
      { R1: 'E9' },
      {
        orderOfBattle: { R1: { mf: 1 } },
        figures: { prohibited: { woods: [] } },
        terrain: { woods: ['E10'] },
      },
    );
    expect([codeOf(state, move('R1', 'E10')), codeOf(state, move('R1', 'E11'))]).toEqual([
      undefined,
      'too-far',
    ]);
  });

  it('the forces', () => {
    expect(
      refusalOf(game({ forces: { red: { corps: ['IV'], starting: 3 } } }), endPhase()).details,
    ).toEqual({ count: 3 });
    expect(setupRefusal({ forces: { red: { starting: 22 } } }).message).toContain('only 21 units');
  });

  it.each(['fixed-deployment', 'full-deployment'])(
    'but not the picks, which %s has none of',
    (id) => {
      expect(
        setupRefusal({ ...rule(id, true), forces: { red: { starting: 9 } } }).message,
      ).toContain('/forces/red/starting: it would have no effect');
    },
  );

  it("an optional rule's table", () => {
    const state = position(
      { R5: 'E9' },
      { ...rule('terrain-effects', { sixths: { woods: 24 } }), terrain: { woods: ['E10'] } },
    );
    expect(previewOf(state, move('R5', 'E10')).cost).toBe(4);
  });
});

describe('a position', () => {
  it("takes any forces, with the faction's usual factors by default", () => {
    const state = position({ guard: { player: 'blue', type: 'infantry', at: 'e9' }, r1: 'E12' });
    expect(seen(state).units).toMatchObject([
      { id: 'guard', cf: 3, mf: 4, at: 'E9' },
      { id: 'R1', cf: 8, mf: 6 },
    ]);
  });

  it.each([
    ['needs a player and a type', { guard: 'E9' }],
    ['needs a cf and an mf', { scout: { player: 'red', type: 'reconnaissance' } }],
    ['both on the map and off it', { R1: { at: 'E9', pool: 'reserve' } }],
    ['A8 is not a whole hex', { R1: 'A8' }],
    ['E9 is overstacked', { R1: 'E9', R2: 'E9' }],
    ['cannot be in the woods in E7', { R1: 'E7' }],
    ['past the turn limit', {}, { turn: 61 }],
  ])('is refused with "%s"', (problem, units, settings = {}) => {
    expect(setupRefusal(positionOptions(units, settings)).message).toContain(problem);
  });
});
