import { createReadStream } from 'node:fs';
import { required } from '../../core/errors.js';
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

/** The lines of a file, as many at a time as one read brings. */
async function* linesOf(path: string, { isTable }: Format): AsyncGenerator<Line[]> {
  let [text, number, isOpen] = ['', 0, false];
  const line = (isEnded: boolean): Line => ({
    number: ++number,
    text: text.replace(/^\uFEFF/, '').replace(/\r?\n?$/, ''),
    isEnded,
  });
  try {
    for await (const chunk of createReadStream(path, 'utf8') as AsyncIterable<string>) {
      const lines: Line[] = [];
      for (const piece of chunk.split(/(?<=\n)/)) {
        text += piece;
        if (isTable && isInQuotes(piece)) isOpen = !isOpen;
        if (isOpen || !piece.endsWith('\n')) continue;
        lines.push(line(true));
        text = '';
      }
      yield lines;
      if (text.length > LONGEST_LINE) refuseRows(path, 'has a line that is too long to be a row.');
    }
  } catch (error) {
    refuseFile('read', path, error);
  }
  if (text !== '') yield [line(false)];
}

function columnsOf(path: string, header: Line): string[] {
  const [columns = []] = fieldsOf([header.text]);
  if (columns.includes('game') && columns.includes('seed')) return columns;
  const wanted = 'the columns "game" and "seed", in UTF-8 and with commas between them';
  return refuseRows(path, `is not a file of rows: its first line must name ${wanted}.`);
}

/**
 * The lines of a rows file, one at a time, each with its row or else `null`. A byte-order mark,
 * CRLF and blank lines are passed over. A refusal is thrown.
 */
export async function* readRows(path: string): AsyncGenerator<Line & { row: Row | null }> {
  const format = formatOf(path);
  let columns: readonly string[] | null = format.isTable ? null : [];
  for await (const all of linesOf(path, format)) {
    const lines = all.filter(({ text }) => text.trim() !== '');
    if (lines.length === 0) continue;
    columns ??= columnsOf(path, required(lines.shift()));
    const texts = lines.map(({ text }) => text);
    const rows = format.read(texts, columns);
    for (const [index, line] of lines.entries()) yield { ...line, row: rows[index] ?? null };
  }
}
