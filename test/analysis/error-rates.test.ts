import { describe, expect, it } from 'vitest';
import { Ratings, SeedPoints } from '../../src/analysis/league/ratings.js';
import { pairsAmong } from '../../src/analysis/pairs.js';
import { SequentialTest } from '../../src/analysis/sprt.js';
import { createRandom } from '../../src/core/index.js';

/* Made-up results between bots of known strength. `TRIALS=2000` gives the tables of docs/league.md. */

const TRIALS = Number(process.env.TRIALS ?? 100);

/** Three standard errors of a rate that is measured in some trials. */
const slack = (rate, trials) => 3 * Math.sqrt((rate * (1 - rate)) / trials);

function report(name, rates) {
  if (process.env.TRIALS) process.stdout.write(`${name}: ${rates.join(' | ')}\n`);
}

const percent = (rate) => `${(100 * rate).toFixed(1)}%`;

/**
 * Between equals, the first seat scores `0.5 + seat / 2`, and the share `draws` is drawn. In the share
 * `dice` of games the seed favours a seat, whoever has it, and in the share `form` it favours some bots.
 */
const WORLDS = {
  'independent games': {},
  'the first seat scores 90%': { seat: 0.8 },
  '80% draws': { draws: 0.8 },
  'a seed favours a seat': { dice: 0.9 },
  'a seed favours a bot in all its games': { form: 0.9 },
  'all at once': { seat: 0.5, draws: 0.4, dice: 0.4, form: 0.4 },
};

/** Each bot's points from one seed. Over both seats, a pair's mean score is just what Elo says. */
function playSeed(strengths, { seat = 0, draws = 0, dice = 0, form = 0 }, random) {
  const points = strengths.map(() => 0);
  const seatLuck = random.fraction();
  const forms = strengths.map(() => -Math.log(1 - random.fraction()));
  for (const pair of pairsAmong(strengths.length)) {
    for (const [first, second] of [pair, pair.toReversed()]) {
      const fair = 1 / (1 + 10 ** ((strengths[second] - strengths[first]) / 400));
      const mean = fair + seat * Math.min(fair, 1 - fair);
      const margin = draws * Math.min(mean, 1 - mean);
      // Each kind of luck is uniform from 0 to 1.
      const kind = random.fraction();
      let luck = random.fraction();
      if (kind < dice) luck = seatLuck;
      else if (kind < dice + form) luck = forms[first] / (forms[first] + forms[second]);
      const score = (Number(luck < mean - margin) + Number(luck < mean + margin)) / 2;
      points[first] += score;
      points[second] += 1 - score;
    }
  }
  return points;
}

/** How often the intervals of the ratings, and of the leads over the next, hold the truth. */
function coverage(strengths, world, games) {
  const random = createRandom('coverage');
  const held = { ratings: 0, leads: 0 };
  const holds = ({ low, high }, truth) => Number(low <= truth && truth <= high);
  for (let trial = 0; trial < TRIALS; trial++) {
    const points = new SeedPoints(strengths.length);
    while (points.seeds < games / 2) points.add(playSeed(strengths, world, random));
    const ratings = new Ratings(points);
    const [bot, upper] = [trial % strengths.length, trial % (strengths.length - 1)];
    held.ratings += holds(ratings.of(bot), strengths[bot]);
    held.leads += holds(ratings.lead(upper, upper + 1), strengths[upper] - strengths[upper + 1]);
  }
  return [held.ratings / TRIALS, held.leads / TRIALS];
}

describe("a league's intervals", () => {
  const close = [100, 20, -20, -100];
  const far = [600, 0, -600];

  it.each(Object.entries(WORLDS))('hold the true strengths with %s', (name, world) => {
    const rates = [close, far].flatMap((strengths) =>
      [20, 200].map((games) => coverage(strengths, world, games)),
    );
    report(
      name,
      rates.map((both) => both.map(percent).join(', ')),
    );
    for (const rate of rates.flat()) expect(rate).toBeGreaterThan(0.95 - slack(0.95, TRIALS));
  });

  it('are as wide as the spread of the ratings calls for, and no wider', () => {
    for (const world of Object.values(WORLDS)) {
      const random = createRandom('width');
      const estimates = Array.from({ length: 60 }, () => {
        const points = new SeedPoints(close.length);
        while (points.seeds < 200) points.add(playSeed(close, world, random));
        return new Ratings(points).of(0);
      });
      const mean = (figure) => estimates.reduce((sum, one) => sum + figure(one), 0) / 60;
      const spread = Math.sqrt(mean(({ rating }) => (rating - close[0]) ** 2));
      const ratio = mean(({ low, high }) => high - low) / (2 * 1.96 * spread);
      expect(ratio).toBeGreaterThan(0.75);
      expect(ratio).toBeLessThan(1.35);
    }
  });
});

/** How often a test gives a verdict, and its mean number of games. */
function verdicts(sprt, lead, world, wrong) {
  const random = createRandom('verdicts');
  let [errors, games] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const test = new SequentialTest(sprt);
    let verdict = null;
    while (!verdict) {
      test.add(playSeed([lead, 0], world, random)[0]);
      games += 2;
      ({ verdict } = test.summary());
    }
    errors += Number(verdict === wrong);
  }
  return { rate: errors / TRIALS, games: Math.round(games / TRIALS) };
}

describe('the sequential test', () => {
  it.each(Object.entries(WORLDS))('keeps its error rates with %s', (name, world) => {
    const results = [50, 200].flatMap((elo1) => [
      verdicts({ elo0: 0, elo1 }, 0, world, 'H1'),
      verdicts({ elo0: 0, elo1 }, elo1, world, 'H0'),
    ]);
    report(
      name,
      results.map(({ rate, games }) => `${percent(rate)} (${games})`),
    );
    for (const { rate } of results) expect(rate).toBeLessThan(0.05 + slack(0.05, TRIALS));
  });

  it('keeps alpha and beta apart', () => {
    const sprt = { elo0: -50, elo1: 50, alpha: 0.001, beta: 0.25 };
    expect(verdicts(sprt, -50, {}, 'H1').rate).toBeLessThan(0.001 + slack(0.001, TRIALS));
    const { rate } = verdicts(sprt, 50, {}, 'H0');
    expect(rate).toBeGreaterThan(0.1);
    expect(rate).toBeLessThan(0.25 + slack(0.25, TRIALS));
  });
});
