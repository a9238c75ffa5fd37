import { required } from '../../core/errors.js';
import { canonicalJson } from '../../core/json.js';
import { createRandom } from '../../core/random.js';
import type { GameRecord } from '../games.js';
import { roundSize, type Plan } from '../plan.js';
import type { Crew } from '../runner.js';
import { ownParts } from '../threads.js';
import { refuseRows } from './row.js';

/** This many games drawn at random are played again however long they take. */
const FEWEST_DRAWN = 4;
const MOST_DRAWN = 200;
/** More of those are played while all the games together take no longer than this. */
const MILLISECONDS = 3000;

type Game = readonly [number: number, record: GameRecord];

const textOf = (record: GameRecord): string =>
  canonicalJson({ ...record, winners: record.winners.toSorted() });

/**
 * Plays some of a file's games again, since nothing else shows that a bot or a ruleset has changed in
 * a module that it imports, or in data that it reads.
 */
export class Recheck {
  /** The last game of each condition at each rotation of the seats. */
  private readonly latest = new Map<number, Game>();
  /** The first game with each ending and each type of action, which reach the rarer rules. */
  private readonly firsts = new Map<string, Game>();
  private readonly drawn: Game[] = [];
  private readonly random = createRandom('recheck');
  private games = 0;
  /** Of the games that were played to their end. */
  private count = 0;

  constructor(
    private readonly path: string,
    private readonly plan: Plan,
  ) {}

  /** Takes note of the next game of the file. */
  add(record: GameRecord): void {
    const number = this.games++;
    // A crash or a delay need not come again, and the forfeit stands all the same.
    if (record.forfeit) return;
    const game: Game = [number, record];
    this.latest.set(number % roundSize(this.plan), game);
    for (const feature of [`ending ${record.reason}`, ...Object.keys(record.taken)]) {
      if (this.firsts.size < MOST_DRAWN && !this.firsts.has(feature)) {
        this.firsts.set(feature, game);
      }
    }
    // The start of a shuffle of all the games so far.
    const place = this.random.below(++this.count);
    if (this.count <= MOST_DRAWN) this.drawn.push(this.drawn[place] ?? game);
    if (place < MOST_DRAWN) this.drawn[place] = game;
  }

  /** This package's own rulesets and bots are vouched for by the version in the rows. */
  isNeeded(): boolean {
    return this.count > 0 && ownParts(this.plan).length > 0;
  }

  /** Throws a refusal if a game does not play as its row says. */
  async play(crew: Crew, signal?: AbortSignal): Promise<void> {
    const first = this.drawn.slice(0, FEWEST_DRAWN);
    const essential = new Set([...this.firsts.values(), ...this.latest.values(), ...first]);
    const spent = await this.playAll(crew, [...essential], signal);
    const affordable = (Math.max(0, MILLISECONDS - spent) * essential.size) / spent;
    const others = this.drawn.filter((game) => !essential.has(game));
    await this.playAll(crew, others.slice(0, affordable), signal);
  }

  /** Gives the time that the games took. */
  private async playAll(crew: Crew, games: readonly Game[], signal?: AbortSignal): Promise<number> {
    const sent: ReturnType<Crew['send']>[] = [];
    let [next, spent] = [0, 0];
    for (const [number, record] of games) {
      if (signal?.aborted) break;
      while (next < games.length && sent.length < crew.window()) {
        sent.push(crew.send({ first: required(games[next++])[0], count: 1 }));
      }
      const { records, failure, milliseconds } = await required(sent.shift())();
      const fault = failure?.message ?? records[0]?.forfeit?.cause;
      if (fault !== undefined) this.refuse(number, fault);
      if (textOf(required(records[0])) !== textOf(record)) {
        const causes = 'has changed since, or does not always choose alike';
        this.refuse(
          number,
          `${this.plan.metrics ? 'A bot, the ruleset or a metric' : 'A bot or the ruleset'} ${causes}. Start another file.`,
        );
      }
      spent += milliseconds;
    }
    return spent;
  }

  private refuse(game: number, cause: string): never {
    const problem = `game ${game} does not play as its row says. ${cause}`;
    return refuseRows(this.path, `cannot be resumed: ${problem}`);
  }
}
