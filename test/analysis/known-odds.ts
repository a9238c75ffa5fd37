import { scoreInterval } from '../../src/analysis/intervals.js';
import { Search } from '../../src/analysis/tune/search.js';
import { compareSizes, sizeOf } from '../../src/analysis/tune/size.js';
import { aimOf } from '../../src/analysis/tune/target.js';
import { createRandom } from '../../src/core/random.js';

/* A toy game whose odds are known in each of a hundred settings, for trying the search on. */

export const AIM = aimOf({ type: 'even' }, {});

const logistic = (x) => 1 / (1 + Math.exp(-x));
const upTo = (length) => Array.from({ length }, (_, value) => value);

/** The settings of some options that each take 0, 1, 2 …, with the smallest change first. */
function settingsOf(today, length, oddsOf) {
  const lists = Object.fromEntries(today.map((_, option) => [option, upTo(length)]));
  const points = today.reduce(
    (sofar) => sofar.flatMap((point) => upTo(length).map((value) => [...point, value])),
    [[]],
  );
  return points
    .map((point) => {
      const changed = [...point.entries()].filter(([option, value]) => value !== today[option]);
      return { odds: oddsOf(...point), size: sizeOf(Object.fromEntries(changed), today, lists) };
    })
    .sort((one, other) => compareSizes(one.size, other.size));
}

export const SHAPES = {
  'One option, gentle slope': settingsOf([20], 100, (x) => logistic((x - 60) / 30)),
  'One option, steep slope': settingsOf([20], 100, (x) => logistic((x - 60) / 4)),
  '10 by 10': settingsOf([1, 2], 10, (x, y) => logistic(0.3 * (x - 7) + 0.22 * (y - 8))),
  'Not monotone': settingsOf([10], 100, (x) => 0.28 + (0.1 + x / 500) * Math.sin(x / 5)),
  'One fair value, no order': settingsOf([0], 100, (x) =>
    x === 71 ? 0.5 : 0.15 + ((x * 37) % 26) / 100 + (x % 2) * 0.45,
  ),
  'Nothing fair': settingsOf([20], 100, (x) => 0.1 + 0.003 * x),
  'Already fair': settingsOf([50], 100, (x) => logistic((x - 51) / 30)),
};

/** Every change lies just outside the tolerance, so a confirmation passes only by luck. */
export const ON_THE_EDGE = settingsOf([0], 10, (x) => (x === 0 ? 0.3 : 0.467));

const missOf = ({ odds }) => Math.abs(odds - 0.5);

/**
 * A setting is right if it meets the target, and no smaller change is within half the tolerance. If none
 * meets it, one is right that is within half the tolerance of the closest.
 */
export function isRight(settings, pick) {
  const closest = Math.min(...settings.map(missOf));
  if (closest > AIM.tolerance) return missOf(settings[pick]) <= closest + AIM.tolerance / 2;
  const smaller = settings.filter(({ size }) => compareSizes(size, settings[pick].size) < 0);
  return (
    missOf(settings[pick]) <= AIM.tolerance &&
    smaller.every((setting) => missOf(setting) > AIM.tolerance / 2)
  );
}

/** One search, on games that are all independent. */
export async function tuneOnce(settings, seed, aim = AIM) {
  const random = createRandom(seed);
  const intervals = new Map();
  let games = 0;
  function play(setting, count, take) {
    let wins = 0;
    for (let game = 0; game < count; game++) {
      const score = Number(random.fraction() < settings[setting].odds);
      wins += score;
      take([score - 0.5]);
    }
    games += count;
    return wins;
  }
  const table = {
    isInterrupted: () => false,
    async explore(orders, take) {
      for (const { setting, count } of orders) play(setting, count, (miss) => take(setting, miss));
    },
    async confirm(setting, take) {
      intervals.set(setting, scoreInterval(play(setting, aim.games, take), 0, aim.games));
    },
  };
  const sizes = settings.map(({ size }) => size);
  const { outcome, best } = await new Search(sizes, aim, table).run();
  const { low, high } = intervals.get(best);
  const isCovered = low <= settings[best].odds && settings[best].odds <= high;
  return { outcome, best, games, isCovered };
}

/** The shares of some searches that gave the right setting and outcome, and an interval that holds its odds. */
export async function study(settings, runs) {
  const isFixable = settings.some((setting) => missOf(setting) <= AIM.tolerance);
  const totals = { right: 0, covered: 0, games: 0 };
  for (let run = 0; run < runs; run++) {
    const { outcome, best, games, isCovered } = await tuneOnce(settings, run);
    const due = isFixable ? (best === 0 ? 'no-change' : 'fixed') : 'out-of-range';
    totals.right += Number(outcome === due && isRight(settings, best));
    totals.covered += Number(isCovered);
    totals.games += games;
  }
  return { right: totals.right / runs, covered: totals.covered / runs, games: totals.games / runs };
}
