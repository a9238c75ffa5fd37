import { listed } from '../../core/english.js';
import type { Content } from '../../render/svg.js';
import { alertsOf } from '../cross-check/words.js';
import { unmirrored } from '../lean.js';
import { sprtSentences } from '../sprt-words.js';
import type { Summary } from '../summary.js';
import { verdictOf } from '../verdict.js';
import { barChart, intervalChart } from './chart.js';
import { crossCheckSection } from './cross-check.js';
import { explanationSections } from './explanation.js';
import { count, figure, percent, type Scored } from './figures.js';
import {
  isUntried,
  method,
  provenance,
  scoreAxis,
  SCORES,
  settingsOf,
  untriedWarning,
} from './method.js';
import { gridTable, opening, page, paragraph, section } from './page.js';
import { metricsGrid, resultsLine } from './results.js';

export const estimateOf = (label: string, { score, scoreLow, scoreHigh }: Scored) => ({
  label,
  value: score,
  low: scoreLow,
  high: scoreHigh,
});

function scoresChart<Entrant extends Scored>(
  caption: string,
  entrants: readonly Entrant[],
  labelOf: (entrant: Entrant) => string,
): Content {
  const axis = scoreAxis(entrants);
  const estimates = unmirrored(entrants).map((entrant) => estimateOf(labelOf(entrant), entrant));
  if (entrants.length === 1) {
    return intervalChart(SCORES, estimates, { ...axis, reference: undefined });
  }
  const [, second] = entrants;
  const rest =
    second && estimates.length === 1
      ? ` The score of ${labelOf(second)} is what is left of 100%.`
      : '';
  return intervalChart(`${caption}${rest} ${SCORES}`, estimates, axis);
}

function scores(summary: Summary): Content {
  const caption = 'The dashed line is an even game.';
  return section(
    'Scores',
    scoresChart(caption, summary.players, ({ id, bot }) => `${id} (${bot})`),
    paragraph(resultsLine(summary)),
  );
}

function sequentialTest(summary: Summary): Content {
  const sentences = sprtSentences(summary).map((sentence) => paragraph(sentence));
  return sentences.length > 0 ? section('Sequential test', sentences) : null;
}

function botScores({ bots }: Summary): Content {
  if (bots.length === 0) return null;
  return section(
    'Bots',
    scoresChart('Over all the seats. The dashed line is equal play.', bots, ({ bot }) => bot),
    paragraph(`Wins: ${listed(bots.map(({ bot, wins }) => `${bot} ${count(wins)}`))}.`),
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

function actions(summary: Summary): Content {
  const { actions: uses, games, meanActions } = summary;
  const entries = Object.entries(uses);
  if (entries.length === 0) return null;
  const bars = entries.map(([label, use]) => {
    const share = use.taken / Math.max(1, use.offered, use.taken);
    const isFlagged = isUntried(use);
    const note = isFlagged
      ? 'never taken'
      : `${percent(share)}, ${figure(use.taken / games)} a game`;
    return { label, share, note, isFlagged };
  });
  return section(
    'Actions',
    barChart(
      'How often each kind of action was taken, of the decisions at which it was legal.',
      bars,
    ),
    paragraph(`A game has ${figure(meanActions)} actions on average.`),
    untriedWarning([summary]),
  );
}

function metrics(summary: Summary): Content {
  const grid = metricsGrid(summary);
  if (grid.rows.length === 0) return null;
  return section('Metrics', paragraph('At the end of a game.'), gridTable(grid));
}

export function simulationPage(summary: Summary, command: string | undefined): string {
  const { ruleset, scenario, crossCheck } = summary;
  return page(
    `Simulation of ${ruleset}, scenario ${scenario}`,
    opening(verdictOf(summary), alertsOf(crossCheck)),
    [sequentialTest, botScores, scores, crossCheckSection].map((part) => part(summary)),
    [endings, explanationSections, actions, metrics].map((part) => part(summary)),
    provenance([summary]),
    method(summary, [summary], command, ...settingsOf(summary)),
  );
}
