import type { LeagueSummary } from '../league/summary.js';
import type { Summary, SweepSummary } from '../summary.js';
import { leaguePage } from './league.js';
import { simulationPage } from './simulation.js';
import { sweepPage } from './sweep.js';

/**
 * The result of a simulation, a sweep or a league as one HTML page, which needs no script and no other file.
 * `command` is shown as the way to get the result again.
 */
export function htmlReport(
  result: Summary | SweepSummary | LeagueSummary,
  { command }: { readonly command?: string } = {},
): string {
  if ('gamesAPair' in result) return leaguePage(result, command);
  return 'conditions' in result ? sweepPage(result, command) : simulationPage(result, command);
}
