import * as c from '../core/codec/index.js';
import type { Labelling } from './labels.js';

function tidy(labelling: Labelling, label: string): string | null {
  const offset = labelling.parse(label);
  return offset ? labelling.format(offset) : null;
}

const example = (labelling: Labelling, row: number): string => labelling.format({ column: 6, row });

/** A hex label, which it puts in its printed form. Whether a board has the hex is another matter. */
export function labelCodec(labelling: Labelling): c.Codec<string> {
  const name = `a hex label such as "${example(labelling, 5)}"`;
  const { pattern = '.+' } = labelling;
  return c.formatted(name, (label) => tidy(labelling, label), { pattern: `^(${pattern})$` });
}

/** A hexside, written as two labels with `|` or a dash between them. It gives the `|` form. */
export function hexsideCodec(labelling: Labelling): c.Codec<string> {
  const name = `a hexside such as "${example(labelling, 5)}|${example(labelling, 6)}"`;
  const { pattern = '.+' } = labelling;
  return c.formatted(
    name,
    (text) => {
      const labels = text
        .split(text.includes('|') ? '|' : /[-–]/)
        .map((part) => tidy(labelling, part));
      return labels.length === 2 && !labels.includes(null) ? labels.sort().join('|') : null;
    },
    { pattern: `^(${pattern})[|–-](${pattern})$` },
  );
}
