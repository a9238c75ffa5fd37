import { canonicalJson } from '../../core/json.js';
import type { GameRecord } from '../games.js';
import type { Plan } from '../plan.js';
import type { RowsFile } from './file.js';
import { recordedRows } from './recorded.js';
import { recordOf, refuseRows } from './row.js';

const textOf = (record: GameRecord): string =>
  canonicalJson({ ...record, story: null, winners: record.winners.toSorted() });

/** Rows hold no positions, so a run that explains its games plays those of its file again. This checks them. */
export class Retelling {
  private readonly rows: ReturnType<typeof recordedRows>;
  private game = 0;

  private constructor(
    private readonly path: string,
    private readonly plan: Plan,
    private readonly count: number,
  ) {
    this.rows = recordedRows(path, plan);
  }

  /** Reads the whole file first, so that one that cannot be resumed is refused before any game. */
  static async of(path: string, file: RowsFile): Promise<Retelling> {
    const games = file.recorded();
    let count = 0;
    while (!(await games.next()).done) count++;
    return new Retelling(path, file.plan, count);
  }

  /** Those of the run's next games that the file lacks. A refusal is thrown if another differs from its row. */
  async fresh(records: readonly GameRecord[]): Promise<GameRecord[]> {
    const old = records.slice(0, this.count - this.game);
    for (const record of old) {
      const row = await this.rows.next();
      if (row.done || textOf(recordOf(row.value, this.plan.players)) !== textOf(record)) {
        const cause = 'Your code has changed since, or does not always do the same';
        const problem = `game ${this.game} does not play as its row says. ${cause}. Start another file.`;
        refuseRows(this.path, `cannot be resumed: ${problem}`);
      }
      this.game++;
    }
    if (this.game === this.count) await this.close();
    return records.slice(old.length);
  }

  async close(): Promise<void> {
    await this.rows.return(undefined);
  }
}
