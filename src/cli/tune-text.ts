import { count } from '../analysis/report/figures.js';
import type { TuneSummary } from '../analysis/tune/summary.js';
import { effortText, triedGrid } from '../analysis/tune/words.js';
import { crossCheckLines } from './cross-check.js';
import { openingLines } from './summary-text.js';
import { gridTable } from './tables.js';

/** The report and the JSON have them all. */
const MOST_ROWS = 12;

/** The settings that took the most games, which are the nearest to the target, and today's. */
function triedLines(result: TuneSummary): string[] {
  const { tried } = result;
  if (tried.length === 0) return [];
  const longest = tried.toSorted((one, other) => other.games - one.games).slice(0, MOST_ROWS - 1);
  const shown = tried.filter((setting, place) => place === 0 || longest.includes(setting));
  const rest = tried.length - shown.length;
  return [
    gridTable(triedGrid(result, shown)),
    ...(rest > 0 ? [`And ${count(rest)} more, which --report and --json list.`] : []),
  ];
}

/** A tuning's result, for a person to read. `closing` says where the options are, and how to check them. */
export function tuneText(result: TuneSummary, closing: readonly string[]): string {
  const { ruleset, scenario, seed, version, confirmation } = result;
  return [
    ...openingLines(result.verdict, result.notes),
    `${ruleset}, scenario ${scenario}: ${effortText(result)}, from seed ${seed} (Sandtable ${version})`,
    ...triedLines(result),
    ...(confirmation ? crossCheckLines(confirmation) : []),
    ...(closing.length > 0 ? ['', ...closing] : []),
  ].join('\n');
}
