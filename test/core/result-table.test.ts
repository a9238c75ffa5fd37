import { expect, test } from 'vitest';
import { codec as c, codesIn, matrixCodec, resultCodes } from '../../src/core/index.js';
import { bandsCodec, inBand } from '../../src/core/combat/result-tables.js';

const result = resultCodes('a result', /^[AD][E4]$/);

test('a cell is split into its codes, and any dash has none', () => {
  expect(codesIn('A4/DE')).toEqual(['A4', 'DE']);
  expect(['-', '–', '—', ''].flatMap(codesIn)).toEqual([]);
});

test('a cell is read as people type it, and refused for an unknown code', () => {
  expect([' a4 de', 'A4 / DE', '—'].map((text) => result.decode(text).right)).toEqual([
    'A4/DE',
    'A4/DE',
    '-',
  ]);
  expect(result.decode('A4/DX').left).toBeDefined();
});

test('a matrix may lack rows, but not all of them, and no cell of a row', () => {
  const matrix = matrixCodec(c.oneOf('tactic', ['charge', 'feint']), ['stand', 'flee'], result);
  const row = { stand: 'AE', flee: '-' };
  expect(matrix.decode({ charge: row }).right).toEqual({ charge: row });
  for (const table of [{}, { charge: { stand: 'AE' } }, { dance: row }]) {
    expect(matrix.decode(table).left).toBeDefined();
  }
});

test('a value falls in the last band that starts at or below it', () => {
  const bands = bandsCodec(c.text).decode({ ' 10': 'many', '04': 'some', 1: 'few' }).right;
  expect([0, 1, 3, 4, 9, 10, 99].map((value) => inBand(bands, value))).toEqual([
    undefined,
    'few',
    'few',
    'some',
    'some',
    'many',
    'many',
  ]);
  expect(bandsCodec(c.text).decode({ '4-6': 'some' }).left).toBeDefined();
});
