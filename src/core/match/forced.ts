import { orThrow } from '../errors.js';
import { canonicalJson } from '../json.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Ruleset } from '../ruleset.js';
import { actionsOrNone } from './dead-ends.js';
import { play, type Match } from './match.js';
import { isReport } from './reports.js';

/** How many of a spectator's guesses at the game must agree that a player has no other answer. */
const GUESSES = 4;

/** On an open table the list is only a choice among the legal measurements. */
function isMeasured(ruleset: Ruleset, view: BaseView, action: BaseAction): boolean {
  const scene = ruleset.scene?.(view);
  if (!scene?.table) return false;
  const hasPoint = scene.fields.some(({ name, kind }) => kind === 'point' && name in action);
  return hasPoint || scene.table.measured.includes(action.type);
}

/** A player's one possible answer, or `null` if there is a choice. */
export function onlyAnswer(ruleset: Ruleset, state: BaseState, player: string): BaseAction | null {
  const [action, other] = actionsOrNone(ruleset, state, player);
  if (!action || other) return null;
  return isMeasured(ruleset, ruleset.view(state, player), action) ? null : action;
}

const onTheTable = (view: BaseView) => canonicalJson({ ...view, viewer: null, decision: null });

/**
 * Whether everyone can tell that the player has no other answer. If that hung on a secret, such as what
 * a face-down unit is, an answer given at once would show it. Throwing dice that are due hangs on none.
 */
function isPlainToAll(ruleset: Ruleset, state: BaseState, action: BaseAction): boolean {
  const open = ruleset.view(state, null);
  const hasSecrets = onTheTable(ruleset.view(state, action.player)) !== onTheTable(open);
  if (hasSecrets && action.type !== 'roll') return false;
  const answers = canonicalJson([action]);
  for (let seed = 0; seed < GUESSES; seed++) {
    const guess = ruleset.determinize(open, seed);
    if (canonicalJson(actionsOrNone(ruleset, guess, action.player)) !== answers) return false;
  }
  return true;
}

function forcedAction({ ruleset, state }: Match, players?: readonly string[]): BaseAction | null {
  for (const player of ruleset.toAct(state)) {
    if (players && !players.includes(player)) continue;
    const action = onlyAnswer(ruleset, state, player);
    if (action && !isReport(action) && isPlainToAll(ruleset, state, action)) return action;
  }
  return null;
}

/**
 * Takes each decision that has one answer, such as a roll, until somebody has a choice. It leaves one
 * whose answer would give a secret away by coming at once, and those of anyone not among `players`.
 */
export function playForced<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  players?: readonly string[],
): Match<S, A, E, R> {
  let now = match;
  for (let action; (action = forcedAction(now, players));) now = orThrow(play(now, action as A));
  return now;
}
