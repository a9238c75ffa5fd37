import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { act, at, game, position, refusal, roll, step } from '../positions.js';
import { APART, battle, BETWEEN, eventsOf, rated } from './fixtures.js';

const EDGE = { x: 0, y: 9 };
const LAST_TURN = { ...BETWEEN, turnLimit: 1 };
const TIE = [5, 5];
const DRAW = { winners: [], reason: 'turn-limit' };

const withBlueAway = (arrival, units = { R1: at(36, 36), B2: { command: 'BB' } }) =>
  position(units, { ...LAST_TURN, blue: { officers: { BB: { arrival } } } });

it('§8.0 an army that keeps all its units off the table loses at the turn limit', () => {
  const report = step(withBlueAway({ by: 'segments', needs: 2, at: EDGE }), { type: 'roll' }, TIE);
  expect(fieldOfBattle.result(report.state)).toEqual({
    winners: ['red'],
    reason: 'field-abandoned',
  });
  expect(eventsOf(report, 'field-won')).toHaveLength(1);
});

it('§8.0 the limit is a draw if it has a unit on the table, or its cards have not come', () => {
  const holding = withBlueAway(
    { by: 'segments', needs: 2, at: EDGE },
    { ...APART, B2: { command: 'BB' } },
  );
  const late = withBlueAway({ by: 'move-cards', needs: 9, at: EDGE });
  expect([holding, late].map((state) => fieldOfBattle.result(roll(state, TIE)))).toEqual([
    DRAW,
    DRAW,
  ]);
});

it('§2.0 a side places each officer once, so that deployment comes to an end', () => {
  const riding = (officer, x) => ({ type: 'move-officer', officer, to: { x, y: 44 } });
  const state = act(game(rated(battle())), riding('R', 10));
  expect(refusal(state, riding('R', 20)).code).toBe('already-placed');
  expect(refusal(state, riding('red-commander', 20))).toBeUndefined();
});
