/**
 * Balance runs and their statistics. This entry point needs Node.
 *
 * @module sandtable/analysis
 */

export { gameSeed, type Experiment, type Sweep } from './experiment.js';
export { playRow, type RowSettings } from './rows/play-row.js';
export type { RunSettings } from './run.js';
export type { Runner } from './runner.js';
export { simulate, sweep } from './simulate.js';
export type { Summary, SweepSummary } from './summary.js';
export type { Query } from '../odds/question.js';
export { solveMatrix, type Equilibrium } from '../odds/matrix.js';
export { solve, type Solution } from './solve/solve.js';
export { htmlReport } from './report/html-report.js';
export { actionOdds, type ActionOdds } from '../odds/action-odds.js';
export { odds, type Odds } from '../tools/questions.js';
