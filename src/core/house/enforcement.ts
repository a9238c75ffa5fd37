import { shown } from '../codec/codec.js';
import type { Action, House, Moment, Rules, State } from '../engine/moment.js';
import { listed } from '../english.js';
import { failure, throwRefusal, type RuleError } from '../errors.js';
import { copyJson, frozenCopy, isObject } from '../json.js';
import { isReport } from '../match/reports.js';
import type { BaseView, Result } from '../ruleset.js';
import type { Active } from './selection.js';

/** A rule's refusal of an action. */
interface Ban {
  readonly id: string;
  readonly error: RuleError;
}

function misbehaved(id: string, member: string, wanted: string, found: unknown): never {
  const members = Object.entries(isObject(found) ? found : {}).map(([key, value]) => {
    const isShort = Array.isArray(value) && value.length <= 4;
    return `${key}: ${isShort ? `[${value.map(shown).join(', ')}]` : shown(value)}`;
  });
  const given = members.length > 0 ? `{ ${members.slice(0, 4).join(', ')} }` : shown(found);
  throw new TypeError(
    `In the house rule "${id}", "${member}" must give ${wanted} or null, but gave ${given}.`,
  );
}

const isRuleError = (answer: unknown): boolean =>
  isObject(answer) && typeof answer.code === 'string' && typeof answer.message === 'string';

function isResult(answer: unknown, players: readonly unknown[]): boolean {
  if (!isObject(answer) || !Array.isArray(answer.winners)) return false;
  const { winners, reason } = answer;
  return (
    typeof reason === 'string' && reason !== '' && winners.every((one) => players.includes(one))
  );
}

function nothingToDo({ phase, turn }: BaseView, player: string, bans: readonly Ban[]): never {
  const rules = [...new Set(bans.map(({ id }) => id))];
  const names = listed(rules.map((id) => `"${id}"`));
  const subject = rules.length > 1 ? `rules ${names} leave` : `rule ${names} leaves`;
  const message = `The house ${subject} ${player} nothing to do in "${phase}" of turn ${turn}.`;
  return throwRefusal(failure('nothing-to-do', message, { rules, player, phase, turn }));
}

/** Holds the engine to the house rules that a state has in force. They see only views. */
export function enforcement(activeIn: (state: State) => readonly Active[]): House {
  // A whole list of actions is held against one view.
  let last: { moment: Moment; views: Map<string | null, BaseView> } | undefined;
  function viewOf(moment: Moment, viewer: string | null): BaseView {
    if (last?.moment !== moment) last = { moment, views: new Map() };
    const header = Object.freeze({ viewer, toAct: [...moment.toAct], result: null });
    // A view may share its lists with a fork's working state, which a rule that sorts one would spoil.
    const view = last.views.get(viewer) ?? frozenCopy(moment.rules.view(moment.state, header));
    last.views.set(viewer, view);
    return view;
  }

  function banOf(moment: Moment, action: Action): Ban | null {
    if (action.type === 'resign' || isReport(action)) return null;
    for (const { rule, parameters } of activeIn(moment.state)) {
      const error = rule.forbid?.(viewOf(moment, action.player), action, parameters);
      if (!error) continue;
      if (!isRuleError(error)) {
        misbehaved(rule.id, 'forbid', 'a refusal(code, rule, message)', error);
      }
      return { id: rule.id, error };
    }
    return null;
  }

  function resultOf(rules: Rules, moment: Moment): Result | null {
    for (const { rule, parameters } of activeIn(moment.state)) {
      const result = rule.result?.(viewOf(moment, null), parameters);
      if (!result) continue;
      const players = rules.players(moment.state);
      if (isResult(result, players)) return result;
      const wanted = `{ winners, reason }, with winners among ${players.join(', ')},`;
      misbehaved(rule.id, 'result', wanted, result);
    }
    return null;
  }

  return {
    forbid: (moment, action) => copyJson(banOf(moment, action)?.error ?? null),
    allowed(moment, actions, isAll) {
      const bans = actions.map((action) => banOf(moment, action));
      const allowed = actions.filter((_action, index) => !bans[index]);
      const [first] = actions;
      if (!isAll || !first || allowed.length > 0) return allowed;
      const view = viewOf(moment, first.player);
      return nothingToDo(view, first.player, bans as readonly Ban[]);
    },
    result: (moment) => resultOf(moment.rules, moment),
  };
}
