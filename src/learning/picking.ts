import { left, right, type Either } from 'fp-ts/lib/Either.js';
import { shown } from '../core/codec/codec.js';
import { required, type RuleError } from '../core/errors.js';
import type { BaseAction } from '../core/ruleset.js';
import type { Observer, Picked } from './observer.js';
import { answered, OPENING_AGENDA, questionOf } from './questions.js';
import type { Question, Remainder, Setting } from './questions.js';
import { dense, extended, type Sparse } from './spec.js';

/** An action that is being picked. It never changes: `pick` gives the next. */
export interface Picking<Action extends BaseAction = BaseAction> {
  /** The action once it is whole, and until then `null`. */
  readonly action: Action | null;
  /** The numbers that may be picked, from the least. There are none once the action is whole. */
  readonly legal: readonly number[];
  /** 1 for each number of the action space that may be picked, and 0 for the rest. */
  mask(): Uint8Array;
  /** The view and the picks so far, as numbers. */
  observe(): Float32Array;
  /** The same without its zeros, which is quicker to make and to send. */
  sparse(): Sparse;
  /** Makes a pick, and any after it that have only one answer. */
  pick(number: number): Either<RuleError<'illegal-pick'>, Picking<Action>>;
}

/** What all the picks of one decision share. */
export interface Decision extends Setting {
  readonly observer: Observer;
  /** The observation of the view. */
  readonly seen: Sparse;
}

const MOST_SHOWN = 8;

/** The refusal of a number that the mask leaves out. */
export function illegalPick(
  names: readonly string[],
  legal: readonly number[],
  pick: number,
): RuleError<'illegal-pick'> {
  const named = (number: number) => shown(number) + (names[number] ? ` (${names[number]})` : '');
  const some = legal.slice(0, MOST_SHOWN).map(named).join(', ');
  const allowed = `The mask allows ${some || 'none'}${legal.length > MOST_SHOWN ? ' and more' : ''}.`;
  const message = `The pick ${named(pick)} is not legal. ${allowed}`;
  return { code: 'illegal-pick', message, details: { pick, legal: [...legal] } };
}

class Progress implements Picking {
  readonly legal: readonly number[];

  constructor(
    private readonly decision: Decision,
    private readonly picked: readonly Picked[],
    private readonly question: Question | null,
    readonly action: BaseAction | null,
  ) {
    this.legal = question ? [...question.answers.keys()].sort((a, b) => a - b) : [];
  }

  mask(): Uint8Array {
    const mask = new Uint8Array(this.decision.space.names.length);
    for (const pick of this.legal) mask[pick] = 1;
    return mask;
  }

  observe(): Float32Array {
    return dense(this.sparse(), this.decision.observer.size);
  }

  sparse(): Sparse {
    const { seen, observer } = this.decision;
    return extended(seen, observer.ofPicks(this.picked, this.question));
  }

  pick(pick: number): Either<RuleError<'illegal-pick'>, Picking> {
    const { decision, question } = this;
    if (!question?.answers.has(pick)) {
      return left(illegalPick(decision.space.names, this.legal, pick));
    }
    const picked = [...this.picked, { question, pick }];
    return right(atNextChoice(decision, picked, answered(decision, question, pick)));
  }
}

/** Skips the picks that have only one answer. */
function atNextChoice(decision: Decision, earlier: readonly Picked[], start: Remainder): Picking {
  const picked = [...earlier];
  for (let remainder = start; ;) {
    const question = remainder.actions.length > 1 ? questionOf(decision, remainder) : null;
    if (!question) return new Progress(decision, picked, null, required(remainder.actions[0]));
    if (question.answers.size > 1) return new Progress(decision, picked, question, null);
    const [pick = 0] = question.answers.keys();
    picked.push({ question, pick });
    remainder = answered(decision, question, pick);
  }
}

/** The first pick among some actions. An only action still takes one pick, of its type. */
export function firstPick(decision: Decision, actions: readonly BaseAction[]): Picking {
  if (actions.length === 0) return new Progress(decision, [], null, null);
  const all = { actions, agenda: OPENING_AGENDA };
  const picking = atNextChoice(decision, [], all);
  return picking.action ? new Progress(decision, [], questionOf(decision, all), null) : picking;
}
