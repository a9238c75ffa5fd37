import { describe, expect, it } from 'vitest';
import { actionsIn, choicesOf, orThrow, seatView } from '../../src/core/index.js';
import { canonicalJson } from '../../src/core/json.js';
import { rulesets } from '../../src/tools/rulesets.js';
import { matchOf, overTheWire, stepsOf } from './games.js';

const keysOf = (actions) => actions.map(canonicalJson).sort();

/** The steps of some choices, at every depth. */
const stepsIn = ({ next }) => [next, ...next.flatMap(stepsIn)];

describe.each(Object.keys(rulesets))('the choices in %s', (id) => {
  it('lead to every legal action once, and to nothing else', () => {
    let checked = 0;
    for (const { before, action } of stepsOf(matchOf(id), 240)) {
      if (before.length % 6 !== 0) continue;
      const { choices } = overTheWire(orThrow(seatView(before, action.player)));
      const legal = before.ruleset.legalActions(before.state, action.player);
      expect(keysOf(actionsIn(choices))).toEqual(keysOf(legal));
      for (const steps of choices.flatMap(stepsIn)) {
        const picks = steps.flatMap(({ field, values }) => values.map((value) => [field, value]));
        expect(new Set(keysOf(picks)).size).toBe(picks.length);
      }
      checked++;
    }
    expect(checked).toBeGreaterThan(5);
  });
});

it("Kriegspiel's opening choices are under 20 KB", () => {
  const match = matchOf('kriegspiel');
  const [player] = match.ruleset.toAct(match.state);
  const { choices } = orThrow(seatView(match, player));
  expect(actionsIn(choices).length).toBeGreaterThan(2000);
  expect(JSON.stringify(choices).length).toBeLessThan(20_000);
});

it('go by which piece, how and where, and share what follows alike', () => {
  const move = (unit, to, more) => ({ type: 'move', player: 'red', to, unit, ...more });
  const actions = [
    ...['a', 'b'].flatMap((unit) => [move(unit, '0101'), move(unit, '0102')]),
    move('c', '0101', { pace: 'quick' }),
    { type: 'pass', player: 'red' },
    { type: 'pass', player: 'red', until: 3 },
  ];
  const to = (...values) => [{ field: 'to', kind: 'cell', values, next: [] }];
  const quick = { field: 'pace', kind: 'value', values: ['quick'], next: to('0101') };
  const until = { field: 'until', kind: 'value', values: [3], next: [] };
  expect(choicesOf({}, {}, actions)).toEqual([
    {
      type: 'move',
      player: 'red',
      next: [
        { field: 'unit', kind: 'piece', values: ['a', 'b'], next: to('0101', '0102') },
        { field: 'unit', kind: 'piece', values: ['c'], next: [quick] },
      ],
    },
    { type: 'pass', player: 'red', canStop: true, next: [until] },
  ]);
});
