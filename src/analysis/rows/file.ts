import { appendFileSync } from 'node:fs';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { refuseFile } from '../files.js';
import type { GameRecord } from '../games.js';
import { fingerprintOf, type Plan } from '../plan.js';
import { formatOf, refuseRows, type Format } from './formats.js';
import { readRows, type Line } from './reading.js';
import { checkOf, inOrder, kindOf, recordOf, rowOf, type Row } from './row.js';

const ROWS_A_WRITE = 500;

/**
 * The rows of a run, in the order of its games. Every row has every column, so when a metric or a
 * type of action first appears, the file is written again with the new column and swapped in.
 */
export class RowsFile {
  private readonly format: Format;
  private readonly experiment: string;
  private columns: readonly string[] = [];
  private count = 0;
  private isNew = false;
  /** Whether lines can be added as it is. One that was found may be torn, or saved in another way. */
  private isTidy = false;

  /** A refusal is thrown, here and by every method. */
  constructor(
    private readonly path: string,
    private readonly plan: Plan,
  ) {
    this.format = formatOf(path);
    this.experiment = fingerprintOf(plan);
  }

  /** Makes the file, or to resume, hands each game that it holds to `onGame`. */
  async open(resume: boolean, onGame: (record: GameRecord) => void): Promise<void> {
    try {
      await writeFile(this.path, '', { flag: 'wx' });
      this.isNew = true;
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') refuseFile('write', this.path, error);
    }
    if (!resume) {
      refuseRows(this.path, 'exists already. Resume its run, remove it, or choose another name.');
    }
    for await (const { row, ...line } of readRows(this.path)) {
      if (row && row.check === checkOf(row)) onGame(this.accept(row, line));
      else if (!this.isTorn(line)) this.refuseLine(line, 'is not as Sandtable wrote it');
    }
  }

  private refuseLine({ number }: Line, problem: string): never {
    return refuseRows(this.path, `cannot be resumed: line ${number} ${problem}.`);
  }

  private accept(row: Row, line: Line): GameRecord {
    if (row.experiment !== this.experiment) {
      const parts = 'ruleset, scenario, options, bots, seed, swap, conditions or Sandtable version';
      this.refuseLine(line, `is from an experiment that differs in its ${parts}`);
    }
    if (row.game !== this.count) this.refuseLine(line, `should hold game ${this.count}`);
    const foreign = Object.keys(row).find((column) => kindOf(column) === null);
    if (foreign !== undefined) this.refuseLine(line, `has the unknown column "${foreign}"`);
    this.widen([row]);
    this.count++;
    return recordOf(row, this.plan.players);
  }

  /** Whether a line is the start of the next row, cut short by a kill. */
  private isTorn({ text, isEnded }: Line): boolean {
    const opening = this.format.opening(this.count);
    return !isEnded && (text.startsWith(opening) || opening.startsWith(text));
  }

  private widen(rows: readonly Row[]): void {
    const columns = new Set(this.columns);
    for (const row of rows) for (const column in row) columns.add(column);
    if (columns.size === this.columns.length) return;
    this.columns = inOrder(columns);
    this.isTidy = false;
  }

  /** Copies the rows so far to a new file, a few at a time, which then takes this one's place. */
  private async rewrite(): Promise<void> {
    const { format, columns } = this;
    const path = await realpath(this.path);
    const draft = `${path}.${process.pid}.tmp`;
    const handle = await open(draft, 'w', (await stat(path)).mode);
    try {
      await handle.appendFile(format.header(columns));
      const rows: Row[] = [];
      let copied = 0;
      for await (const { row } of readRows(this.path)) {
        if (!row || ++copied > this.count) break;
        if (rows.push(row) < ROWS_A_WRITE) continue;
        await handle.appendFile(format.lines(rows.splice(0), columns));
      }
      await handle.appendFile(format.lines(rows, columns));
      await handle.sync();
      await handle.close();
      await rename(draft, path);
      this.isTidy = true;
    } finally {
      await handle.close();
      await rm(draft, { force: true });
    }
  }

  /** Adds the rows of the next games. */
  async append(records: readonly GameRecord[]): Promise<void> {
    if (records.length === 0) return;
    const { plan, experiment, count } = this;
    const rows = records.map((record, offset) => rowOf(plan, experiment, count + offset, record));
    this.widen(rows);
    try {
      if (!this.isTidy) await this.rewrite();
      appendFileSync(this.path, this.format.lines(rows, this.columns));
    } catch (error) {
      refuseFile('write', this.path, error);
    }
    this.count += rows.length;
  }

  /** Removes a file that this run made and put nothing in, so that it does not bar the next. */
  async close(): Promise<void> {
    if (this.isNew && this.count === 0) await rm(this.path, { force: true });
  }
}
