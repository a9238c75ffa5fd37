import { describe, expect, test } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import {
  hexsideCodec,
  labelCodec,
  letteredLabels,
  numericLabels,
  paddedLabels,
  rectangle,
} from '../../src/hex/index.js';

const problem = (codec, input) => codec.decode(input).left[0].message;

describe.each([
  {
    name: 'numeric',
    labelling: numericLabels,
    printed: [
      ['0101', 1, 1],
      ['0605', 6, 5],
      ['1299', 12, 99],
    ],
    strangers: ['', '605', '06050', '06 05', '-605', '6.05', '06o5', 'B2'],
  },
  {
    name: 'padded',
    labelling: paddedLabels(3),
    printed: [
      ['001001', 1, 1],
      ['106005', 106, 5],
    ],
    strangers: ['', '0605', '1060050', '-06005'],
  },
  {
    name: 'lettered',
    labelling: letteredLabels,
    printed: [
      ['A1', 1, 1],
      ['B2', 2, 2],
      ['Z10', 10, 26],
      ['AA1', 1, 27],
      ['DD17', 17, 30],
      ['AAA3', 3, 53],
    ],
    strangers: ['', 'B', '17', 'AB1', '2B', 'B2B', 'B--2', 'B2.5', 'É2', `B${'9'.repeat(30)}`],
  },
])('$name labels', ({ labelling, printed, strangers }) => {
  test.each(printed)('%s is column %i, row %i', (label, column, row) => {
    expect(labelling.format({ column, row })).toBe(label);
    expect(labelling.parse(` ${label.toLowerCase()}\t`)).toEqual({ column, row });
  });

  test('every hex of a large map is read back as it was printed', () => {
    const offsets = rectangle(99, 99);
    expect(offsets.map((offset) => labelling.parse(labelling.format(offset)))).toEqual(offsets);
  });

  test.each(strangers)('%j is no label', (text) => {
    expect(labelling.parse(text)).toBeNull();
  });
});

describe('the codec of a label', () => {
  test.each(['dd17', ' Dd 17 ', 'DD-17', 'DD017'])('puts %j in its printed form', (typed) => {
    expect(orThrow(labelCodec(letteredLabels).decode(typed))).toBe('DD17');
  });

  test('gives an example of what it wants', () => {
    expect(problem(labelCodec(numericLabels), 605)).toBe(
      'expected a hex label such as "0605", but found 605.',
    );
    expect(problem(labelCodec(letteredLabels), '0605')).toBe(
      'expected a hex label such as "E6", but found "0605".',
    );
  });
});

describe('the codec of a hexside', () => {
  const numeric = hexsideCodec(numericLabels);

  test.each(['0208|0209', '0209|0208', '0208-0209', ' 0209 – 0208 '])('tidies %j', (typed) => {
    expect(orThrow(numeric.decode(typed))).toBe('0208|0209');
  });

  test('allows a dash within a label if a bar parts the two', () => {
    expect(orThrow(hexsideCodec(letteredLabels).decode('b-3 | b-2'))).toBe('B2|B3');
  });

  test.each(['0208', '0208|', '0208|0209|0210', '0208|B2', '0208 0209', 208])(
    'refuses %j with an example',
    (typed) => expect(problem(numeric, typed)).toContain('a hexside such as "0605|0606"'),
  );
});
