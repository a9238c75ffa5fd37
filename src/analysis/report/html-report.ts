import type { Summary, SweepSummary } from '../summary.js';
import { simulationPage } from './simulation.js';
import { sweepPage } from './sweep.js';

/**
 * The result of a simulation or a sweep as one HTML page, which needs no script and no other file.
 * `command` is shown as the way to get the result again.
 */
export function htmlReport(
  result: Summary | SweepSummary,
  { command }: { readonly command?: string } = {},
): string {
  return 'conditions' in result ? sweepPage(result, command) : simulationPage(result, command);
}
