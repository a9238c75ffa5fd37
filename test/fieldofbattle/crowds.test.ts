import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import { boxOf, overlaps } from '../../src/fieldofbattle/geometry/boxes.js';
import { passageOf } from '../../src/fieldofbattle/geometry/sweeps.js';
import { bodiesOf } from '../../src/fieldofbattle/table/bodies.js';
import { bodiesNear } from '../../src/fieldofbattle/table/crowd.js';

it('in a crowd, the bodies near a move are few, in order, and include all that it meets', () => {
  const random = createRandom(1);
  const anyUnit = () => ({
    at: { x: 300 * random.fraction(), y: 300 * random.fraction() },
    facing: random.below(360),
    width: 1 + random.below(9),
    depth: 1 + random.below(4),
  });
  const bodies = bodiesOf(Array.from({ length: 1500 }, anyUnit), []);
  let [met, offered] = [0, 0];
  for (let move = 0; move < 300; move++) {
    const [box, length] = [boxOf(anyUnit()), random.pick([0, 5, 30])];
    const slide = { box, direction: { x: box.fx, y: box.fy }, length };
    const end = { x: box.x + box.fx * length, y: box.y + box.fy * length };
    const isMet = (body) => overlaps(box, body.box) || passageOf(slide, body.box) !== null;
    const near = bodiesNear(bodies, box, end, box.radius);
    expect(near.filter(isMet)).toEqual(bodies.filter(isMet));
    met += near.filter(isMet).length;
    offered += near.length;
  }
  expect(met).toBeGreaterThan(300);
  expect(offered).toBeLessThan(300 * 100);
});
