import { element, type Content } from '../../render/svg.js';
import type { LeagueSummary, Results } from '../league/summary.js';
import { cautions, elo, forfeitSentences, leadText, resultsText, SCALE } from '../league/words.js';
import { intervalChart } from './chart.js';
import { count, endsOf, percent, percentFor, range } from './figures.js';
import { code, provenance, SCORES, settingsOf } from './method.js';
import { facts, page, paragraph, section, table, warning } from './page.js';

function ratings({ bots }: LeagueSummary): Content {
  const estimates = bots.map(({ name, rating, low, high }) => ({
    label: name,
    value: rating,
    low,
    high,
  }));
  const rows = bots.map((bot) => [
    bot.name,
    leadText(bot),
    percent(bot.score),
    resultsText(bot),
    count(bot.forfeits),
  ]);
  const head = ['Bot', 'Lead over the next', 'Score', 'W-D-L', 'Forfeits'];
  return section(
    'Ratings',
    intervalChart(SCORES, estimates, { format: elo, tick: elo, reference: 0, spans: [-10, 10] }),
    table(head, rows),
    paragraph(SCALE),
  );
}

function cell(results: Results | null): Content {
  if (!results) return '–';
  const format = percentFor(endsOf(results));
  const interval = range(results.scoreLow, results.scoreHigh, format);
  return [format(results.score), detail(interval), detail(resultsText(results))];
}

const detail = (text: string): Content => element('div', { class: 'note' }, text);

function crossTable({ bots }: LeagueSummary): Content {
  const rows = bots.map(({ name, against }) => [name, ...against.map(cell)]);
  return section(
    'Cross-table',
    paragraph(
      "The score of the row's bot against the column's, its 95% interval, and its wins, draws and losses.",
    ),
    table(['Bot', ...bots.map(({ name }) => name)], rows),
  );
}

function forfeits(summary: LeagueSummary): Content {
  const sentences = forfeitSentences(summary);
  if (sentences.length === 0) return null;
  return section(
    'Forfeits',
    sentences.map(warning),
    paragraph(
      'A forfeit counts as a loss. If the league kept rows, ',
      code('sandtable game ROWS GAME --bots …'),
      ' saves the match just before the bot failed.',
    ),
  );
}

/** A league's result as a page. */
export function leaguePage(summary: LeagueSummary, command: string | undefined): string {
  const { ruleset, scenario, version, seed, games, gamesAPair } = summary;
  return page(
    `League of ${ruleset}, scenario ${scenario}`,
    cautions(summary).map(warning),
    [ratings, crossTable, forfeits].map((part) => part(summary)),
    provenance([summary]),
    section(
      'Method',
      facts([
        ['Command', command === undefined ? null : code(command)],
        ['Version', `Sandtable ${version}`],
        ['Seed', String(seed)],
        ['Games', `${count(games)}: ${count(gamesAPair)} for each pair, from both seats`],
        ...settingsOf(summary),
      ]),
    ),
  );
}
