import { alertsOf } from '../analysis/cross-check/words.js';
import { houseRulesText } from '../analysis/house-rules.js';
import { unmirrored } from '../analysis/lean.js';
import { withShortNames } from '../analysis/report/condition-names.js';
import {
  endsOf,
  percent,
  percentFor,
  pointsFor,
  withInterval,
} from '../analysis/report/figures.js';
import { changeCells, sweptMetricsGrid } from '../analysis/report/results.js';
import type { ConditionSummary, SweepSummary } from '../analysis/summary.js';
import { required } from '../core/errors.js';
import { starLines } from './cross-check.js';
import { openingLines, provenanceLines, stopLines, untaken, untakenLines } from './summary-text.js';
import { gridTable, table } from './tables.js';

/** The score of the bot in one place if seats were swapped, or else of the player there. */
function scoresTable(
  conditions: readonly ConditionSummary[],
  swap: boolean,
  place: number,
): string {
  const kind = swap ? 'bots' : 'players';
  const entrants = conditions.map(({ summary }) => required(summary[kind][place]));
  const format = percentFor(...entrants.map(endsOf));
  const changes = changeCells(
    conditions.map(({ versusBaseline }) => versusBaseline?.[kind][place]),
    pointsFor,
  );
  const rows = conditions.map(({ name, summary }, index) => {
    const entrant = required(entrants[index]);
    const score = withInterval(entrant.score, endsOf(entrant), () => format);
    return [name, entrant.bot, score, changes[index] ?? '', percent(summary.drawRate)];
  });
  const owner = swap ? `bot ${place + 1}` : conditions[0]?.summary.players[place]?.id;
  return table(['Condition', 'Bot', `Score of ${owner}`, 'Difference', 'Draws'], rows, [2, 3, 4]);
}

function metricsTable(conditions: readonly ConditionSummary[]): string[] {
  const grid = sweptMetricsGrid(conditions);
  return grid.rows.length > 0 ? [gridTable(grid)] : [];
}

function untakenAnywhere(conditions: readonly ConditionSummary[]): string[] {
  const types = new Set(conditions.flatMap(({ summary }) => untaken(summary)));
  return [...types].map((type) => {
    const where = conditions.filter(({ summary }) => untaken(summary).includes(type));
    if (where.length === conditions.length) return type;
    return `${type} (in ${where.map(({ name }) => name).join('; ')})`;
  });
}

/** The house rules of a variant that were on, which its options alone do not show. */
function houseRulesLines(conditions: readonly ConditionSummary[]): string[] {
  if (!conditions[0]?.summary.houseRules) return [];
  const rows = conditions.map(({ name, summary }) => [
    name,
    houseRulesText(summary.houseRules ?? []),
  ]);
  const [only, other] = new Set(rows.map(([, rules]) => rules));
  if (other === undefined) return [`House rules, in every condition: ${only}`];
  return [table(['Condition', 'House rules'], rows)];
}

/** A sweep's result, for a person to read. */
export function sweepText(result: SweepSummary): string {
  const { ruleset, games, seed, version, swap } = result;
  const short = withShortNames(result, false);
  const { conditions } = short;
  const { name: baseline, values, summary } = required(conditions[0]);
  const pointers = Object.keys(values);
  const places = [...unmirrored(summary.players).keys()];
  return [
    ...openingLines(result.verdict, alertsOf(result.crossCheck)),
    ...(pointers.length > 0 ? [`Varied: ${pointers.join(', ')}`] : []),
    // The metrics may run to many screens, and the scores must not scroll away.
    ...metricsTable(conditions),
    ...houseRulesLines(conditions),
    ...starLines(short),
    ...places.map((place) => scoresTable(conditions, swap, place)),
    `Differences are from the baseline (${baseline}). Those of scores are in points. Brackets hold 95% intervals.`,
    'A star marks a difference too large for chance, allowing for how many there are (Holm, 5%).',
    ...untakenLines(untakenAnywhere(conditions)),
    ...provenanceLines(conditions.flatMap((condition) => condition.summary.provenance)),
    ...stopLines(result),
    `${ruleset}: ${conditions.length} conditions, ${games} games each from seed ${seed} (Sandtable ${version})`,
  ].join('\n');
}
