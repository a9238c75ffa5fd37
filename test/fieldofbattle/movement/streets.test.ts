import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { act, at, game, moving, pass, refusal, turnCard, unit, view } from '../positions.js';
import { skirmishes, spiritedPlay } from '../random-battles.js';
import {
  advance,
  CAVALRY,
  charge,
  code,
  belt,
  field,
  form,
  play,
  turn,
  LIMBERED,
  MARCH,
  move,
  offset,
  place,
  ROAD,
  shelled,
  spent,
  town,
} from './drill.js';
import { cornersOf, isWithin, overlap, stanceOf } from './plain-geometry.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 8);
const FIRE = { type: 'fire', unit: 'R1', target: 'B1' };
const MELEE = { type: 'melee', unit: 'R1', target: 'B1' };

/** B1 is a column on the road, wholly within a section whose west border R1 touches. */
function inStreet(column, attacker = {}, y = 24) {
  const terrain = [{ ...town('A', 36, 24), width: 8, depth: 14 }, ROAD];
  const units = { R1: at(32, y, { facing: 90, ...attacker }), B1: spent(36, 28, column) };
  return field(units, { terrain });
}

it.each([
  ['foot', MARCH],
  ['horse', { ...MARCH, ...CAVALRY }],
  ['guns', LIMBERED],
])(
  '§4.23 §5.3 a column of %s in the street can be fired at, and attacked on either card',
  (_name, column) => {
    const state = inStreet(column, { formation: 'attack-column' });
    expect(code(state, FIRE)).toBeUndefined();
    const holdsGround = (now) => (refusal(now, { type: 'evade' }) ? now : pass(now));
    for (const card of [turnCard(state, 'melee'), moving(state, [4, 3])]) {
      const met = holdsGround(act(card, charge()));
      expect(place(met).x).toBeCloseTo(35.25, 1);
      expect(code(met, MELEE)).toBeUndefined();
    }
  },
);

it('§4.23 §5.3 only foot go into the streets, and only to meet the enemy there', () => {
  expect(code(moving(inStreet(MARCH, CAVALRY)), charge())).toBe('cannot-contact');
  expect(code(moving(inStreet(MARCH)), move(1))).toBe('blocked');
  expect(code(moving(inStreet(MARCH, {}, 18)), advance())).toBe('blocked');
});

it.each([
  ['a town', { ...town('A', 36, 24), width: 20, depth: 20 }],
  ['Class III woods', belt('woods', 3, 10, 38)],
])('§4.22 §4.23 guns on a road through %s do not leave it there', (_name, feature) => {
  const state = moving(field({ R1: at(36, 20, LIMBERED) }, { terrain: [feature, ROAD] }), [8, 2]);
  const atVerge = play(state, turn(45, 'front'), advance());
  expect(place(atVerge).x).toBeCloseTo(37, 1);
  expect(code(atVerge, advance())).toBe('blocked');
  expect(code(atVerge, form('unlimbered'))).toBe('no-room');
  expect(code(play(atVerge, turn(340, 'front')), move(2))).toBeUndefined();
});

const isInStreet = (one, terrain) =>
  one.town === null &&
  terrain.some((feature) => feature.kind === 'town' && overlap(one, stanceOf(feature)));

const FORCED = ['fall-back', 'rout', 'evasion'];

/** Whether any corner of a unit in the open is well within Class IV. */
const isOnCliff = (one, terrain) =>
  one.town === null &&
  terrain.some(
    ({ class: grade, outline }) =>
      grade === 4 && outline && cornersOf(one, 0.1).some((corner) => isWithin(outline, corner)),
  );

it('§4.5 §4.23 fire drives no unit into a town section that it does not hold', () => {
  const random = createRandom(4);
  for (let run = 0; run < RUNS * 6; run++) {
    const facing = random.below(90);
    const first = { x: 30 + random.below(12), y: 31 + random.below(2) };
    const terrain = [0, 6, -6].slice(random.below(3)).map((step) => {
      const { x, y } = offset(first, facing, 0, step / 2);
      return { ...town(`T${step}`, x, y), width: 3, depth: 1 + random.below(5), facing };
    });
    const R1 = spent(36, 22, {
      ...random.pick([{}, CAVALRY]),
      facing: (330 + random.below(60)) % 360,
    });
    const B1 = at(30 + random.below(12), 8);
    const after = unit(
      shelled({ R1, B1, R2: spent(5, 40) }, 2 + random.below(6), { terrain }),
      'R1',
    );
    expect(isInStreet(after, terrain), JSON.stringify({ after, terrain })).toBe(false);
  }
});

it('§4.23 §4.24 in any play, no unit strays into streets or impassable ground, or pays for a river twice', () => {
  const property = fc.property(fc.noShrink(skirmishes), fc.noShrink(fc.nat()), (options, seed) => {
    const terrain = [...view(game(options, seed)).rules.terrain];
    const paid = new Set();
    for (const { before, state, events } of spiritedPlay(game(options, seed), seed, 150)) {
      const lodgers = view(before).units.filter((one) => isInStreet(one, terrain));
      for (const one of view(state).units.filter((any) => isInStreet(any, terrain))) {
        if (lodgers.some(({ id, player }) => id === one.id || player !== one.player)) continue;
        expect(['march', 'limbered']).toContain(one.formation);
        const causes = events.filter((event) => event.unit === one.id).map(({ cause }) => cause);
        expect(causes.filter((cause) => FORCED.includes(cause))).toEqual([]);
      }
      for (const one of view(state).units.filter((any) => isOnCliff(any, terrain))) {
        const was = unit(before, one.id);
        if (isOnCliff(was, terrain) || ['march', 'limbered'].includes(one.formation)) continue;
        const causes = events.filter((event) => event.unit === one.id).map(({ cause }) => cause);
        expect(causes.some((cause) => FORCED.includes(cause))).toBe(true);
      }
      for (const { type, unit: id, cause } of events) {
        if (type === 'status-changed') paid.delete(id);
        if (cause !== 'river') continue;
        expect(paid).not.toContain(id);
        paid.add(id);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: Math.ceil(RUNS / 2) });
});
