import type { Decoder } from '../core/ruleset.js';
import { isObject } from '../core/json.js';
import { decode } from '../core/codec/codec.js';
import { accepted, ensure, ensureSame, throughJson, type Moment } from './expectations.js';

export function isPlainJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (Array.isArray(value)) return value.every(isPlainJson);
  if (!isObject(value)) {
    return value === null || typeof value === 'string' || typeof value === 'boolean';
  }
  return (
    Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isPlainJson)
  );
}

/** Checks that a value is plain JSON which its codec reads back whole, and gives that copy. */
export function readBack<A>(codec: Decoder<A>, value: A, what: string): A {
  ensure(isPlainJson(value), `${what} is not plain JSON.`);
  const copy = accepted(decode(codec, throughJson(value), 'invalid-json'), `${what}, after JSON,`);
  ensureSame(copy, value, `${what} is changed by its codec.`);
  return copy;
}

/** Everything is plain data. */
export function checkPlainData({ ruleset, state, action, next }: Moment): void {
  const { codecs } = ruleset;
  readBack(codecs.action, action, 'An action');
  const input = throughJson(action);
  for (const copy of [readBack(codecs.state, state, 'A state'), throughJson(state)]) {
    const step = accepted(ruleset.step(copy, input), 'A listed action, after JSON,');
    ensureSame(step.state, next, 'A state that went through JSON plays differently.');
    for (const event of step.events) readBack(codecs.event, event, `The event ${event.type}`);
  }
}
