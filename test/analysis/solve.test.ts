import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve, solveMatrix } from '../../src/analysis/index.js';
import { orThrow } from '../../src/core/index.js';

const closeTo = (figures) => figures.map((figure) => expect.closeTo(figure, 9));
const dot = (a, b) => a.reduce((sum, figure, index) => sum + figure * b[index], 0);

/** Both mixes are probabilities, and neither side gains by any pure reply. */
function expectEquilibrium(payoffs, { value, rows, columns }) {
  const slack = 1e-8 * Math.max(...payoffs.flat().map(Math.abs));
  for (const mix of [rows, columns]) {
    expect(Math.min(...mix)).toBeGreaterThanOrEqual(0);
    expect(mix.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 8);
  }
  expect(Math.max(...payoffs.map((row) => dot(row, columns)))).toBeLessThanOrEqual(value + slack);
  const replies = columns.map((_, column) =>
    dot(
      payoffs.map((row) => row[column]),
      rows,
    ),
  );
  expect(Math.min(...replies)).toBeGreaterThanOrEqual(value - slack);
}

const expectSolved = ({ payoffs, value, rows, columns }) =>
  expectEquilibrium(payoffs, {
    value,
    rows: Object.values(rows.mix),
    columns: Object.values(columns.mix),
  });

/** Every way to share some men among some fields. */
const shares = (men, fields) =>
  fields === 1
    ? [[men]]
    : [...Array(men + 1).keys()].flatMap((first) =>
        shares(men - first, fields - 1).map((rest) => [first, ...rest]),
      );

/** Colonel Blotto: whoever has more men on more fields wins. */
const blotto = (men, enemies, fields) =>
  shares(men, fields).map((own) =>
    shares(enemies, fields).map((other) =>
      Math.sign(own.reduce((lead, sent, field) => lead + Math.sign(sent - other[field]), 0)),
    ),
  );

const matricesOf = (cell) =>
  fc
    .integer({ min: 1, max: 9 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1 }),
    );

const ROCK_PAPER_SCISSORS = [
  [0, -1, 1],
  [1, 0, -1],
  [-1, 1, 0],
];

describe('solveMatrix', () => {
  it.each([
    [7, 7, 4],
    [8, 8, 4],
    [18, 18, 3],
    [12, 12, 3],
    [5, 5, 5],
    [8, 7, 4],
    [11, 14, 3],
  ])('solves Colonel Blotto with %i men against %i on %i fields', (men, enemies, fields) => {
    const payoffs = blotto(men, enemies, fields);
    const solution = orThrow(solveMatrix(payoffs));
    expectEquilibrium(payoffs, solution);
    expect(Math.sign(solution.value)).toBe(Math.sign(men - enemies));
  });

  it.each([1e6, 1e18, Number.MAX_VALUE])('is not blinded by a penalty of %d', (penalty) => {
    const payoffs = [...ROCK_PAPER_SCISSORS, [5, -penalty, -penalty]];
    expect(orThrow(solveMatrix(payoffs))).toEqual({
      value: 0,
      rows: closeTo([1 / 3, 1 / 3, 1 / 3, 0]),
      columns: closeTo([1 / 3, 1 / 3, 1 / 3]),
    });
  });

  it('is not blinded by a sum that every cell has', () => {
    const { value, rows } = orThrow(
      solveMatrix(ROCK_PAPER_SCISSORS.map((row) => row.map((payoff) => payoff + 1e15 + 1))),
    );
    expect({ value, rows }).toEqual({ value: 1e15 + 1, rows: closeTo([1 / 3, 1 / 3, 1 / 3]) });
  });

  it('keeps a tiny probability on which the value rests', () => {
    const payoffs = [
      [1e30, 0],
      [0, 1],
    ];
    const { value, rows } = orThrow(solveMatrix(payoffs));
    expect([value, rows[0] * 1e30, rows[1]]).toEqual(closeTo([1, 1, 1]));
  });

  it.each([0, -7, 0.1, Number.MIN_VALUE, -Number.MAX_VALUE])('values a constant %d', (payoff) => {
    expect(orThrow(solveMatrix(Array(3).fill([payoff, payoff]))).value).toBe(payoff);
  });

  it('solves a game in which one side has no choice', () => {
    expect(orThrow(solveMatrix([[3, 1, 2]]))).toEqual({ value: 1, rows: [1], columns: [0, 1, 0] });
    expect(orThrow(solveMatrix([[1], [3]]))).toEqual({ value: 3, rows: [0, 1], columns: [1] });
  });

  it('solves any mixture of sizes, and gives the same value with every row doubled', () => {
    const games = fc.oneof(
      matricesOf(fc.constantFrom(-1000, -1, 0, 0.001, 0.5, 1, 100)),
      matricesOf(fc.constantFrom(-1e15, -1e-9, 0, 1, 2, 1e12)),
      matricesOf(fc.double({ min: -1e300, max: 1e300, noNaN: true })),
    );
    fc.assert(
      fc.property(games, (payoffs) => {
        const solution = orThrow(solveMatrix(payoffs));
        expectEquilibrium(payoffs, solution);
        const doubled = [...payoffs, ...payoffs];
        expectEquilibrium(doubled, { ...orThrow(solveMatrix(doubled)), value: solution.value });
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  it('finds the known solution of a symmetric game', () => {
    const payoffs = [
      [0, -0.25, 0.5],
      [0.25, 0, -0.05],
      [-0.5, 0.05, 0],
    ];
    const mix = closeTo([1 / 16, 10 / 16, 5 / 16]);
    expect(orThrow(solveMatrix(payoffs))).toEqual({ value: 0, rows: mix, columns: mix });
  });

  it('prefers the row that also punishes a mistake', () => {
    expect(
      orThrow(
        solveMatrix([
          [0, 0],
          [0, 1],
        ]),
      ).rows,
    ).toEqual([0, 1]);
  });

  it('leaves no pure reply that beats the value, at any scale and with any ties', () => {
    const cells = [fc.integer({ min: -1, max: 1 }), fc.integer({ min: -1000, max: 1000 })];
    const matrices = fc.constantFrom(...cells).chain(matricesOf);
    fc.assert(
      fc.property(matrices, fc.constantFrom(1, 1e-12, 1e12, 1e305), (matrix, scale) => {
        const payoffs = matrix.map((row) => row.map((cell) => cell * scale));
        expectEquilibrium(payoffs, orThrow(solveMatrix(payoffs)));
      }),
      { seed: 8, numRuns: 600 },
    );
  });

  it.each([
    [[[1, 2], [3]], 'row 1 has a length of 2, but row 2 of 1'],
    [[[1, NaN]], 'row 1, column 2 is NaN'],
    [[[1], [-Infinity]], 'row 2, column 1 is -Infinity'],
    [[['1']], 'row 1, column 1 is "1"'],
    [[], 'a list of 1 to 200 rows'],
    [[1, 2], 'row 1 to be a list'],
    [null, 'not null'],
  ])('refuses %j', (matrix, problem) => {
    expect(solveMatrix(matrix).left).toEqual({
      code: 'invalid-matrix',
      message: expect.stringContaining(problem),
    });
  });
});

describe('solving Kriegspiel', () => {
  const tactics = (terms, rest = {}) => solve({ ruleset: 'kriegspiel', terms, ...rest });

  it('§9.3 values Table 4 in factors', () => {
    const solution = orThrow(tactics({ attack: 13, defence: 6 }));
    expect(solution.payoffs).toEqual([
      [0, 0, 2, 2],
      [0, -7, 6, 6],
      [2, 6, -4, 2],
    ]);
    expect(solution.results[2]).toEqual(['A4/DE/AA4', 'DE/AA4', 'A4/AA4', 'A4/DE/AA4']);
    // By hand: this mix gains 0.7 against each of the first three defences, and more against the last.
    expect(Object.values(solution.rows.mix)).toEqual(closeTo([0.45, 0.2, 0.35]));
    expect(solution.value).toBeCloseTo(0.7, 9);
    expectSolved(solution);
  });

  it('solves every column of both tables', () => {
    for (const table of [4, 11]) {
      for (const odds of ['1:4', '1:3', '1:2', '1:1', '2:1', '3:1', '4:1']) {
        const solution = orThrow(tactics({ odds, table, hex: 0.25 }));
        expect(solution.situation).toContain(`Table ${table}`);
        expectSolved(solution);
      }
    }
  });

  it('§23.2 values steps, exchanges and ground on Table 11', () => {
    const { payoff } = orThrow(
      tactics({ odds: '2:1', step: 3, hex: 0.5 }, { scenario: 'winter-war' }),
    );
    expect(payoff.worth).toMatchObject({
      AS: -3,
      DS: 3,
      EX: 0,
      AE: -8,
      DR3: 1.5,
      AR2: -1,
      AA1: 0.5,
    });
  });

  it('changes tables in a scenario whose rules need step losses', () => {
    expect(
      orThrow(tactics({ odds: '1:1', table: 4 }, { scenario: 'winter-war' })).situation,
    ).toContain('Table 4');
    expect(
      orThrow(tactics({ odds: '1:1', table: 11 }, { scenario: 'brinkmanship' })).situation,
    ).toContain('Table 11');
  });

  it('follows a house table and a changed payoff', () => {
    const row = (abandon, rest) => ({
      'abandon-position': abandon,
      'fighting-retreat': rest,
      standfast: rest,
      'hold-at-all-cost': rest,
    });
    const column = {
      'engage-and-hold': row('DE', 'AE'),
      'escalating-assault': null,
      blitzkrieg: row('AE', 'DE'),
    };
    const options = { combat: { table: { '1:1': column } } };
    const { value, rows } = orThrow(tactics({ odds: '1:1', 'worth.de': 10 }, { options }));
    expect(value).toBeCloseTo((10 - 4) / 2, 9);
    expect(rows.mix).toEqual({ 'engage-and-hold': 0.5, blitzkrieg: 0.5 });
  });

  it.each([
    [{ attack: 4 }, 'give the odds'],
    [{ odds: '2-1' }, 'Invalid term "odds": expected odds such as "2:1"'],
    [{ odds: '1:1', table: 5 }, 'expected 4 or 11'],
    [{ odd: '1:1' }, 'Did you mean "odds"?'],
    [{ odds: '1:1', 'worth.EX': 1 }, 'unknown result "EX"'],
    [{ odds: '1:1', 'worth.DE': 'much' }, 'Invalid term "worth.DE"'],
  ])('refuses %j', (terms, problem) => {
    expect(tactics(terms).left).toMatchObject({
      code: 'invalid-question',
      message: expect.stringContaining(problem),
    });
  });
});

describe('solving a joust', () => {
  const joust = (terms, options = {}) => orThrow(solve({ ruleset: 'tournament', terms, options }));

  it('§6 makes a double miss worth the courses after it', () => {
    // Only a sweep by prowess 2 after 6 squares makes 12.
    const options = { figures: { markers: { helm: 0, body: 0, sweep: 4 }, needed: { joust: 12 } } };
    for (const courses of [1, 2, 5]) {
      const { value, rows } = joust({ prowess: 2, opponent: 1, courses }, options);
      // He rides 6 squares by throwing a 6 (5 throws), or a 1 against a 2 (1 throw).
      expect(value).toBeCloseTo(1 - (24 / 30) ** courses, 9);
      expect(rows.mix.sweep).toBe(1);
    }
    const worth = { 'worth.win': 5, 'worth.undecided': -1 };
    expect(joust({ prowess: 2, courses: 1, ...worth }, options).value).toBeCloseTo(
      0.2 * 5 - 0.8,
      9,
    );
  });

  it('is fair between equals, and the same game from either end', () => {
    expect(joust({ prowess: 4, opponent: 4 }).value).toBe(0);
    const solution = joust({ prowess: 4, opponent: 2 });
    expect(solution.value).toBeGreaterThan(0);
    expect(joust({ prowess: 2, opponent: 4 }).value).toBeCloseTo(-solution.value, 8);
    expectSolved(solution);
  });

  it('refuses a prowess that the rules do not allow, and a ruleset without a secret choice', () => {
    expect(solve({ ruleset: 'tournament', terms: { opponent: 7 } }).left.message).toContain(
      'the highest is 6',
    );
    expect(solve({ ruleset: 'arsouf' }).left.message).toContain('no secret choice');
  });
});
