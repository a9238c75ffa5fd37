import type { Bot } from '../bots/bot.js';
import { playWatched } from '../bots/play-match.js';
import { orThrow, required, type RuleError } from '../core/errors.js';
import { history, type Match } from '../core/match/match.js';
import type { BaseAction, Result, Ruleset } from '../core/ruleset.js';
import { fixtureOf, inCondition, rulesetFailure, type Plan } from './plan.js';

/** Numbers by name. */
export type Figures = Readonly<Record<string, number>>;

/** What is kept of one game. */
export interface GameRecord extends Result {
  readonly actions: number;
  readonly metrics: Figures;
  /** Decisions, by type of action. A count of 0 is left out. */
  readonly offered: Figures;
  readonly taken: Figures;
}

/** Some consecutive games of a plan. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

/** The games of a batch, up to the first that failed. */
export interface BatchResult {
  readonly records: readonly GameRecord[];
  readonly failure: RuleError | null;
  /** The time spent playing, by which the next batches are sized. */
  readonly milliseconds: number;
}

/** Adds to one of some counts. */
export function addCount(counts: Map<string, number>, key: string, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** A player's score: 1 for a win, a half for a draw, and 0 for a loss. */
export function scoreOf({ winners }: Result, player: string): number {
  return winners.length === 0 ? 0.5 : Number(winners.includes(player));
}

function typesOf(actions: readonly BaseAction[]): Set<string> {
  const types = new Set<string>();
  let last = '';
  for (const { type } of actions) if (type !== last) types.add((last = type));
  return types;
}

/** Plays one game. A refusal is thrown, and so is whatever the ruleset throws. */
export function playGame(
  ruleset: Ruleset,
  options: object,
  seed: string,
  bots: readonly Bot[],
): { match: Match; record: GameRecord } {
  const [offered, taken] = [new Map<string, number>(), new Map<string, number>()];
  const match = orThrow(
    playWatched(ruleset, options, seed, bots, (actions) => {
      for (const type of typesOf(actions)) addCount(offered, type);
    }),
  );
  for (const { action } of history(match)) addCount(taken, action.type);
  const { winners, reason } = required(ruleset.result(match.state), 'a result');
  // Rows and jobs can hold neither NaN nor -0, and must give the same sums as a local run.
  const metrics = Object.entries(ruleset.metrics(match.state))
    .filter(([, value]) => Number.isFinite(value))
    .map(([name, value]) => [name, value + 0] as const);
  const record = {
    winners,
    reason,
    actions: match.length,
    metrics: Object.fromEntries(metrics),
    offered: Object.fromEntries(offered),
    taken: Object.fromEntries(taken),
  };
  return { match, record };
}

/** Plays a batch, and stops at a game that fails. */
export function playBatch(plan: Plan, { first, count }: Batch): BatchResult {
  const start = performance.now();
  const records: GameRecord[] = [];
  let failure: RuleError | null = null;
  for (let game = first; game < first + count && !failure; game++) {
    const { condition, seed, bots } = fixtureOf(plan, game);
    try {
      records.push(playGame(plan.ruleset.value, condition.options, seed, bots).record);
    } catch (error) {
      const cause = rulesetFailure(plan.ruleset.value, `with seed ${seed}`, error);
      const details = { ...cause.details, game };
      failure = inCondition(condition.name, { ...cause, details });
    }
  }
  return { records, failure, milliseconds: performance.now() - start };
}
