import { createReadStream } from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { refuseFile } from '../files.js';
import { fieldsOf, formatOf, refuseRows, type Format } from './formats.js';
import type { Row } from './row.js';

/** One line of a rows file. */
export interface Line {
  /** Counting from 1. */
  readonly number: number;
  readonly text: string;
  /** Only the last line can lack its line break. */
  readonly isEnded: boolean;
}

/** Options at their limit, with every character escaped, and room to spare. */
const LONGEST_LINE = 4 * LIMITS.optionsBytes;

const isInQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

async function* linesOf(path: string, { isTable }: Format): AsyncGenerator<Line> {
  let [text, number, isOpen] = ['', 0, false];
  const line = (isEnded: boolean): Line => ({
    number: ++number,
    text: text.replace(/^\uFEFF/, '').replace(/\r?\n?$/, ''),
    isEnded,
  });
  try {
    for await (const chunk of createReadStream(path, 'utf8') as AsyncIterable<string>) {
      for (const piece of chunk.split(/(?<=\n)/)) {
        text += piece;
        if (isTable && isInQuotes(piece)) isOpen = !isOpen;
        if (isOpen || !piece.endsWith('\n')) continue;
        yield line(true);
        text = '';
      }
      if (text.length > LONGEST_LINE) refuseRows(path, 'has a line that is too long to be a row.');
    }
  } catch (error) {
    refuseFile('read', path, error);
  }
  if (text !== '') yield line(false);
}

/**
 * The lines of a rows file, one at a time, each with its row or else `null`. A byte-order mark,
 * CRLF and blank lines are passed over. A refusal is thrown.
 */
export async function* readRows(path: string): AsyncGenerator<Line & { row: Row | null }> {
  const format = formatOf(path);
  let columns: readonly string[] | null = format.isTable ? null : [];
  for await (const line of linesOf(path, format)) {
    if (line.text.trim() === '') continue;
    if (columns) {
      yield { ...line, row: format.read(line.text, columns) };
      continue;
    }
    columns = fieldsOf(line.text);
    if (!columns.includes('game') || !columns.includes('seed')) {
      const wanted = 'the columns "game" and "seed", in UTF-8 and with commas between them';
      refuseRows(path, `is not a file of rows: its first line must name ${wanted}.`);
    }
  }
}
