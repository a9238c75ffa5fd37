import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dieSize } from '../../src/core/dice/ladder.js';
import { codec as c, drawingCodec, signsOf, squareCodec } from '../../src/core/index.js';
import { hexsideCodec, labelCodec } from '../../src/hex/codecs.js';
import { letteredLabels, numericLabels } from '../../src/hex/labels.js';
import { isAccepted } from './checks.js';
import { damageTo, junk, mutationsOf } from './mutations.js';

const drawing = drawingCodec({ knows: (sign) => /^([.i]|w\d)$/.test(sign), summary: '. i W4' });
const BOARD = ['. . W4 i', 'I W2 . .', '. . .  .'];
const read = (codec, input) => c.decode(codec, input, 'invalid-options');

it.each([
  ['numbered hex', labelCodec(numericLabels), '0605'],
  ['lettered hex', labelCodec(letteredLabels), 'DD17'],
  ['numbered hexside', hexsideCodec(numericLabels), '0605|0606'],
  ['lettered hexside', hexsideCodec(letteredLabels), 'B2-C2'],
  ['square', squareCodec, 'C7'],
  ['die', dieSize, 'D12+1'],
  ['drawing', drawing, BOARD],
  ['drawing in one text', drawing, BOARD.join('\r\n')],
  ['patch', c.jsonObject, { units: { pike: { strength: [1, 2.5] } }, name: 'x' }],
])(
  'a damaged %s is refused clearly, or is read in a form that reads as itself',
  (_, codec, valid) => {
    const damaged = typeof valid === 'string' ? damageTo(valid) : mutationsOf(valid);
    const property = fc.property(fc.oneof(damaged, damaged, junk), ({ value }) => {
      const result = read(codec, value);
      if (!isAccepted(result)) return;
      expect(read(codec, JSON.parse(JSON.stringify(result.right)))).toEqual(result);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  },
);

describe('a drawing', () => {
  it.each([
    ['tabs', (line) => line.replaceAll(' ', '\t')],
    ['no-break spaces', (line) => line.replaceAll(' ', '\u00a0')],
    ['an indent and trailing spaces', (line) => `  ${line} \t\r`],
  ])('may have %s', (_, retyped) => {
    expect(signsOf(read(drawing, BOARD.map(retyped)).right)).toEqual(signsOf(BOARD));
  });

  it.each([
    ['. İ', 'in B1. Retype it: it has the character U+0307.'],
    ['. \u200b.', 'in B1. Retype it: it has the character U+200B.'],
    ['..i.', 'Put only spaces between'],
    ['., ., i', 'Put only spaces between'],
    ['. .\n.', 'row 2 has 1 cell, but row 1 has 2.'],
  ])('%j is refused with the cause', (text, cause) => {
    expect(read(drawing, text).left.message).toContain(cause);
  });
});
