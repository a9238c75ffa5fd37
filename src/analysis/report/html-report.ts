import type { LeagueSummary } from '../league/summary.js';
import type { RestrictedSummary } from '../restricted/summary.js';
import type { Summary, SweepSummary } from '../summary.js';
import type { TuneSummary } from '../tune/summary.js';
import { leaguePage } from './league.js';
import { restrictedPage } from './restricted.js';
import { simulationPage } from './simulation.js';
import { sweepPage } from './sweep.js';
import { tunePage } from './tune.js';

/**
 * The result of a simulation, a sweep, a tuning, restricted play or a league as one HTML page, which needs no script and no other file.
 * `command` is shown as the way to get the result again, and `confirming` as the way to repeat a tuning's confirmation.
 */
export function htmlReport(
  result: Summary | SweepSummary | TuneSummary | RestrictedSummary | LeagueSummary,
  { command, confirming }: { readonly command?: string; readonly confirming?: string } = {},
): string {
  if ('best' in result) return tunePage(result, command, confirming);
  if ('restrictions' in result) return restrictedPage(result, command);
  if ('gamesAPair' in result) return leaguePage(result, command);
  return 'conditions' in result ? sweepPage(result, command) : simulationPage(result, command);
}
