import { houseRulesText } from '../analysis/house-rules.js';
import { sprtSentences } from '../analysis/sprt-words.js';
import type { Summary, SweepSummary } from '../analysis/summary.js';
import type { Provenance } from '../core/ruleset.js';
import { table } from './tables.js';

const INTERVAL = '95% interval';

/** A rate, for a person to read. */
export const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

/** A metric, for a person to read. */
export const figure = (value: number): string =>
  value !== 0 && Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(2);

/** An interval, or a dash if there is none. */
export function range(low: number | null, high: number | null, show = percent): string {
  return low === null || high === null ? '–' : `${show(low)} to ${show(high)}`;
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

function playersTable({ players }: Summary): string {
  const rows = players.map((player) => [
    player.id,
    player.bot,
    player.wins,
    percent(player.winRate),
    range(player.low, player.high),
    percent(player.score),
    range(player.scoreLow, player.scoreHigh),
  ]);
  const head = ['Player', 'Bot', 'Wins', 'Win rate', INTERVAL, 'Score', INTERVAL];
  return table(head, rows, [2, 3, 4, 5, 6]);
}

function botsTable({ bots }: Summary): string {
  const rows = bots.map(({ bot, wins, score, scoreLow, scoreHigh }) => [
    bot,
    wins,
    percent(score),
    range(scoreLow, scoreHigh),
  ]);
  return table(['Bot, over all seats', 'Wins', 'Score', INTERVAL], rows, [1, 2, 3]);
}

function metricsTable({ metrics }: Summary): string {
  const rows = Object.entries(metrics).map(([name, { mean, sd, low, high }]) => [
    name,
    figure(mean),
    range(low, high, figure),
    figure(sd),
  ]);
  return table(['Metric', 'Mean', INTERVAL, 'SD'], rows, [1, 2, 3]);
}

function actionsTable({ actions, games }: Summary): string {
  const rows = Object.entries(actions).map(([type, { offered, taken }]) => [
    type,
    offered,
    taken === 0 ? 'never' : taken,
    figure(taken / games),
  ]);
  return table(['Action', 'Offered', 'Taken', 'Taken a game'], rows, [1, 2, 3]);
}

/** A simulation's result, for a person to read. */
export function summaryText(summary: Summary): string {
  const { ruleset, scenario, games, seed, version, draws, drawRate, drawLow, drawHigh } = summary;
  const endings = Object.entries(summary.endings).map(([reason, count]) => `${reason} ${count}`);
  const drawn = `${percent(drawRate)}, ${INTERVAL} ${range(drawLow, drawHigh)}`;
  return [
    `${ruleset}, scenario ${scenario}: ${games} games from seed ${seed} (Sandtable ${version})`,
    ...stopLines(summary),
    ...sprtSentences(summary),
    ...(summary.houseRules ? [`House rules: ${houseRulesText(summary.houseRules)}`] : []),
    ...(summary.swap ? [botsTable(summary)] : []),
    playersTable(summary),
    `Draws: ${draws} (${drawn}), each counted as half a win in the score`,
    `Endings: ${endings.join(', ')}`,
    ...(Object.keys(summary.metrics).length > 0 ? [metricsTable(summary)] : []),
    actionsTable(summary),
    ...untakenLines(untaken(summary)),
    ...provenanceLines(summary.provenance),
  ].join('\n');
}
