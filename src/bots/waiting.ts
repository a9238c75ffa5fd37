import { isLeft, left, type Either } from 'fp-ts/lib/Either.js';
import * as c from '../core/codec/index.js';
import type { RuleError } from '../core/errors.js';
import type { Match } from '../core/match/match.js';
import { botFault, thrownReply, type Promised, type Reply } from './asking.js';
import type { GameLoop } from './game-loop.js';

/** A limit on the time of one decision. */
export const secondsCodec = /* @__PURE__ */ c.number(0.01, 1e9);

/** How long users' code may take over one decision, unless they say otherwise. */
export const USUAL_SECONDS = 60;

/** What the promise of a bot in another process has besides. */
export interface Errand {
  /** On top of the limit, for a process that has yet to start. */
  readonly startSeconds: number;
  /** Ends the process after a failure, and tells what more is known of it. */
  dismiss(): Promise<{ readonly stderr: string; readonly isCommandMissing: boolean }>;
}

/** How long a game waits for its bots. */
export interface Patience {
  /** For each promise. */
  readonly seconds?: number | null;
  /** Ends the wait, as a failure of the bot. */
  readonly signal?: Pick<AbortSignal, 'addEventListener' | 'removeEventListener'>;
}

/** A timer that is set for longer than this goes off at once. */
const LONGEST_MILLISECONDS = 0x7fffffff;

/** Finishes the sentence "The bot …" for one that took too long. */
export function lateness(seconds: number, startSeconds = 0): string {
  const start = startSeconds > 0 ? `, and ${startSeconds} s more to start` : '';
  return `did not finish within ${seconds} s${start}. If it needs longer, raise --decision-seconds (\`decisionSeconds\`).`;
}

const errandOf = (promise: PromiseLike<unknown>): Partial<Errand> => promise as Partial<Errand>;

/** What a bot's promise gives. It is rejected with a `botFault` if patience runs out. */
export function answerOf(
  promise: PromiseLike<unknown>,
  { seconds, signal }: Patience,
): Promise<unknown> {
  const { startSeconds = 0 } = errandOf(promise);
  let timer: Parameters<typeof clearTimeout>[0];
  let drop = (): void => undefined;
  const answer = new Promise((resolve, reject) => {
    const giveUp = (fault: string): void => {
      reject(botFault(fault));
      void errandOf(promise).dismiss?.();
    };
    promise.then(resolve, reject);
    drop = () => giveUp('was interrupted.');
    signal?.addEventListener('abort', drop);
    if (!seconds) return;
    const milliseconds = Math.min((seconds + startSeconds) * 1000, LONGEST_MILLISECONDS);
    // eslint-disable-next-line no-restricted-globals -- Every host has it, and only a limit uses it.
    timer = setTimeout(() => giveUp(lateness(seconds, startSeconds)), milliseconds);
  });
  return answer.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', drop);
  });
}

async function replyTo(promised: Promised, patience: Patience): Promise<Reply> {
  try {
    return promised.replyOf(await answerOf(promised.promise, patience));
  } catch (error) {
    return thrownReply(error);
  }
}

async function withLastWords(failure: RuleError, errand: Partial<Errand>): Promise<RuleError> {
  const words = await errand.dismiss?.();
  if (!words) return failure;
  const quoted = words.stderr.replace(/^/gm, '  ');
  const tail = words.stderr && `\nIts standard error ended with:\n${quoted}`;
  // No position is to blame for a command that is not there.
  const { save, decisionSeed, ...unsaved } = failure.details ?? {};
  const details = { ...(words.isCommandMissing ? unsaved : failure.details), ...words };
  return { ...failure, message: failure.message + tail, details };
}

/** Runs a game to its end. It awaits nothing between the decisions of bots that answer at once. */
export async function playPatiently(
  loop: GameLoop,
  patience: Patience,
): Promise<Either<RuleError, Match>> {
  let step = loop.next();
  while (!step.done) {
    const promised = step.value;
    step = loop.next(await replyTo(promised, patience));
    if (step.done && isLeft(step.value) && step.value.left.details?.bot === promised.bot) {
      return left(await withLastWords(step.value.left, errandOf(promised.promise)));
    }
  }
  return step.value;
}
