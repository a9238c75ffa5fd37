// How often `tune` finds the right setting of a toy game, and how many games a full sweep needs to do as well.
import Table from 'cli-table3';
import { createRandom } from '../src/core/random.js';
import { AIM, isRight, ON_THE_EDGE, SHAPES, study } from '../test/analysis/known-odds.js';

const RUNS = Number(process.argv[2] ?? 1000);
const MOST_GAMES = 20_000;

/** The sweep takes the smallest change that scores this near to even, or else the closest. */
const LIMITS = [0, 0.005, 0.01, 0.015, 0.02, 0.025, 0.03];

function pickOf(settings, misses, limit) {
  const first = misses.findIndex((miss) => miss <= limit);
  const isRival = ({ size }) =>
    first < 0 ||
    (size.options === settings[first].size.options && size.steps === settings[first].size.steps);
  const rivals = misses.map((miss, index) => (isRival(settings[index]) ? miss : Infinity));
  return rivals.indexOf(Math.min(...rivals));
}

/** Like `tune`, the sweep must also say whether its choice meets the target. */
function isAnswered(settings, misses, limit) {
  const pick = pickOf(settings, misses, limit);
  const meets = Math.abs(settings[pick].odds - 0.5) <= AIM.tolerance;
  return isRight(settings, pick) && meets === misses[pick] <= AIM.tolerance;
}

/** How often a sweep is right, under whichever limit suits the shape best. Scores are drawn as normal. */
function sweepRate(settings, games) {
  const random = createRandom(games);
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const right = LIMITS.map(() => 0);
  for (let run = 0; run < RUNS; run++) {
    const misses = settings.map(({ odds }) =>
      Math.abs(odds - 0.5 + normal() * Math.sqrt((odds * (1 - odds)) / games)),
    );
    LIMITS.forEach((limit, index) => (right[index] += Number(isAnswered(settings, misses, limit))));
  }
  return Math.max(...right) / RUNS;
}

/** The fewest games in all, to within a tenth, with which a sweep is right this often. */
function sweepGames(settings, rate) {
  let games = 50;
  while (games < MOST_GAMES && sweepRate(settings, games) < rate) games = Math.ceil(games * 1.1);
  return games * settings.length;
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const rounded = (games) => games.toLocaleString('en-US', { maximumSignificantDigits: 2 });

const table = new Table({
  head: ['Shape', 'Right', 'Interval holds', 'Games', 'Sweep as reliable', 'Share', 'Sweep at 90%'],
  style: { head: [], border: [], compact: true },
});
for (const [name, settings] of Object.entries(SHAPES)) {
  const { right, covered, games } = await study(settings, RUNS);
  const [equal, least] = [right, 0.9].map((rate) => sweepGames(settings, rate));
  const cost = [rounded(games), rounded(equal), percent(games / equal), rounded(least)];
  table.push([name, percent(right), percent(covered), ...cost]);
}
console.log(table.toString());
const edge = await study(ON_THE_EDGE, RUNS);
console.log(
  `With every change just outside the tolerance, the interval holds ${percent(edge.covered)}.`,
);
