import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import { act, at, ONE_SEGMENT, refusal, THREE_SEGMENTS, unit } from '../positions.js';
import {
  advance,
  belt,
  CAVALRY,
  crossing,
  drill,
  fence,
  LIMBERED,
  MARCH,
  nextCard,
  river,
  SKIRMISHERS,
} from './drill.js';

const RUNS = Number(process.env.SANDTABLE_RUNS ?? 8);

function obstacleOf(random) {
  const [grade, width] = [1 + random.below(3), random.pick([0.5, 2, 5])];
  return random.pick([
    [fence(random.pick(['wall', 'hedge']))],
    [river(grade, width)],
    [river(grade), crossing(random.pick(['bridge', 'ford']))],
    [belt(random.pick(['woods', 'hill']), grade, 37 - width * 2, 37)],
  ]);
}

const tried = (state, action) => (refusal(state, action) ? state : act(state, action));

it('§4.2 an obstacle costs no more for being passed over three cards than on one', () => {
  const random = createRandom(6);
  for (let run = 0; run < RUNS * 10; run++) {
    const troops = random.pick([{}, MARCH, CAVALRY, SKIRMISHERS, LIMBERED]);
    const facing = random.pick([0, random.below(30)]);
    const units = {
      R1: at(35 + random.below(3), 39.5 + random.below(8) / 4, { ...troops, facing }),
    };
    const settings = { terrain: obstacleOf(random) };
    const atOnce = tried(drill(units, THREE_SEGMENTS, settings), advance('ahead', 3));
    let byStages = tried(drill(units, ONE_SEGMENT, settings), advance());
    for (let card = 1; card < 3; card++) byStages = tried(nextCard(byStages), advance());
    const [one, other] = [unit(atOnce, 'R1'), unit(byStages, 'R1')];
    const story = JSON.stringify({ units, settings, one: one.at, other: other.at });
    expect(other.at.y, story).toBeLessThan(one.at.y + 0.1);
    if (facing === 0) expect(other.at.y, story).toBeCloseTo(one.at.y, 1);
    expect(other.status, story).toBe(one.status);
  }
});
