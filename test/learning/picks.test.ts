import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { canonicalJson } from '../../src/core/json.js';
import { endsOf, featureOf } from './checks.js';
import { encodingFor } from './games.js';

const encoding = encodingFor('battle');
const { spec, toolkit, opening } = encoding;
const view = toolkit.ruleset.view(opening, 'red');
const actions = toolkit.ruleset.legalActions(opening, 'red');
const number = (name) => spec.picks.indexOf(name);

describe('picking an action', () => {
  it('asks what and then where, and skips a question with one answer', () => {
    const first = encoding.begin(view, actions);
    expect(first.legal.map((pick) => spec.picks[pick])).toContain('unitType=infantry');
    expect([...first.mask().keys()].filter((pick) => first.mask()[pick])).toEqual(first.legal);

    const second = orThrow(first.pick(number('unitType=infantry')));
    expect(second.action).toBeNull();
    expect(featureOf(spec, second.observe(), 'game', 'picked/unitType=infantry')).toBe(1);
    expect(featureOf(spec, second.observe(), 'game', 'asks/to')).toBe(1);
    expect(featureOf(spec, first.observe(), 'game', 'picked/unitType=infantry')).toBe(0);

    const { action, legal } = orThrow(second.pick(number('cell:0604')));
    expect(action).toEqual({ type: 'deploy', player: 'red', unitType: 'infantry', to: '0604' });
    expect(legal).toEqual([]);
  });

  it('takes one pick for an only action', () => {
    expect(endsOf(encoding.begin(view, [actions[0]]))).toEqual([
      { action: actions[0], picks: [number('type=deploy')] },
    ]);
  });

  it.each([0, -1, 1.5, NaN, 1e6, undefined])('refuses %s, and says what is allowed', (pick) => {
    const { left } = encoding.begin(view, actions).pick(pick);
    expect(left.code).toBe('illegal-pick');
    expect(left.message).toContain('unitType=infantry');
  });

  it('narrows down many measurements in runs, whose ends are in the observation', () => {
    const turns = Array.from({ length: 100 }, (_, index) => ({
      ...actions[0],
      seconds: index / 8,
    }));
    const first = encoding.begin(view, turns);
    expect(featureOf(spec, first.observe(), 'options', 'least', 'option:2')).toBe(0.5 / 16);
    expect(featureOf(spec, first.observe(), 'options', 'greatest', 'option:2')).toBe(0.875 / 16);
    expect(endsOf(first).map(({ picks }) => picks.length)).toEqual(turns.map(() => 2));
  });

  it('reaches each of any actions once, whatever they hold', () => {
    const known = fc.constantFrom('0604', 'red-hq', 'infantry', 'deploy', 1, '1', null);
    const value = fc.oneof(known, fc.array(known, { maxLength: 3 }), fc.jsonValue({ maxDepth: 2 }));
    const action = fc.record(
      { type: fc.constantFrom('deploy', 'new'), unit: value, to: value, other: value },
      { requiredKeys: ['type'] },
    );
    const property = fc.property(fc.array(action, { minLength: 1, maxLength: 80 }), (given) => {
      const listed = JSON.parse(JSON.stringify(given.map((each) => ({ ...each, player: 'red' }))));
      const reached = endsOf(encoding.begin(view, listed)).map((end) => canonicalJson(end.action));
      expect(reached.sort()).toEqual([...new Set(listed.map(canonicalJson))].sort());
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
