import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { heuristic, search } from '../../src/tools/bots.js';
import {
  at,
  decision,
  moving,
  position,
  THREE_SEGMENTS,
  toAct,
  TWO_SEGMENTS,
  unit,
  view,
} from '../fieldofbattle/positions.js';

function choice(state, bot = heuristic) {
  const actions = fieldOfBattle.legalActions(state, 'red');
  return bot.choose({ ruleset: fieldOfBattle, view: view(state, 'red'), actions, seed: 1 });
}

/** The state once red's group has used its roll, while blue holds its fire. */
function moved(start, faces, bot = heuristic) {
  let state = moving(start, faces);
  while (decision(state) !== 'move-card') {
    const action = toAct(state) === 'red' ? choice(state, bot) : { type: 'pass', player: 'blue' };
    state = orThrow(fieldOfBattle.apply(state, action));
  }
  return state;
}

/** Battalions side by side, 7 inches apart and centred on the table. */
const line = (letter, count, y, more = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `${letter}${index + 1}`,
      at(36 + 7 * (index - (count - 1) / 2), y, more),
    ]),
  );

const fronts = (state, ...ids) => ids.map((id) => unit(state, id).at);
const guns = { type: 'medium-artillery' };

describe('a brigade of the Field of Battle heuristic', () => {
  it('advances in line, and does not converge on the nearest enemy', () => {
    const state = moved(position({ ...line('R', 3, 44), B1: at(36, 4) }), TWO_SEGMENTS);
    expect(fronts(state, 'R1', 'R2', 'R3')).toEqual([29, 36, 43].map((x) => ({ x, y: 28 })));
  });

  it('keeps its second line in reserve', () => {
    const units = { ...line('R', 3, 40), R4: at(36, 46), B1: at(36, 2) };
    const [front, reserve] = fronts(moved(position(units), TWO_SEGMENTS), 'R2', 'R4');
    expect([front.y, reserve]).toEqual([24, { x: 36, y: 30 }]);
  });

  it('holds before an equal line with guns, and assaults a shaken one', () => {
    const reached = (enemy) => {
      const units = { ...line('R', 3, 36), ...enemy };
      return fronts(moved(position(units), THREE_SEGMENTS), 'R1', 'R2', 'R3').map(({ y }) => y);
    };
    const steady = reached({ ...line('B', 3, 12), B4: at(34, 15, guns), B5: at(38, 15, guns) });
    expect(Math.min(...steady)).toBeGreaterThanOrEqual(36);
    const shaken = reached(line('B', 3, 12, { status: 'disordered', integrity: 2 }));
    expect(Math.max(...shaken)).toBeLessThanOrEqual(18);
  });

  it('halts an advance out of musket range', () => {
    const state = moved(position({ ...line('R', 3, 36), ...line('B', 3, 12) }), THREE_SEGMENTS);
    expect(fronts(state, 'R1', 'R2', 'R3').map(({ y }) => y)).toEqual([20, 20, 20]);
  });

  it('attacks all the same once the armies have stood for long', () => {
    const start = position({ ...line('R', 3, 36), ...line('B', 3, 12) }, { turn: 12 });
    const ys = fronts(moved(start, THREE_SEGMENTS), 'R1', 'R2', 'R3').map(({ y }) => y);
    expect(Math.max(...ys)).toBeLessThanOrEqual(18);
  });

  it('takes horse out from behind its foot', () => {
    const foot = { R2: at(33, 36, { command: 'RF' }), R3: at(26, 36, { command: 'RF' }) };
    const units = { R1: at(35, 42, { type: 'light-cavalry' }), ...foot, ...line('B', 3, 12) };
    expect(unit(moved(position(units), TWO_SEGMENTS), 'R1').at.x).toBeGreaterThanOrEqual(39);
  });

  it('keeps its guns loaded at long range, and fires at close range', () => {
    const order = (y) => choice(position({ R1: at(36, 36, guns), ...line('B', 3, y) })).type;
    expect([order(13), order(31)]).toEqual(['turn-card', 'fire']);
  });
});

it('both bots bring a brigade up to volley at an enemy that cannot answer', () => {
  const spent = { formation: 'attack-column', fireMarkers: 1 };
  const start = position({ ...line('R', 3, 36), ...line('B', 3, 18, spent) }, { points: 3 });
  const reached = (bot) => unit(moved(start, TWO_SEGMENTS, bot), 'R2').at.y;
  expect(reached(search)).toBeLessThanOrEqual(22);
  expect(reached(heuristic)).toBeLessThanOrEqual(22);
});
