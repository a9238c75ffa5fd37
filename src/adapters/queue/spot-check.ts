import type { BatchResult } from '../../analysis/games.js';
import type { Crew } from '../../analysis/runner.js';
import { canonicalJson } from '../../core/json.js';
import { refuseQueue } from './refusal.js';

/** Past each worker's first batch, others are checked while that has taken less than this in all. */
const MILLISECONDS = 2000;

const firstGameOf = ({ records }: BatchResult): string => canonicalJson(records[0] ?? null);

/** A crash or a delay on one machine need not come on another. */
const isForfeit = ({ records }: BatchResult): boolean => records[0]?.forfeit !== undefined;

/**
 * Has `local` play again some of the games that `remote` returns, since no digest shows that a worker
 * has other data or packages, or has an older copy of them in memory.
 */
export function spotChecked(remote: Crew, local: Crew): Crew {
  const checked = new Set<string | undefined>();
  let [spent, isRepeatable] = [0, true];

  async function check(first: number, result: BatchResult): Promise<void> {
    const isDue = !checked.has(result.worker) || spent < MILLISECONDS;
    if (!isRepeatable || !isDue || result.records.length === 0 || isForfeit(result)) return;
    checked.add(result.worker);
    const playHere = () => local.send({ first, count: 1 })();
    const start = performance.now();
    const own = await playHere();
    spent += performance.now() - start;
    if (isForfeit(own) || firstGameOf(own) === firstGameOf(result)) return;
    // A bot that does not always choose alike, as with a time limit, leaves nothing to compare.
    isRepeatable = firstGameOf(await playHere()) === firstGameOf(own);
    if (!isRepeatable) return;
    const cause =
      own.failure?.message ??
      'What a bot or the ruleset reads or imports differs there, or has changed since the worker started. Start it again with the same files.';
    refuseQueue(`Game ${first} plays differently here and on a worker. ${cause}`);
  }

  return {
    batchMilliseconds: remote.batchMilliseconds,
    window: () => remote.window(),
    send(batch) {
      const collect = remote.send(batch);
      return async () => {
        const result = await collect();
        await check(batch.first, result);
        return result;
      };
    },
    async close() {
      await Promise.all([remote.close(), local.close()]);
    },
  };
}
