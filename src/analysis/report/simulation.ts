import { houseRulesText } from '../house-rules.js';
import type { Content } from '../../render/svg.js';
import { sprtSentences } from '../sprt-words.js';
import type { Summary } from '../summary.js';
import { barChart, intervalChart, type Axis, type Estimate } from './chart.js';
import { count, figure, percent, range } from './figures.js';
import {
  code,
  isUntried,
  method,
  provenance,
  scoreAxis,
  SCORES,
  untriedWarning,
} from './method.js';
import { page, paragraph, section, table } from './page.js';

type Scored = Pick<Summary['players'][number], 'score' | 'scoreLow' | 'scoreHigh'>;

export const estimateOf = (label: string, { score, scoreLow, scoreHigh }: Scored) => ({
  label,
  value: score,
  low: scoreLow,
  high: scoreHigh,
});

/** Two scores that add up to 1 pose one question, which the interval answers. More would pose several. */
function scoresChart(caption: string, estimates: readonly Estimate[], axis: Axis): Content {
  if (estimates.length !== 2) return intervalChart(caption, estimates, axis);
  const { reference = 0.5 } = axis;
  return intervalChart(
    `${caption} A dot is solid if its interval misses the dashed line.`,
    estimates.map((estimate) => ({
      ...estimate,
      isClear: (estimate.low ?? 0) > reference || (estimate.high ?? 1) < reference,
    })),
    axis,
  );
}

export const scoreCells = ({ score, scoreLow, scoreHigh }: Scored): string[] => [
  percent(score),
  range(scoreLow, scoreHigh, percent),
];

function scores({ players, draws, drawRate, drawLow, drawHigh }: Summary): Content {
  const estimates = players.map((player) => estimateOf(`${player.id} (${player.bot})`, player));
  const rows = players.map((player) => [
    player.id,
    player.bot,
    count(player.wins),
    percent(player.winRate),
    range(player.low, player.high, percent),
    ...scoreCells(player),
  ]);
  return section(
    'Scores',
    scoresChart(
      `Each player against the line of a fair game. ${SCORES}`,
      estimates,
      scoreAxis(players),
    ),
    table(['Player', 'Bot', 'Wins', 'Win rate', '95% interval', 'Score', '95% interval'], rows, 2),
    paragraph(
      `Draws: ${count(draws)}, or ${percent(drawRate)} (${range(drawLow, drawHigh, percent)}).`,
    ),
  );
}

function sequentialTest(summary: Summary): Content {
  const sentences = sprtSentences(summary).map((sentence) => paragraph(sentence));
  return sentences.length > 0 ? section('Sequential test', sentences) : null;
}

function botScores({ bots }: Summary): Content {
  if (bots.length === 0) return null;
  const estimates = bots.map((entry) => estimateOf(entry.bot, entry));
  const rows = bots.map((entry) => [entry.bot, count(entry.wins), ...scoreCells(entry)]);
  return section(
    'Bots',
    scoresChart(
      'Each bot over all the seats, against the line of equal play.',
      estimates,
      scoreAxis(bots),
    ),
    table(['Bot', 'Wins', 'Score', '95% interval'], rows),
  );
}

function endings({ endings: reasons, games }: Summary): Content {
  const bars = Object.entries(reasons)
    .sort(([, a], [, b]) => b - a)
    .map(([label, total]) => {
      return {
        label,
        share: total / games,
        note: `${percent(total / games)} (${count(total)} of ${count(games)})`,
      };
    });
  return section('Endings', barChart('The share of games that ended in each way.', bars));
}

function actions({ actions: uses, games, meanActions }: Summary): Content {
  const entries = Object.entries(uses);
  if (entries.length === 0) return null;
  const bars = entries.map(([label, use]) => {
    const share = use.taken / Math.max(1, use.offered, use.taken);
    const isFlagged = isUntried(use);
    const note = isFlagged ? 'never taken' : share < 0.0005 ? 'under 0.1%' : percent(share);
    return { label, share, note, isFlagged };
  });
  const rows = entries.map(([type, { offered, taken }]) => [
    type,
    count(offered),
    count(taken),
    figure(taken / games),
  ]);
  return section(
    'Actions',
    barChart(
      'How often each kind of action was taken, of the decisions at which it was legal.',
      bars,
    ),
    table(['Action', 'On offer', 'Taken', 'Taken in a game'], rows),
    paragraph(`A game has ${figure(meanActions)} actions on average.`),
  );
}

function metrics({ metrics: figures }: Summary): Content {
  const entries = Object.entries(figures);
  if (entries.length === 0) return null;
  const charts = entries.map(([label, { mean, low, high }], index) =>
    intervalChart(
      index === 0
        ? 'Means at the end of a game, with 95% intervals. Each has its own scale.'
        : null,
      [{ label, value: mean, low, high }],
      { format: figure, tick: figure, spans: [0] },
    ),
  );
  const rows = entries.map(([name, { games, mean, sd, low, high }]) => [
    name,
    figure(mean),
    range(low, high, figure),
    figure(sd),
    count(games),
  ]);
  const head = ['Metric', 'Mean', '95% interval', 'Standard deviation', 'Games'];
  return section('Metrics', charts, table(head, rows));
}

export function simulationPage(summary: Summary, command: string | undefined): string {
  return page(
    `Simulation of ${summary.ruleset}, scenario ${summary.scenario}`,
    method(summary, [summary], command),
    untriedWarning([summary]),
    [sequentialTest, botScores, scores, endings, actions, metrics].map((part) => part(summary)),
    summary.houseRules
      ? section('House rules', paragraph(houseRulesText(summary.houseRules)))
      : null,
    section('Options', paragraph(code(JSON.stringify(summary.options)))),
    provenance([summary]),
  );
}
