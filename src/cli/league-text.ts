import { houseRulesText } from '../analysis/house-rules.js';
import type { LeagueSummary } from '../analysis/league/summary.js';
import {
  cautions,
  elo,
  eloRange,
  forfeitSentences,
  leadText,
  resultsText,
  SCALE,
} from '../analysis/league/words.js';
import { endsOf, percent, percentFor } from '../analysis/report/figures.js';
import { provenanceLines } from './summary-text.js';
import { printable, table } from './tables.js';

function ratingsTable({ bots }: LeagueSummary): string {
  const rows = bots.map((bot, rank) => [
    rank + 1,
    printable(bot.name),
    elo(bot.rating),
    eloRange(bot),
    leadText(bot),
    percent(bot.score),
    bot.forfeits,
  ]);
  const head = ['', 'Bot', 'Rating', '95% interval', 'Lead over the next', 'Score', 'Forfeits'];
  return table(head, rows, [0, 2, 3, 4, 5, 6]);
}

function crossTable({ bots }: LeagueSummary): string {
  const ranks = bots.map((_, rank) => rank + 1);
  const rows = bots.map(({ name, against }, rank) => [
    rank + 1,
    printable(name),
    ...against.map((cell) =>
      cell ? `${percentFor(endsOf(cell))(cell.score)} ${resultsText(cell)}` : '–',
    ),
  ]);
  const head = ['', 'Score, W-D-L', ...ranks.map((rank) => `against ${rank}`)];
  return table(head, rows, [0, ...ranks.map((rank) => rank + 1)]);
}

/** A league's result, for a person to read. */
export function leagueText(summary: LeagueSummary): string {
  const { ruleset, scenario, games, gamesAPair, seed, version, houseRules } = summary;
  return [
    ratingsTable(summary),
    SCALE,
    ...cautions(summary).map(printable),
    crossTable(summary),
    ...forfeitSentences(summary).map(printable),
    ...provenanceLines(summary.provenance),
    ...(houseRules ? [`House rules: ${houseRulesText(houseRules)}`] : []),
    `${ruleset}, scenario ${scenario}: ${games} games, ${gamesAPair} for each pair, from seed ${seed} (Sandtable ${version})`,
  ].join('\n');
}
