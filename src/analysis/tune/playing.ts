import { required, throwRefusal } from '../../core/errors.js';
import { Dispatcher } from '../dispatcher.js';
import type { GameRecord } from '../games.js';
import { Ledger } from '../ledger.js';
import { roundSize, type Plan } from '../plan.js';
import { crewFor, run, type RunSettings } from '../run.js';
import type { Crew } from '../runner.js';
import { stageSettings } from '../stages.js';
import type { Stop, Summary } from '../summary.js';
import { Likeness } from './likeness.js';
import { Reading } from './reading.js';
import type { Order, Table } from './search.js';
import { missesOf, type Target } from './target.js';

/** The games of one setting on fresh seeds. */
export interface Confirmation {
  readonly reading: Reading;
  readonly summary: Summary;
}

/** The ledger of a simulation, which also passes on each game. */
class Relay extends Ledger {
  constructor(
    plan: Plan,
    private readonly pass: (game: GameRecord) => void,
  ) {
    super(plan);
  }

  protected override add(round: readonly GameRecord[]): Stop | null {
    round.forEach(this.pass);
    return super.add(round);
  }
}

/** Plays the games of a search. The settings are the plan's conditions, and one crew serves them all. */
export class Playing implements Table {
  games = 0;
  /** Of the search's games, for each setting. */
  readonly readings: readonly Reading[];
  readonly likeness: Likeness;
  readonly confirmations = new Map<number, Confirmation>();
  private work: { crew: Crew; dispatcher: Dispatcher } | null = null;

  constructor(
    private readonly plan: Plan,
    private readonly target: Target,
    private readonly settings: RunSettings,
  ) {
    this.readings = plan.conditions.map(({ values }) => new Reading(target, plan.players, values));
    this.likeness = new Likeness(plan.conditions.map(({ values }) => values));
  }

  isInterrupted(): boolean {
    return this.settings.signal?.aborted ?? false;
  }

  private count(reading: Reading, game: GameRecord): number[] {
    this.games++;
    reading.add(game);
    return missesOf(this.target, this.plan.players, game);
  }

  async explore(orders: readonly Order[], take: Parameters<Table['explore']>[1]): Promise<void> {
    if (orders.length === 0) return;
    const { plan, settings } = this;
    const crew = this.work?.crew ?? (await crewFor(plan, settings));
    this.work ??= { crew, dispatcher: new Dispatcher(crew, settings.signal) };
    const stride = roundSize(plan);
    const spans = orders.map(({ setting, first, count }) => ({
      first: first * stride + setting,
      count,
      stride,
    }));
    const ahead = orders.reduce((sum, { count }) => sum + count, this.games);
    for await (const { first, records, failure } of this.work.dispatcher.results(spans)) {
      const setting = first % stride;
      for (const game of records) {
        const misses = this.count(required(this.readings[setting]), game);
        this.likeness.add(setting, game, misses);
        take(setting, misses);
      }
      settings.onProgress?.(this.games, ahead, 'searching');
      if (failure) throwRefusal(failure);
    }
  }

  /** It is a simulation like any other, so that `simulate` repeats it from its seed. */
  async confirm(setting: number, take: Parameters<Table['confirm']>[1]): Promise<void> {
    await this.close();
    const { plan, settings } = this;
    const condition = required(plan.conditions[setting]);
    const seed = `${plan.seed}/confirm-${this.confirmations.size + 1}`;
    const reading = new Reading(this.target, plan.players, condition.values);
    const { conditions } = await run(
      { ...plan, conditions: [condition], seed },
      stageSettings(settings, 'confirming'),
      (fresh) => new Relay(fresh, (game) => take(this.count(reading, game))),
    ).catch((error: unknown) => {
      if (this.isInterrupted() && reading.games === 0) return { conditions: [] };
      throw error;
    });
    if (conditions[0]) this.confirmations.set(setting, { reading, summary: conditions[0].summary });
  }

  /** Lets the search's crew go. */
  async close(): Promise<void> {
    const { work } = this;
    this.work = null;
    await work?.crew.close();
  }
}
