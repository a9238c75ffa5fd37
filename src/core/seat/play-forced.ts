import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import { orThrow } from '../errors.js';
import { forcedAnswer } from '../match/forced.js';
import { play, type Match } from '../match/match.js';
import { stateAfter } from '../match/replay.js';
import { lastReversible } from '../match/undo.js';
import type { BaseAction, BaseEvent, BaseState } from '../ruleset.js';
import { canUndo } from './play-as.js';

/** Whether the player's last action was a choice, and `undoAs` would take it back. */
function mayRetract(match: Match, player: string): boolean {
  const last = lastReversible(match, player);
  if (isLeft(last) || !canUndo(match, player)) return false;
  const before = stateAfter(match, match.length - last.right.secrets.length - 1);
  return isRight(before) && !forcedAnswer(match.ruleset, before.right, player);
}

/** The match after each of a player's decisions with one answer, for as long as they follow each other. */
function forcedRun(match: Match, player: string): Match[] {
  const run: Match[] = [];
  for (let now = match; now.ruleset.toAct(now.state).includes(player);) {
    const action = forcedAnswer(now.ruleset, now.state, player);
    if (!action) break;
    run.push((now = orThrow(play(now, action))));
  }
  return run;
}

function afterNextRun(match: Match, players: readonly string[] | undefined, keepUndo: boolean) {
  for (const player of match.ruleset.toAct(match.state)) {
    const run = players && !players.includes(player) ? [] : forcedRun(match, player);
    if (run.length === 0) continue;
    const isHeld =
      keepUndo && mayRetract(match, player) && !run.every((later) => canUndo(later, player));
    if (!isHeld) return run.at(-1);
  }
  return undefined;
}

/**
 * Takes each decision that has one answer, such as a roll, until somebody has a choice. It leaves one
 * whose answer would give a secret away by coming at once, and those of anyone not among `players`.
 * Unless `keepUndo` is `false`, it also leaves one that would cost a player the undo of a choice.
 */
export function playForced<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  players?: readonly string[],
  { keepUndo = true }: { readonly keepUndo?: boolean } = {},
): Match<S, A, E, R> {
  let now: Match = match;
  for (let next; (next = afterNextRun(now, players, keepUndo));) now = next;
  return now as Match<S, A, E, R>;
}
