import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { isRight } from 'fp-ts/lib/Either.js';
import { createReadStream } from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { decodeText } from '../../core/text.js';
import { refuseFile } from '../files.js';
import { refuseRows } from './row.js';

/** One line of a file. */
export interface Line {
  /** Counting from 1. */
  readonly number: number;
  /** With its line break, which only the last line can lack. */
  readonly text: string;
}

/** Options at their limit, with every character escaped, and room to spare. */
export const LONGEST_ROW = 4 * LIMITS.optionsBytes;

const LINE_FEED = 0x0a;
const LONGEST_CHARACTER = 4;

/** A file in blocks of whole lines. One that an editor has saved as UTF-16 is a single block. */
async function* blocksOf(path: string): AsyncGenerator<Buffer> {
  let rest: Buffer[] = [];
  let [length, isWide] = [0, undefined as boolean | undefined];
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      isWide ??= (getBOMEncoding(chunk) ?? 'utf-8') !== 'utf-8';
      const end = isWide ? 0 : chunk.lastIndexOf(LINE_FEED) + 1;
      if (end > 0) {
        yield Buffer.concat([...rest, chunk.subarray(0, end)]);
        [rest, length] = [[], 0];
      }
      rest.push(chunk.subarray(end));
      length += chunk.length - end;
      if (length <= LONGEST_ROW) continue;
      if (isWide) refuseRows(path, 'is too large to be read as UTF-16: save it as UTF-8.');
      refuseRows(path, 'has a line that is too long to be a row.');
    }
  } catch (error) {
    refuseFile('read', path, error);
  }
  if (length > 0) yield Buffer.concat(rest);
}

/** The text of a block. The last may have been cut inside a character, which is then a stand-in. */
function textOf(block: Buffer): string | null {
  const mostCut = block.at(-1) === LINE_FEED ? 0 : LONGEST_CHARACTER - 1;
  for (let cut = 0; cut <= mostCut; cut++) {
    const text = decodeText(block.subarray(0, block.length - cut));
    if (isRight(text)) return cut === 0 ? text.right : `${text.right}\uFFFD`;
  }
  return null;
}

/** How many lines of a block come before the first that is not text. */
function soundLinesIn(block: Buffer): number {
  for (let [lines, start] = [0, 0]; ; lines++) {
    const end = block.indexOf(LINE_FEED, start) + 1;
    if (end === 0 || textOf(block.subarray(start, end)) === null) return lines;
    start = end;
  }
}

/** The lines of a file, as many at a time as one read brings. A refusal is thrown. */
export async function* linesOf(path: string): AsyncGenerator<Line[]> {
  let number = 0;
  for await (const block of blocksOf(path)) {
    const texts = textOf(block)?.split(/(?<=\n)/);
    if (!texts) {
      const place = `line ${number + soundLinesIn(block) + 1}`;
      refuseRows(path, `cannot be read: ${place} is not UTF-8. Mend it, or save it as UTF-8.`);
    }
    yield texts.map((text) => ({ number: ++number, text }));
  }
}
