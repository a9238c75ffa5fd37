import { canonicalJson } from '../json.js';
import type { BaseAction, BaseState, BaseView, Ruleset } from '../ruleset.js';
import { actionsOrNone } from './dead-ends.js';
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
  const own = ruleset.view(state, action.player);
  // A house rule may forbid by a secret, whatever the game itself says.
  const isOpen = ruleset.variantOf === undefined && ruleset.isOpenDecision?.(own);
  if (!isOpen && action.type !== 'roll' && onTheTable(own) !== onTheTable(open)) return false;
  const answers = canonicalJson([action]);
  for (let seed = 0; seed < GUESSES; seed++) {
    const guess = ruleset.determinize(open, seed);
    if (canonicalJson(actionsOrNone(ruleset, guess, action.player)) !== answers) return false;
  }
  return true;
}

/** A player's one possible answer, if taking it at once tells nobody anything. */
export function forcedAnswer(
  ruleset: Ruleset,
  state: BaseState,
  player: string,
): BaseAction | null {
  const action = onlyAnswer(ruleset, state, player);
  return action && !isReport(action) && isPlainToAll(ruleset, state, action) ? action : null;
}
