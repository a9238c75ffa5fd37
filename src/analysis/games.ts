import type { AsyncBot } from '../bots/bot.js';
import { gameLoop, type Onlooker } from '../bots/game-loop.js';
import { playPatiently, type Patience } from '../bots/waiting.js';
import { failure, orThrow, required, throwRefusal, type RuleError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { history, type Match } from '../core/match/match.js';
import type { BaseAction, Result, Ruleset } from '../core/ruleset.js';
import type { Toolkit } from '../toolkit.js';
import type { Film } from './explain/explanation.js';
import type { Story } from './explain/story.js';
import { digestOf } from './modules.js';
import type { RestraintRecord } from './restricted/restriction.js';

/** Numbers by name. */
export type Figures = Readonly<Record<string, number>>;

/** What is kept of one game. */
export interface GameRecord extends Result {
  readonly actions: number;
  readonly metrics: Figures;
  /** Decisions, by type of action. A count of 0 is left out. */
  readonly offered: Figures;
  readonly taken: Figures;
  /** A hash of its actions and rolls, which tells it from another game with the same figures. */
  readonly history: string;
  /** In restricted play. */
  readonly restraint?: RestraintRecord;
  /** In a run that explains its games. Rows do not keep it. */
  readonly story?: Story;
  /** Only in a batch that `isFilmed`. */
  readonly film?: Film;
  /**
   * In a league, the player whose bot failed, and how. Rows keep no save, but `actions` and `history`
   * are those of the match before the decision.
   */
  readonly forfeit?: {
    readonly player: string;
    readonly cause: string;
    readonly save?: string;
    readonly decisionSeed?: number;
  };
}

/** Some games of a plan. */
export interface Batch {
  readonly first: number;
  readonly count: number;
  /** From one game's number to the next: 1 by default, or a round's size to keep to one condition. */
  readonly stride?: number;
  /** Whether to draw some positions of each game, in a run that explains them. */
  readonly isFilmed?: boolean;
}

/** The games of a batch, up to the first that failed. */
export interface BatchResult {
  readonly records: readonly GameRecord[];
  readonly failure: RuleError | null;
  /** The time spent playing, by which the next batches are sized. */
  readonly milliseconds: number;
  /** Tells one of a queue's workers from another. */
  readonly worker?: string;
}

/** A game that is this long is taken to be endless. It is a count, so every machine judges alike. */
const MOST_ACTIONS = 1_000_000;

/** Adds to one of some counts. */
export function addCount(counts: Map<string, number>, key: string, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** A player's score: 1 for a win, a half for a draw, and 0 for a loss. */
export function scoreOf({ winners }: Result, player: string): number {
  return winners.length === 0 ? 0.5 : Number(winners.includes(player));
}

/** A hash of a match's actions and rolls. */
export function historyOf(match: Match): string {
  return digestOf(canonicalJson(history(match).map(({ action, rolls }) => [action, rolls])));
}

function typesOf(actions: readonly BaseAction[]): Set<string> {
  const types = new Set<string>();
  let last = '';
  for (const { type } of actions) if (type !== last) types.add((last = type));
  return types;
}

function refuseEndless({ id }: Ruleset, seed: string): never {
  const message = `The game of "${id}" with seed ${seed} has not ended after ${MOST_ACTIONS} actions. Give it a turn limit.`;
  return throwRefusal(failure('invalid-experiment', message, { seed }));
}

/** Plays one game. A refusal is thrown, and so is whatever the ruleset throws. */
export async function playGame(
  toolkit: Toolkit,
  options: object,
  seed: string,
  bots: readonly AsyncBot[],
  watch: Patience & Partial<Onlooker>,
): Promise<{ match: Match; record: GameRecord }> {
  const { ruleset } = toolkit;
  const [offered, taken] = [new Map<string, number>(), new Map<string, number>()];
  const loop = gameLoop(toolkit, options, seed, bots, {
    asking(decision) {
      if (decision.match.length >= MOST_ACTIONS) refuseEndless(ruleset, seed);
      for (const type of typesOf(decision.actions)) addCount(offered, type);
      watch.asking?.(decision);
    },
    answered: (decision) => watch.answered?.(decision),
  });
  const match = orThrow(await playPatiently(loop, watch));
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
    history: historyOf(match),
  };
  return { match, record };
}
