/**
 * Balance runs and their statistics. This entry point needs Node.
 *
 * @module sandtable/analysis
 */

export { gameSeed, type Condition, type Experiment, type Sweep } from './experiment.js';
export { scoreInterval, wilsonInterval, type Interval } from './intervals.js';
export { playRow, type RowSettings } from './rows/play-row.js';
export type { RunSettings } from './run.js';
export type { Runner } from './runner.js';
export { simulate, sweep } from './simulate.js';
export type {
  ActionSummary,
  BotSummary,
  Comparison,
  ConditionSummary,
  Difference,
  MetricSummary,
  PlayerSummary,
  Stop,
  Summary,
  SweepSummary,
} from './summary.js';
export type { Asked, Query } from './odds/question.js';
export { solveMatrix, type Equilibrium } from './solve/matrix.js';
export type { SolvedChoice, Strategy } from './solve/solution.js';
export { solve, type Solution } from './solve/solve.js';
export { htmlReport } from './report/html-report.js';
export { actionOdds, type ActionOdds, type ActionResult } from './odds/action-odds.js';
export type { Chance, CombatOdds } from './odds/chances.js';
export { odds, type Odds } from './odds/odds.js';
