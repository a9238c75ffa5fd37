import { botFault, isPromise } from '../bots/asking.js';
import type { AsyncBot } from '../bots/bot.js';
import { isTrusted, trust } from '../bots/trust.js';
import { lateness } from '../bots/waiting.js';
import { throwRefusal, type RuleError } from '../core/errors.js';
import type { Match } from '../core/match/match.js';
import { CommandBot } from './exec/exec-bot.js';
import { Chronicle } from './explain/chronicle.js';
import { filmOf } from './explain/film.js';
import { historyOf, playGame, type Batch, type BatchResult, type GameRecord } from './games.js';
import { blame, type Mishap } from './mishap.js';
import { measure } from './own-metrics.js';
import { sideOf } from './pairs.js';
import {
  fixtureOf,
  inCondition,
  rulesetFailure,
  type LoadedPlan,
  type PlannedCondition,
} from './plan.js';
import { MEASURING, type Pulse } from './pulse.js';
import { playingUnder } from './restricted/play.js';

/** How the games of a batch are watched. */
export interface Watch {
  /** The longest wait for a bot's promise, if there is a limit. */
  readonly seconds: number | null;
  /** On a worker thread, by which another stops code that never returns. */
  readonly pulse?: Pulse;
  /** Without a pulse, whether a bot that returns too late has failed too. */
  readonly isStrict?: boolean;
  /** Drops the batch while it waits for a bot. */
  readonly signal?: AbortSignal;
}

/** How far a game has come, which is all that is left of one that fails. */
interface Progress {
  match?: Match;
  /** In a run that explains its games. */
  chronicle?: Chronicle;
}

function timed(bot: AsyncBot, seconds: number): AsyncBot {
  const choose: AsyncBot['choose'] = (situation) => {
    const start = performance.now();
    const answer = bot.choose(situation);
    if (isPromise(answer) || performance.now() - start <= seconds * 1000) return answer;
    throw botFault(lateness(seconds));
  };
  return isTrusted(bot) ? trust({ name: bot.name, choose }) : { name: bot.name, choose };
}

/** Plays one game of a plan. If it is that of a mishap, the mishap is thrown in place of being met. */
async function playOne(
  plan: LoadedPlan,
  game: number,
  offset: number,
  { seconds, pulse, isStrict, signal }: Watch,
  progress: Progress,
  mishap?: Mishap,
): Promise<{ match: Match; record: GameRecord }> {
  if (mishap && mishap.decision < 0) throwRefusal(blame(plan, game, mishap));
  const { condition, seed, bots } = fixtureOf(plan, game);
  const seated = isStrict && seconds ? bots.map((bot) => timed(bot, seconds)) : bots;
  pulse?.beat(offset, -1, -1);
  const play = condition.restraint ? playingUnder(condition.restraint) : playGame;
  const played = await play(plan.toolkit.value, condition.options, seed, seated, {
    seconds,
    signal,
    asking(decision) {
      const { match, seat } = decision;
      progress.match = match;
      if (match.length === mishap?.decision) throwRefusal(blame(plan, game, mishap, decision));
      if (plan.explain) {
        (progress.chronicle ??= new Chronicle(plan.toolkit.value, match)).see(
          match,
          decision.actions,
        );
      }
      // A process cannot hold this thread up, and the time that it takes to launch is not its own.
      pulse?.beat(offset, match.length, bots[seat] instanceof CommandBot ? -1 : seat);
    },
    answered: ({ match }) => pulse?.beat(offset, match.length, -1),
  });
  // A bot that does not repeat itself may end the game sooner this time.
  return mishap ? throwRefusal(blame(plan, game, mishap)) : played;
}

/** What a plan asks of a game beyond its result: its story and its pictures. */
function extrasOf(
  { toolkit, explain }: LoadedPlan,
  match: Match,
  progress: Progress,
  isFilmed = false,
): Pick<GameRecord, 'story' | 'film'> {
  if (!explain) return {};
  const chronicle = progress.chronicle ?? new Chronicle(toolkit.value, match);
  const story = chronicle.finish(match);
  return { story, ...(isFilmed && { film: filmOf(toolkit.value, chronicle, match) }) };
}

/**
 * A failure as a lost game, or `null` if it is not a bot's play that failed. `saved` has the bots
 * that need no more saves, which are large. They go by pair and side, since two may share a name.
 */
function forfeitOf(
  { name, players }: PlannedCondition,
  game: number,
  { code, message, details = {} }: RuleError,
  { match }: Progress,
  saved: Set<string>,
): GameRecord | null {
  const { bot, player, save, decisionSeed, isCommandMissing } = details;
  if (code !== 'invalid-bots' || isCommandMissing) return null;
  if (typeof bot !== 'string' || typeof player !== 'string') return null;
  const side = sideOf(players, player, game);
  const key = `${name} ${side}`;
  const isSaved = typeof save === 'string' && typeof decisionSeed === 'number' && !saved.has(key);
  if (isSaved) saved.add(key);
  return {
    winners: players.filter((other) => sideOf(players, other, game) !== side),
    reason: 'forfeit',
    actions: match?.length ?? 0,
    metrics: {},
    offered: {},
    taken: {},
    history: match ? historyOf(match) : '',
    forfeit: { player, cause: message, ...(isSaved && { save, decisionSeed }) },
  };
}

/** Plays a batch, and stops at a game that fails. In a league, a bot that fails forfeits instead. */
export async function playBatch(
  plan: LoadedPlan,
  { first, count, stride = 1, mishap, isFilmed }: Batch & { readonly mishap?: Mishap },
  watch: Watch,
): Promise<BatchResult> {
  const start = performance.now();
  const [records, saved] = [[] as GameRecord[], new Set<string>()];
  let failed: RuleError | null = null;
  for (let offset = 0; offset < count && !failed && !watch.signal?.aborted; offset++) {
    const game = first + offset * stride;
    const { condition, seed } = fixtureOf(plan, game);
    const progress: Progress = {};
    try {
      const its = offset === mishap?.offset ? mishap : undefined;
      const { match, record } = await playOne(plan, game, offset, watch, progress, its);
      const extras = extrasOf(plan, match, progress, isFilmed);
      if (plan.metrics) watch.pulse?.beat(offset, match.length, MEASURING);
      const own = plan.metrics && measure(plan.metrics, match, seed);
      records.push({ ...record, ...extras, metrics: { ...record.metrics, ...own } });
    } catch (error) {
      const cause = rulesetFailure(plan.ruleset, `with seed ${seed}`, error);
      const forfeit = plan.isLeague && forfeitOf(condition, game, cause, progress, saved);
      if (forfeit) records.push(forfeit);
      else failed = inCondition(condition.name, { ...cause, details: { ...cause.details, game } });
    }
  }
  return { records, failure: failed, milliseconds: performance.now() - start };
}
