import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { act, at, refusal, THREE_SEGMENTS, unit } from '../positions.js';
import { advance, CAVALRY, DISORDERED, drill, LIMBERED, MARCH, SKIRMISHERS } from './drill.js';

/** A band of terrain across the table, at a slant. */
function bandOf(random) {
  const [y, slant] = [26 + random.below(32) / 4, random.below(9) - 4];
  const path = [
    { x: 5, y: y - slant },
    { x: 67, y: y + slant },
  ];
  const farSide = path.map((point) => ({ ...point, y: point.y - 10 })).reverse();
  const river = { kind: 'river', class: 1 + random.below(3), width: 1 + random.below(3), path };
  return random
    .pick([
      [{ kind: 'rough', class: 2 + random.below(2), outline: [...path, ...farSide] }],
      [{ kind: random.pick(['wall', 'hedge']), path }],
      [river],
      [river, { kind: random.pick(['bridge', 'ford']), at: { x: 36, y } }],
    ])
    .map((feature) => ({ id: feature.kind, ...feature }));
}

const after = (state, action) => (refusal(state, action) ? state : act(state, action));

it('§4.2 terrain costs the same whether three segments are moved at once or one by one', () => {
  const random = createRandom(1);
  for (let run = 0; run < 60; run++) {
    const troops = random.pick([{}, CAVALRY, DISORDERED, LIMBERED, MARCH, SKIRMISHERS]);
    const start = drill({ R1: at(36, 40, troops) }, THREE_SEGMENTS, { terrain: bandOf(random) });
    const way = random.pick(['ahead', 'oblique-left']);
    const whole = unit(after(start, advance(way, 3)), 'R1');
    const divided = unit([1, 1, 1].map((one) => advance(way, one)).reduce(after, start), 'R1');
    expect(Math.hypot(whole.at.x - divided.at.x, whole.at.y - divided.at.y)).toBeLessThan(1 / 16);
    expect(divided.status).toBe(whole.status);
  }
});
