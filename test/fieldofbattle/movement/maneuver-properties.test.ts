import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { at, decision, legal, rules, unit } from '../positions.js';
import { belt, drill, fence, nextCard, river, spent, town } from './drill.js';
import { cornersOf, distanceFrom, middleOf, tailOf } from './plain-geometry.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 8);
const ROUNDING = 0.2;

/** Each type with its move and half its frontage, from the playsheet, and its formations. */
const TROOPS = {
  'light-infantry': [8, 3, ['march', 'march', 'line', 'attack-column', 'square', 'skirmish']],
  'light-cavalry': [12, 3, ['march', 'march', 'line', 'attack-column']],
  'medium-artillery': [8, 1.5, ['limbered', 'unlimbered']],
  'horse-artillery': [10, 1.5, ['limbered', 'unlimbered']],
};

/** The faces of a movement roll, the segments that they give, and whether it is won and even. */
const ROLLS = [
  [[3, 3], 1, false],
  [[5, 1], 2, false],
  [[4, 3], 1, true],
  [[6, 2], 2, true],
  [[8, 2], 3, true],
];

function troopsOf(random, types = Object.keys(TROOPS)) {
  const type = random.pick(types);
  const formation = random.pick(TROOPS[type][2]);
  return { type, formation, status: random.pick(['ordered', 'ordered', 'disordered']) };
}

function measuredAction(state, random) {
  const { type, facing } = unit(state, 'R1');
  const angle = random.pick([90, 180, 180, 270, random.below(360)]);
  const turned = (facing + angle) % 360;
  const formation = random.pick(TROOPS[type][2]);
  const pivot = random.pick(['front', 'front', 'centre', 'centre', 'left', 'right']);
  return random.pick([
    { type: 'turn', facing: turned, pivot },
    { type: 'turn', facing: turned, pivot },
    { type: 'move', forward: random.pick([0.125, 0.5, 1, 3, 7, 11, -1, -3]) },
    { type: 'move', forward: random.below(3), right: random.pick([-1, 1]) },
    { type: 'form', formation, anchor: random.pick(['front', 'front', 'left', 0.5]) },
    { type: 'form', formation, facing: turned },
  ]);
}

/** Gives R1 listed and measured orders at random, and yields each that is taken with the state after it. */
function* exercised(start, random) {
  let state = start;
  for (let tries = 0; tries < 30 && decision(state) === 'group-move'; tries++) {
    const listed = random.below(6) === 0 ? legal(state).filter((one) => one.unit === 'R1') : [];
    const action = listed.length > 0 ? random.pick(listed) : measuredAction(state, random);
    if (['fire', 'melee', 'enter-town'].includes(action.type)) continue;
    const { right: after } = fieldOfBattle.apply(state, { ...action, player: 'red', unit: 'R1' });
    if (after) yield { action, state: (state = after) };
  }
}

const SETTINGS = { ...rules('free-formation'), table: { width: 120, depth: 120 } };

it('§4.0 §4.3 no sequence of orders gains a unit more ground or formations than its segments pay for', () => {
  const random = createRandom(1);
  for (let run = 0; run < RUNS * 25; run++) {
    const troops = troopsOf(random);
    const [faces, segments, wonEven] = random.pick(ROLLS);
    const isSlowed = troops.type === 'light-cavalry' && random.below(3) === 0;
    const outline = [0, 120].flatMap((x) => [x, 120 - x].map((y) => ({ x, y })));
    const terrain = isSlowed ? [{ ...belt('rough', 2, 0, 120), outline }] : [];
    const R1 = at(60, 60, { ...troops, facing: random.below(360) });
    const start = drill({ R1 }, faces, { ...SETTINGS, terrain });
    const [ahead, aside] = TROOPS[troops.type];
    const rate = (troops.status === 'ordered' ? 1 : 0.5) * (isSlowed ? 0.5 : 1);
    const allowed = segments * Math.hypot(ahead, aside) * rate + ROUNDING;
    const stood = unit(start, 'R1');
    const taken = [];
    for (const { action, state } of exercised(start, random)) {
      taken.push(action);
      const now = unit(state, 'R1');
      const story = JSON.stringify({ R1, segments, isSlowed, taken });
      const forms = taken.filter(({ type }) => type === 'form').length;
      const isHorse = troops.type === 'horse-artillery';
      expect(forms, story).toBeLessThanOrEqual(wonEven ? segments * (isHorse ? 2 : 1) : 0);
      // The book says where a new formation stands, so its tail is measured only if it has none.
      const ends = forms > 0 ? [now.at] : [now.at, middleOf(now), tailOf(now)];
      const gained = Math.max(...ends.map((point) => distanceFrom(stood, point)));
      expect(gained, story).toBeLessThanOrEqual(allowed);
    }
  }
});

/** R1 somewhere just south of y = 37, or `undefined` if it has no room there. */
function facingObstacle(random, types, faces, { terrain = [], units = {} }) {
  const R1 = at(36, 37.5 + random.below(12) / 2, {
    ...troopsOf(random, types),
    facing: random.pick([0, 90, 180, random.below(360)]),
  });
  const probe = unit(drill({ R1: { ...R1, at: { x: 60, y: 60 } } }, faces, SETTINGS), 'R1');
  const isClear = cornersOf({ ...probe, at: R1.at }).every(({ y }) => y > 37.6);
  return isClear ? drill({ R1, ...units }, faces, { ...SETTINGS, terrain }) : undefined;
}

const GUNS = ['medium-artillery', 'horse-artillery'];
const FILES = [21, 27, 33, 39, 45, 51];
const isAbreast = ({ at: { x } }) => x > 26 && x < 46;

it.each([
  ['a wall', GUNS, { terrain: [fence('wall')] }],
  ['a hedge', GUNS, { terrain: [fence('hedge')] }],
  ['a Class II river', GUNS, { terrain: [river(2, 0.5)] }],
  ['a Class IV river', undefined, { terrain: [river(4, 0.5)] }],
  ['a cliff', undefined, { terrain: [belt('rough', 4, 36.5, 37)] }],
  ['a street', undefined, { terrain: FILES.map((x) => ({ ...town(`T${x}`, x, 36.5), depth: 1 })) }],
  [
    'the enemy',
    undefined,
    { units: Object.fromEntries(FILES.map((x) => [`B${x}`, spent(x, 37)])) },
  ],
])(
  '§4.2 §4.3 no sequence of orders takes a unit past %s that bars its move',
  (_name, types, setting) => {
    const random = createRandom(2);
    for (let run = 0; run < RUNS * 4; run++) {
      let state = facingObstacle(random, types, [8, 2], setting);
      for (let card = 0; card < 2 && state && decision(state) === 'group-move'; card++) {
        if (card > 0) state = nextCard(state, [8, 2]);
        for (const { action, state: after } of exercised(state, random)) {
          state = after;
          const now = unit(after, 'R1');
          if (!isAbreast(now)) break;
          const northmost = Math.min(now.at.y, tailOf(now).y);
          expect(northmost, JSON.stringify({ action, now })).toBeGreaterThan(37 - ROUNDING);
        }
        if (!isAbreast(unit(state, 'R1'))) break;
      }
    }
  },
);

it.each([
  ['a wall', fence('wall')],
  ['a hedge', fence('hedge')],
  ['a stream', river(1, 0.5)],
  ['a Class III river', river(3, 0.5)],
  ['the edge of Class III woods', belt('woods', 3, 20, 37)],
])('§4.2 §4.32 one segment of snaking takes no part of a column past %s', (_name, feature) => {
  const random = createRandom(3);
  for (let run = 0; run < RUNS * 6; run++) {
    const start = facingObstacle(random, ['light-infantry'], [3, 3], { terrain: [feature] });
    for (const { action, state } of start ? exercised(start, random) : []) {
      const now = unit(state, 'R1');
      const northmost = Math.min(now.at.y, tailOf(now).y);
      expect(northmost, JSON.stringify({ action, now })).toBeGreaterThan(37 - ROUNDING);
    }
  }
});
