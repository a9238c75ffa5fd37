import { alertsOf } from '../analysis/cross-check/words.js';
import { houseRulesText } from '../analysis/house-rules.js';
import { unmirrored } from '../analysis/lean.js';
import { count, figure, scoreText } from '../analysis/report/figures.js';
import { metricsGrid, resultsLine } from '../analysis/report/results.js';
import { sprtSentences } from '../analysis/sprt-words.js';
import type { Summary, SweepSummary } from '../analysis/summary.js';
import type { Provenance } from '../core/ruleset.js';
import { crossCheckLines } from './cross-check.js';
import { explanationText } from './explanation-text.js';
import { gridTable, printable, table } from './tables.js';

/** The verdict, and below it whatever a reader must not miss. */
export function openingLines(verdict: string, alerts: readonly string[] = []): string[] {
  return [...[verdict, ...alerts.map((alert) => `! ${alert}`)].map(printable), ''];
}

/** Says why a run stopped, unless it simply played all its games. */
export function stopLines({ stopped, precision }: Summary | SweepSummary): string[] {
  if (stopped === 'interrupted') return ['Interrupted: these are the games that had finished.'];
  if (precision === null) return [];
  return stopped === 'precision'
    ? [`Stopped on reaching the precision of ${precision}.`]
    : [`The games ran out before the precision of ${precision} was reached.`];
}

/** The types of action that the bots could have taken, and never did. */
export function untaken({ actions }: Summary): string[] {
  return Object.keys(actions).filter((type) => actions[type]?.taken === 0);
}

/** Warns that the rules behind some actions were not put to the test. */
export function untakenLines(types: readonly string[]): string[] {
  if (types.length === 0) return [];
  return [
    `Offered but never taken: ${types.join(', ')}`,
    '  The bots did not use these, so the run does not show what they are worth.',
  ];
}

/** Lists the data that is not straight from the rulebook. */
export function provenanceLines(provenance: readonly Provenance[]): string[] {
  if (provenance.length === 0) return [];
  return [
    'Data that is not straight from the rulebook, by the option that replaces it:',
    ...new Set(provenance.map(({ path, status }) => `  ${path} (${status})`)),
  ];
}

const SCORE = 'Score (95% interval)';

function playersTable({ players }: Summary): string {
  const rows = unmirrored(players).map((player) => [player.id, player.bot, scoreText(player)]);
  return table(['Player', 'Bot', SCORE], rows, [2]);
}

function botsTable({ bots }: Summary): string {
  const rows = unmirrored(bots).map((one) => [one.bot, count(one.wins), scoreText(one)]);
  return table(['Bot, over all seats', 'Wins', SCORE], rows, [1, 2]);
}

function actionsTable({ actions, games }: Summary): string {
  const rows = Object.entries(actions).map(([type, { offered, taken }]) => [
    type,
    count(offered),
    taken === 0 ? 'never' : count(taken),
    figure(taken / games),
  ]);
  return table(['Action', 'Offered', 'Taken', 'Taken a game'], rows, [1, 2, 3]);
}

/** A simulation's result, for a person to read. */
export function summaryText(summary: Summary): string {
  const { ruleset, scenario, games, seed, version } = summary;
  const endings = Object.entries(summary.endings).map(([reason, total]) => `${reason} ${total}`);
  return [
    ...openingLines(summary.verdict, alertsOf(summary.crossCheck)),
    ...sprtSentences(summary),
    ...(summary.swap ? [botsTable(summary)] : []),
    playersTable(summary),
    resultsLine(summary),
    `Endings: ${endings.join(', ')}`,
    ...crossCheckLines(summary),
    ...explanationText(summary),
    ...(Object.keys(summary.metrics).length > 0 ? [gridTable(metricsGrid(summary))] : []),
    actionsTable(summary),
    ...untakenLines(untaken(summary)),
    ...provenanceLines(summary.provenance),
    ...(summary.houseRules ? [`House rules: ${houseRulesText(summary.houseRules)}`] : []),
    ...stopLines(summary),
    `${ruleset}, scenario ${scenario}: ${games} games from seed ${seed} (Sandtable ${version})`,
  ].join('\n');
}
