import { describe, expect, it } from 'vitest';
import { htmlReport } from '../../src/analysis/index.js';
import { sweepText } from '../../src/cli/sweep-text.js';

const player = (id, score) => ({
  id,
  bot: 'heuristic',
  wins: 100 * score - 5,
  winRate: score - 0.05,
  low: score - 0.15,
  high: score + 0.05,
  score,
  scoreLow: score - 0.1,
  scoreHigh: score + 0.1,
});

const summaryOf = (score, name = 'red') => ({
  version: '1.2.3',
  ruleset: 'battle',
  scenario: 'basic',
  options: { period: name },
  seed: 77,
  games: 100,
  swap: false,
  precision: null,
  stopped: 'games',
  draws: 10,
  drawRate: 0.1,
  drawLow: 0.055,
  drawHigh: 0.174,
  players: [player(name, score), player('blue', 1 - score)],
  bots: [],
  endings: { [name]: 90, 'turn-limit': 10 },
  meanActions: 120,
  metrics: {
    [name]: { games: 100, mean: 12.5, sd: 4, low: 11.7, high: 13.3 },
    constant: { games: 1, mean: 0, sd: 0, low: null, high: null },
  },
  actions: { move: { offered: 800, taken: 600 }, [name]: { offered: 40, taken: 0 } },
  provenance: [{ path: '/cards', status: 'reconstructed', note: `About ${name}.` }],
});

const change = (difference, significant = false) => ({
  difference,
  low: difference - 0.05,
  high: difference + 0.05,
  significant,
});

const sweepOf = (name = 'red') => ({
  verdict: 'Too few games.',
  version: '1.2.3',
  ruleset: 'battle',
  seed: 77,
  games: 100,
  swap: false,
  precision: 0.02,
  stopped: 'interrupted',
  conditions: [
    { name: 'as printed', values: {}, summary: summaryOf(0.7, name), versusBaseline: null },
    {
      name: `weaker ${name}`,
      values: {},
      summary: summaryOf(0.55, name),
      versusBaseline: {
        players: [
          { id: name, ...change(-0.15) },
          { id: 'blue', ...change(0.15) },
        ],
        bots: [],
        drawRate: change(0),
        metrics: {
          [name]: change(2, true),
          constant: { difference: 0, low: null, high: null, significant: false },
        },
      },
    },
  ],
});

const textOf = (html) =>
  html
    .replace(/<style>.*<\/style>/s, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

describe('htmlReport', () => {
  it('says how a simulation was made, and what came of it', () => {
    const text = textOf(htmlReport(summaryOf(0.7), { command: 'sandtable simulate battle' }));
    for (const fact of [
      'Command sandtable simulate battle Version Sandtable 1.2.3 Seed 77 Games 100 Bots red: heuristic, blue: heuristic',
      'red (heuristic) 70% (60% to 80%)',
      'Wins: red 65 and blue 25. Draws, which count as half a win: 10, or 10% (6% to 17%).',
      'turn-limit 10% (10 of 100)',
      'On offer but never taken: red.',
      'move 75%, 6 a game red never taken',
      'red 12.5 11.7 to 13.3 4',
      '/cards reconstructed About red.',
    ])
      expect(text).toContain(fact);
  });

  it('opens with the verdict, charts one score of two, and ends with the method', () => {
    const html = htmlReport(summaryOf(0.7));
    expect(html).toContain('</h1><p class="verdict">The game favours red, with a score of 70%');
    expect(textOf(html)).not.toContain('30% (');
    expect(html.match(/(?<=<h2>)[^<]+/g)).toEqual([
      'Scores',
      'Endings',
      'Actions',
      'Metrics',
      'Provenance',
      'Method',
    ]);
  });

  it('draws a score and its interval to scale, against the line of a fair game', () => {
    const html = htmlReport(summaryOf(0.7)); // Its axis runs from 40% to 80%.
    expect(html).toMatch(
      /"reference" x1="25.00%".{0,60}"interval" x1="50.00%" x2="100.00%".{0,60}"interval" x1="75.00%"/,
    );
    const four = {
      ...summaryOf(0.7),
      players: [0.4, 0.2, 0.2, 0.2].map((score) => player('any', score)),
    };
    expect(htmlReport(four)).toContain('"reference" x1="37.50%"'); // 25%, from 10% to 50%;
  });

  it("gives each condition's difference from the baseline", () => {
    const text = textOf(htmlReport(sweepOf()));
    expect(text).toContain('weaker red -15 (-20 to -10)');
    expect(text).toContain('as printed 70% (60% to 80%)');
    expect(text).toContain('weaker red 12.5 (11.7 to 13.3) * +2.00 (+1.95 to +2.05)');
    expect(text).toContain('red never taken never taken');
    expect(text).toContain('the run was interrupted');
  });

  it('marks only the significant differences of a sweep, whatever the intervals leave out', () => {
    const html = htmlReport(sweepOf());
    expect(html.match(/class="(un)?clear"/g)).toEqual(['class="unclear"']);
    expect(textOf(html).match(/\* \S+/g)).toEqual(['* +2.00']);
    expect(sweepText(sweepOf()).match(/\* \S+/g)).toEqual(['* +2.00']);
  });

  it.each([summaryOf, (_, name) => sweepOf(name)])(
    "keeps users' text as text, and needs no other file",
    (make) => {
      const name = '"></title></style><script src="x">&';
      const html = htmlReport(make(0.5, name), { command: name });
      expect(html).toContain('&#60;script');
      expect(html).not.toMatch(/<script|<link|<img|href=|url\(|NaN|Infinity|undefined/);
    },
  );
});
