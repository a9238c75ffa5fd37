import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  codeOf,
  deploy,
  deployAll,
  destinations,
  endPhase,
  game,
  inPool,
  listed,
  refusalOf,
  seen,
  stepOf,
} from './positions.js';

const start = game();
const redPlaced = deployAll(start, 'red');
const bothPlaced = deployAll(redPlaced, 'blue');

it('§2 both factions deploy at once', () => {
  expect(kriegspiel.toAct(start)).toEqual(['red', 'blue']);
  expect(seen(start, 'blue')).toMatchObject({
    phase: 'deployment',
    decision: { kind: 'deployment' },
  });
});

it('§2 red chooses from corps I to III, and blue from A to C', () => {
  const ids = (letter, count) => Array.from({ length: count }, (_, i) => `${letter}${i + 1}`);
  const offered = new Set(listed(start, 'deploy').map(({ unit }) => unit));
  expect(offered).toEqual(new Set([...ids('R', 21), ...ids('B', 18)]));
  expect(codeOf(start, deploy('R22', 'E9'))).toBe('unknown-unit');
  expect(codeOf(start, { ...deploy('B1', 'E9'), player: 'red' })).toBe('unknown-unit');
});

it('§2 red starts with 14 units and blue with 13, and the rest are in reserve', () => {
  const state = after(bothPlaced, endPhase('red'), endPhase('blue'));
  const count = (player) => seen(state).units.filter((unit) => unit.player === player).length;
  expect([count('red'), count('blue')]).toEqual([14, 13]);
  expect(inPool(state, 'reserve')).toHaveLength(7 + 5);
});

it('§2 a faction places neither fewer units nor more', () => {
  expect(refusalOf(after(start, deploy('R1', 'E9')), endPhase())).toMatchObject({
    code: 'units-to-deploy',
    details: { count: 13 },
  });
  const spare = seen(redPlaced, 'red').offBoard.find(({ player }) => player === 'red');
  expect(codeOf(redPlaced, deploy(spare.id, 'E9'))).toBe('no-picks-left');
});

it('§2 a unit is placed once', () => {
  expect(codeOf(after(start, deploy('R1', 'E9')), deploy('R1', 'E10'))).toBe('unknown-unit');
});

it("§2 an enemy's unit is refused as one that does not exist, whether or not it is placed", () => {
  const refusalFor = (state, unit) => refusalOf(state, { ...deploy(unit, 'E9'), player: 'red' });
  expect(refusalFor(start, 'R999').code).toBe('unknown-unit');
  expect(refusalFor(after(start, deploy('B1', 'DD13')), 'B1')).toEqual(refusalFor(start, 'B1'));
});

it('§2 units deploy in their own nation, and not on its border', () => {
  expect(codeOf(start, deploy('R5', 'J10'))).toBeUndefined();
  expect(codeOf(start, deploy('R5', 'K10'))).toBe('outside-nation');
  expect(codeOf(start, deploy('B14', 'AA15'))).toBe('outside-nation');
  expect(codeOf(start, deploy('R5', 'BB15'))).toBe('outside-nation');
  expect(codeOf(start, deploy('R5', 'A8'))).toBe('off-board');
});

it('§8.1.2 stacking applies to deployment', () => {
  expect(codeOf(after(start, deploy('R1', 'E9')), deploy('R2', 'E9'))).toBe('stacking');
});

it('§8.1.3 terrain limits deployment', () => {
  const open = (id) =>
    ['E7', 'B9', 'C3', 'D6'].filter((hex) => destinations(start, id, 'deploy').includes(hex));
  expect(open('R1')).toEqual(['D6']);
  expect(open('R5')).toEqual(['E7', 'D6']);
  expect(open('R3')).toEqual(['E7', 'B9', 'D6']);
});

it('§2 the armies are revealed when both are ready, and the first turn begins', () => {
  const waiting = after(bothPlaced, endPhase('blue'));
  expect(kriegspiel.toAct(waiting)).toEqual(['red']);
  expect(seen(waiting).units).toEqual([]);

  const { state, events } = stepOf(waiting, endPhase('red'), [2]);
  expect(events[0].type).toBe('armies-revealed');
  expect(events[0].units).toHaveLength(27);
  expect(seen(state)).toMatchObject({ turn: 1, phase: 'movement', toAct: ['blue'] });
});
