import { expect, it } from 'vitest';
import {
  act,
  at,
  moving,
  position,
  refusal,
  rules,
  step,
  turnCard,
  unit,
  view,
} from './positions.js';

const LATE = { 'R-late': { arrival: { by: 'move-cards', needs: 1, at: { x: 0, y: 24 } } } };

it('§1.5 guns that arrive come on limbered, unless another formation is named', () => {
  const units = {
    R1: at(36, 40),
    R2: { type: 'medium-artillery', command: 'R-late' },
    B1: at(36, 5),
  };
  const state = moving(position(units, { red: { officers: LATE } }), [3, 3], 'R-late');
  const arrived = act(state, { type: 'deploy', unit: 'R2', at: { x: 6, y: 24 }, facing: 90 });
  expect(unit(arrived, 'R2').formation).toBe('limbered');
});

const awaiting = (B1) =>
  position({ R1: at(36, 40), R2: { command: 'R-late' }, B1 }, { red: { officers: LATE } });

it('§3.1 a unit that comes on to the table may be fired at', () => {
  const state = moving(awaiting(at(5, 24, { facing: 270 })), [3, 3], 'R-late');
  const arrived = act(state, { type: 'deploy', unit: 'R2', at: { x: 1.5, y: 24 }, facing: 90 });
  expect(view(arrived, 'blue').decision).toMatchObject({ kind: 'opportunity', firers: ['B1'] });
});

it('§7.1 a unit that has yet to arrive is not lost, so the Army Morale card is still free', () => {
  const state = turnCard(awaiting(at(36, 5)), 'army-morale');
  expect(view(state, 'red').decision).toMatchObject({ kind: 'cards', points: 5 });
});

it('§10.0 warriors who are given firearms make no frenzied charge', () => {
  const tables = { troops: { 'zulu-riflemen': { traits: ['native', 'frenzied'] } } };
  const units = {
    R1: at(30, 30, { type: 'zulu-warriors' }),
    R2: at(40, 30, { type: 'zulu-riflemen' }),
    B1: at(30, 24),
    B2: at(40, 24),
  };
  const state = turnCard(
    position(units, { period: 'anglo-zulu-war', tables, red: { list: 'zulus' } }),
    'frenzied-charge',
  );
  expect(refusal(state, { type: 'charge', unit: 'R1', target: 'B1' })).toBeUndefined();
  expect(refusal(state, { type: 'charge', unit: 'R2', target: 'B2' }).code).toBe('cannot-attack');
});

it('§7.2 the card that a wildcard stands for is reported', () => {
  const state = turnCard(
    position({ R1: at(36, 40), B1: at(36, 5) }, rules('wildcard')),
    'wildcard',
  );
  const { events } = step(state, { type: 'choose-card', card: 'melee' });
  expect(events).toEqual([{ type: 'card-chosen', player: 'red', card: 'melee' }]);
});
