import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import {
  act,
  at,
  legal,
  ONE_SEGMENT,
  ONE_WON_EVEN,
  moving,
  TWO_SEGMENTS,
  unit,
} from '../positions.js';
import { CAVALRY, code, field, form, move, play, TWO_WON_EVEN } from './drill.js';
import { cornersOf } from './plain-geometry.js';

const CIVIL_WAR = { period: 'english-civil-war' };
const GUN = { type: 'medium-artillery' };

/** R1 has reached the west edge at y = 20, and its group has rolled. */
function arriving(troops, faces = ONE_SEGMENT, settings = {}) {
  const arrival = { by: 'move-cards', needs: 1, at: { x: 0, y: 20 } };
  const type = settings['period'] === 'english-civil-war' ? 'foot' : 'infantry';
  const units = { R1: { ...troops, command: 'flank' }, R2: at(50, 40, { type }) };
  const red = { officers: { flank: { arrival } } };
  return moving(field(units, { ...settings, red }), faces, 'flank');
}

const deploy = (x, formation, facing = 90) => ({
  type: 'deploy',
  unit: 'R1',
  at: { x, y: 20 },
  facing,
  formation,
});

const alongEdge = (kind, x, more = {}) => ({
  terrain: [
    {
      kind,
      id: kind,
      path: [
        { x, y: 0 },
        { x, y: 48 },
      ],
      ...more,
    },
  ],
});

it('§4.1 §1.5 a unit comes on only in a formation in which it can march', () => {
  expect(code(arriving(GUN, TWO_WON_EVEN), deploy(3, 'unlimbered'))).toBe('immobile');
  expect(code(arriving({}), deploy(3, 'square'))).toBe('immobile');
  expect(code(arriving({}), deploy(3, 'attack-column'))).toBeUndefined();
  const troopers = arriving(CAVALRY, ONE_SEGMENT, { period: 'american-civil-war' });
  expect(code(troopers, deploy(2.5, 'dismounted'))).toBe('formation-barred');
});

it('§4.0 §4.11 guns that have come on unlimber as any others do', () => {
  const unlimbering = (troops, faces) =>
    code(play(arriving(troops, faces), deploy(6, 'limbered')), form('unlimbered'));
  expect(unlimbering(GUN, TWO_SEGMENTS)).toBe('needs-won-even');
  expect(unlimbering(GUN, ONE_WON_EVEN)).toBe('no-segments');
  expect(unlimbering(GUN, TWO_WON_EVEN)).toBeUndefined();
  expect(unlimbering({ type: 'horse-artillery' }, ONE_WON_EVEN)).toBeUndefined();
});

it('§4.1 a column that is longer than its move needs two segments, or comes on along the edge', () => {
  const [period, guns] = ['english-civil-war', { type: 'medium-guns' }];
  const slow = arriving(guns, ONE_SEGMENT, { period });
  const [listed] = legal(slow, 'deploy');
  const { depth, facing } = unit(act(slow, listed), 'R1');
  expect(facing).toBe(180);
  expect(code(slow, deploy(depth, 'limbered'))).toBe('too-far');
  const after = play(arriving(guns, TWO_SEGMENTS, { period }), deploy(depth, 'limbered'));
  expect(code(after, move(1))).toBe('no-segments');
});

it('§4.27 §4.28 a wall near the edge bars guns that come on, and costs foot a segment', () => {
  const wall = alongEdge('wall', 2);
  expect(code(arriving(GUN, TWO_SEGMENTS, wall), deploy(6, 'limbered'))).toBe('blocked');
  expect(code(arriving({}, ONE_SEGMENT, wall), deploy(6, 'march'))).toBe('too-far');
  const over = play(arriving({}, TWO_SEGMENTS, wall), deploy(6, 'march'));
  expect(code(over, move(1))).toBe('no-segments');
});

it('§4.24 a unit that comes on through a Class III river is disordered', () => {
  const river = alongEdge('river', 2, { class: 3, width: 4 });
  expect(unit(play(arriving({}, ONE_SEGMENT, river), deploy(1.5, 'line')), 'R1').status).toBe(
    'disordered',
  );
});

it('§1.5 §4.1 however a unit comes on, it can march and is no farther in than its segments allow', () => {
  const random = createRandom(7);
  let accepted = 0;
  for (let run = 0; run < 40; run++) {
    const formation = random.pick(['limbered', 'limbered', 'unlimbered']);
    const guns = { type: 'medium-guns' };
    const { width, depth } = unit(
      field({ R1: at(36, 30, { ...guns, formation }) }, CIVIL_WAR),
      'R1',
    );
    const [faces, segments] = random.pick([
      [ONE_SEGMENT, 1],
      [TWO_WON_EVEN, 2],
    ]);
    const facing = random.below(360);
    const corners = cornersOf({ at: { x: 0, y: 20 }, facing, width, depth }).map(({ x }) => x);
    const state = arriving(guns, faces, CIVIL_WAR);
    const x = Math.ceil(-Math.min(...corners) * 256) / 256;
    const isInReach = x + Math.max(...corners) <= 4 * segments + 0.05;
    const isAccepted = code(state, deploy(x, formation, facing)) === undefined;
    expect(isAccepted, JSON.stringify({ formation, facing, segments })).toBe(
      formation === 'limbered' && isInReach,
    );
    accepted += Number(isAccepted);
  }
  expect(accepted).toBeGreaterThan(5);
});
