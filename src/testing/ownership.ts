import { accepted, ensure, ensureSame, throughJson, type Moment } from './expectations.js';

/** Every object and list in a value, itself included. */
function partsOf(value: unknown, parts = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null || parts.has(value)) return parts;
  parts.add(value);
  for (const part of Object.values(value)) partsOf(part, parts);
  return parts;
}

/** Runs a call on a copy of its input, which it must not change, freeze or keep in its answer. */
export function leavingAlone<Input, Answer>(
  what: string,
  original: Input,
  call: (input: Input) => Answer,
): Answer {
  const input = throughJson(original);
  const answer = call(input);
  ensureSame(input, original, `${what} changed its input.`);
  const [given, returned] = [[...partsOf(input)], partsOf(answer)];
  ensure(!given.some(Object.isFrozen), `${what} froze its input.`);
  ensure(!given.some((part) => returned.has(part)), `${what} kept a part of its input.`);
  return answer;
}

/** What a caller hands in stays the caller's. */
export function checkOwnership({ ruleset, state, action }: Moment): void {
  const { player } = action;
  const { events } = accepted(ruleset.step(state, action), 'A listed action');
  const view = ruleset.view(state, player);
  leavingAlone('Taking an action', { state, action }, (own) => [
    ruleset.apply(own.state, own.action),
    ruleset.step(own.state, own.action),
  ]);
  leavingAlone('Asking about a state', state, (own) => [
    ruleset.legalActions(own, player),
    ruleset.view(own, player),
    ruleset.fork(own, 0).snapshot(),
  ]);
  leavingAlone('Asking about a view', { view, action, events }, (own) => [
    ruleset.determinize(own.view, 0),
    ruleset.preview(own.view, own.action),
    ruleset.viewEvents(own.events, player),
  ]);
}
