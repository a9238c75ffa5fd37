import { listed } from '../../core/english.js';
import type { ConditionSummary, Difference, Summary } from '../summary.js';
import {
  count,
  figure,
  figureFor,
  range,
  signedFor,
  withInterval,
  type Ends,
  type Format,
} from './figures.js';
import type { Grid } from './grid.js';

/* The lines and tables of results that the report and the terminal share. */

/** A user's name may be that of something which every object inherits. */
export const own = <Value>(
  record: Readonly<Record<string, Value>>,
  name: string,
): Value | undefined => (Object.hasOwn(record, name) ? record[name] : undefined);

/** Each player's wins, and the draws. */
export function resultsLine({ players, draws, drawRate, drawLow, drawHigh }: Summary): string {
  const wins = listed(players.map((player) => `${player.id} ${count(player.wins)}`));
  const share = withInterval(drawRate, { low: drawLow, high: drawHigh });
  const drawn =
    draws === 0
      ? 'No game was drawn'
      : `Draws, which count as half a win: ${count(draws)}, or ${share}`;
  return `Wins: ${wins}. ${drawn}.`;
}

/** A row for each metric. One that some games lack says how many had it. */
export function metricsGrid({ metrics, games }: Summary): Grid {
  const rows = Object.entries(metrics).map(([name, metric]) => {
    const format = figureFor(metric);
    const label = metric.games < games ? `${name} (in ${count(metric.games)} of the games)` : name;
    const sd = figure(Number(metric.sd.toPrecision(2)));
    return [label, format(metric.mean), range(metric.low, metric.high, format), sd];
  });
  return { head: ['Metric', 'Mean', '95% interval', 'Standard deviation'], rows, words: 1 };
}

/** A column of differences, each with its interval, and a star if it is significant. */
export function changeCells(
  changes: readonly (Difference<number | null> | undefined)[],
  formatFor: (...intervals: readonly Ends[]) => Format,
): string[] {
  const format = formatFor(...changes.filter((change) => change !== undefined));
  return changes.map((change) =>
    change
      ? `${change.significant ? '* ' : ''}${withInterval(change.difference, change, () => format)}`
      : '',
  );
}

/** A row for each metric in each condition of a sweep. */
export function sweptMetricsGrid(conditions: readonly ConditionSummary[]): Grid {
  const names = new Set(conditions.flatMap(({ summary }) => Object.keys(summary.metrics)));
  const rows = [...names].flatMap((metric) => {
    const levels = conditions.map(({ summary }) => own(summary.metrics, metric));
    const format = figureFor(...levels.filter((level) => level !== undefined));
    const changes = changeCells(
      conditions.map(({ versusBaseline }) => own(versusBaseline?.metrics ?? {}, metric)),
      signedFor,
    );
    return conditions.map(({ name }, index) => {
      const level = levels[index];
      const mean = level ? withInterval(level.mean, level, () => format) : '';
      return [index === 0 ? metric : '', name, mean, changes[index] ?? ''];
    });
  });
  return { head: ['Metric', 'Condition', 'Mean', 'Difference'], rows, words: 2 };
}
