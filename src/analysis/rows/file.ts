import { appendFileSync, statSync } from 'node:fs';
import { open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { refuseFile } from '../files.js';
import type { GameRecord } from '../games.js';
import { fingerprintOf, type Plan } from '../plan.js';
import { formatOf, type Format } from './formats.js';
import { lockRows, type Lock } from './lock.js';
import { recordedRows, recordedSeed } from './recorded.js';
import { inOrder, recordOf, refuseRows, rowOf, type Row } from './row.js';

const ROWS_A_WRITE = 500;

/** Text that changes when a file is replaced, removed or made another length. */
function stampOf(place: string): string {
  const found = statSync(place, { throwIfNoEntry: false });
  return `${found?.ino} ${found?.size}`;
}

/** Makes an empty file unless there is one, and says whether it did. */
async function create(place: string): Promise<boolean> {
  try {
    await writeFile(place, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/**
 * The rows of a run, in the order of its games. Every row has every column, so when a metric or a
 * type of action first appears, the file is written again with the new column and swapped in.
 * Every method throws its refusals.
 */
export class RowsFile {
  private readonly format: Format;
  private readonly experiment: string;
  private columns: readonly string[] = [];
  private count = 0;
  /** Whether lines can be added as it is. One that was found may be torn, or saved in another way. */
  private isTidy = false;
  /** Of the file as this run last left it. */
  private stamp: string;

  private constructor(
    private readonly path: string,
    /** With the seed of the rows, if it was given none. */
    readonly plan: Plan,
    private readonly lock: Lock,
    private readonly isNew: boolean,
  ) {
    this.format = formatOf(path);
    this.experiment = fingerprintOf(plan);
    this.stamp = stampOf(lock.place);
  }

  /** Makes the file, or finds it to resume, and keeps other runs from it until it is closed. */
  static async open(path: string, plan: Plan, resume: boolean): Promise<RowsFile> {
    formatOf(path); // A name that will not do is refused before anything is made.
    const lock = await lockRows(path).catch((error) => refuseFile('write', path, error));
    try {
      if (await create(lock.place)) return new RowsFile(path, plan, lock, true);
      if (!resume) {
        refuseRows(path, 'exists already. Resume its run, remove it, or choose another name.');
      }
      const seed = plan.isSeedGiven ? plan.seed : ((await recordedSeed(path)) ?? plan.seed);
      return new RowsFile(path, { ...plan, seed }, lock, false);
    } catch (error) {
      await lock.release();
      return refuseFile('write', path, error);
    }
  }

  /** The games that the file holds already. They must all be read before any is added. */
  async *recorded(): AsyncGenerator<GameRecord> {
    for await (const row of recordedRows(this.path, this.plan)) {
      this.widen([row]);
      this.count++;
      yield recordOf(row, this.plan.players);
    }
  }

  private widen(rows: readonly Row[]): void {
    const columns = new Set(this.columns);
    for (const row of rows) for (const column in row) columns.add(column);
    if (columns.size === this.columns.length) return;
    this.columns = inOrder(columns);
    this.isTidy = false;
  }

  private isUntouched(): boolean {
    return stampOf(this.lock.place) === this.stamp;
  }

  /** No lock binds an editor, or `mv`. */
  private checkUntouched(): void {
    if (this.isUntouched()) return;
    refuseRows(this.path, 'was changed or moved by another program during the run, which stopped.');
  }

  /** Copies the rows so far to a new file, a few at a time, which then takes this one's place. */
  private async rewrite(): Promise<void> {
    const { format, columns } = this;
    const { place } = this.lock;
    const draft = `${place}.${process.pid}.tmp`;
    const { mode } = await stat(place);
    const handle = await open(draft, 'w', mode);
    try {
      await handle.appendFile(format.header(columns));
      const rows: Row[] = [];
      for await (const row of recordedRows(this.path, this.plan)) {
        if (rows.push(row) < ROWS_A_WRITE) continue;
        await handle.appendFile(format.lines(rows.splice(0), columns));
      }
      await handle.appendFile(format.lines(rows, columns));
      await handle.sync();
      await handle.close();
      this.checkUntouched();
      const stamp = stampOf(draft);
      await rename(draft, place);
      [this.stamp, this.isTidy] = [stamp, true];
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
      this.checkUntouched();
      if (!this.isTidy) await this.rewrite();
      this.checkUntouched();
      appendFileSync(this.lock.place, this.format.lines(rows, this.columns));
      this.stamp = stampOf(this.lock.place);
    } catch (error) {
      refuseFile('write', this.path, error);
    }
    this.count += rows.length;
  }

  /** Frees the file. One that this run made and put nothing in is removed, so as not to bar the next. */
  async close(): Promise<void> {
    try {
      if (this.isNew && this.count === 0 && this.isUntouched()) await rm(this.lock.place);
    } finally {
      await this.lock.release();
    }
  }
}
