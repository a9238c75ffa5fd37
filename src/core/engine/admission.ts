import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../codec/codec.js';
import { failure, refusal, required, type RuleError } from '../errors.js';
import { copyJson } from '../json.js';
import type { RulesInForce } from '../optional-rules.js';
import type { FrameOf, Game, LookupsOf } from './game.js';
import type { Action, AnyActionRules, Moment, Rules, State } from './moment.js';

/** A legal action, worked out. */
export interface Admitted {
  readonly handler: AnyActionRules;
  readonly plan: object;
}

export const isRefusal = (answer: object): answer is RuleError =>
  'code' in answer && 'message' in answer && !('player' in answer);

/** Whether one of the optional rules that an action needs is in force, if it needs any. */
export function isAvailable({ needs }: AnyActionRules, lookups: object): boolean {
  if (!needs) return true;
  const { optionalRules } = lookups as { readonly optionalRules?: RulesInForce };
  const inForce = required(optionalRules, '"optionalRules" in the lookups, for "needs"');
  for (const { id } of needs) if (id in inForce) return true;
  return false;
}

/** The plan of an action that is available, or its refusal. */
export function planOf(
  handler: AnyActionRules,
  lookups: LookupsOf<Game>,
  action: Action,
  frame: FrameOf<Game>,
): object {
  if (handler.plan) return handler.plan(lookups, action, frame);
  return handler.check?.(lookups, action, frame) ?? action;
}

export function handlerOf({ rules, frameRules }: Moment, type: string): AnyActionRules | undefined {
  const handler = frameRules.actions?.[type] ?? rules.anytime?.actions[type];
  return handler;
}

const cited = ({ sequenceRule: rule }: Rules, error: RuleError): RuleError =>
  rule ? { ...error, rule } : error;

function wrongPhase({ rules, lookups, frame, frameRules }: Moment, type: string): RuleError {
  const message = `"${type}" is not possible now: the decision in hand is "${frame.kind}".`;
  return (
    frameRules.otherwise?.(lookups, frame) ??
    cited(rules, failure('wrong-phase', message, { type, decision: frame.kind }))
  );
}

function missingRule({ needs = [] }: AnyActionRules, type: string): RuleError {
  const needsOneOf = needs.map(({ id }) => id);
  const message = `"${type}" needs the optional rule "${needsOneOf.join('" or "')}".`;
  return refusal('missing-rule', required(needs[0]).section, message, { type, needsOneOf });
}

/** Works out an action whose player may act, or refuses it. */
export function workOut(moment: Moment, action: Action): Admitted | RuleError {
  const handler = handlerOf(moment, action.type);
  if (!handler) return wrongPhase(moment, action.type);
  if (!isAvailable(handler, moment.lookups)) return missingRule(handler, action.type);
  const plan = planOf(handler, moment.lookups, action, moment.frame);
  if (isRefusal(plan)) return plan;
  return moment.rules.house?.forbid(moment, action) ?? { handler, plan };
}

function judge(rules: Rules, state: State, moment: Moment | null, action: Action) {
  const { type, player } = action;
  const players = rules.players(state);
  if (!players.includes(player)) {
    const message = `There is no player "${player}": the players are ${players.join(', ')}.`;
    return failure('unknown-player', message, { player, players });
  }
  if (!moment) return failure('game-over', 'The game is over.');
  const { toAct } = moment;
  if (rules.anytime?.actions[type] || toAct.includes(player)) return workOut(moment, action);
  const message = `It is for ${toAct.join(' and ')} to decide, not ${player}.`;
  return cited(rules, failure('not-your-turn', message, { player, toAct: [...toAct] }));
}

/** Decodes an action from outside and holds it against the rules. */
export function admit(
  { rules, state, moment }: { rules: Rules; state: State; moment: Moment | null },
  input: unknown,
): Either<RuleError, Admitted> {
  const decoded = decode(rules.codecs.action, input, 'invalid-action');
  if (isLeft(decoded)) return decoded;
  // A codec that is not one of ours may give back the caller's own object.
  const verdict = judge(rules, state, moment, copyJson(decoded.right));
  return isRefusal(verdict) ? left(verdict) : right(verdict);
}

export function previewOf(
  { lookups, frame }: Moment,
  { handler, plan }: Admitted,
): Game['preview'] {
  return handler.preview?.(lookups, plan, frame) ?? { kind: 'plain' };
}
