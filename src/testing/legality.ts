import { canonicalJson } from '../core/json.js';
import type { BaseAction } from '../core/ruleset.js';
import { accepted, actionKey, ensure, ensureRefused, type Moment } from './expectations.js';

const SAMPLES = 5;

/** What is listed is accepted, and leads to a sound state. */
export function checkListed({ ruleset, state, legal, random }: Moment): void {
  const toAct = ruleset.toAct(state);
  for (const player of ruleset.players(state)) {
    const hasActions = ruleset.legalActions(state, player).length > 0;
    ensure(hasActions === toAct.includes(player), `toAct and legalActions disagree on ${player}.`);
  }
  ensure(new Set(legal.map(canonicalJson)).size === legal.length, 'An action is listed twice.');
  for (const action of random.shuffled(legal).slice(0, SAMPLES)) {
    const next = accepted(ruleset.apply(state, action), `The listed ${canonicalJson(action)}`);
    const [violation] = ruleset.violations(next);
    ensure(violation === undefined, `After ${canonicalJson(action)}, ${violation}`);
  }
}

/**
 * What was legal once, or differs from a legal action in one member, is refused unless listed.
 * On an open table it may be accepted, if it leads to a sound state.
 */
export function checkUnlisted(moment: Moment): void {
  const { ruleset, state, legal, action, earlier, random, openTable } = moment;
  const listed = new Set(legal.map(actionKey));
  const own = earlier.filter(({ player }) => player === action.player).slice(-4 * SAMPLES);
  const mixtures = [...own, random.pick(legal)]
    .filter(({ type }) => type === action.type)
    .map((other) => ({ ...action, ...Object.fromEntries([random.pick(Object.entries(other))]) }));
  for (const candidate of [...own, ...mixtures]) {
    if (listed.has(actionKey(candidate))) continue;
    const answer = ruleset.apply(state, candidate);
    const what = `The unlisted ${canonicalJson(candidate)}`;
    if (openTable && answer._tag === 'Right') {
      const [violation] = ruleset.violations(answer.right);
      ensure(violation === undefined, `${what} leads to a state in which ${violation}`);
    } else {
      ensureRefused(answer, what);
    }
  }
}

/** Malformed actions are refused, and nothing throws. */
export function checkJunk({ ruleset, state, action }: Moment): void {
  const broken = Object.keys(action).map((key) => ({ ...action, [key]: { not: 'this' } }));
  const strays = [{ type: 'no-such-type' }, { player: 'no-such-player' }, { noSuchKey: 1 }];
  for (const junk of [
    undefined,
    null,
    0,
    'pass',
    [],
    {},
    ...broken,
    ...strays.map((stray) => ({ ...action, ...stray })),
  ]) {
    ensureRefused(ruleset.apply(state, junk as BaseAction), `The action ${JSON.stringify(junk)}`);
  }
}
