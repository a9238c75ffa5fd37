/**
 * Balance runs and their statistics. This entry point needs Node.
 *
 * @module sandtable/analysis
 */

export { gameSeed, type Experiment } from './experiment.js';
export { scoreInterval, wilsonInterval, type Interval } from './intervals.js';
export { simulate, type RunSettings } from './simulate.js';
export type { PlayerSummary, Summary } from './summary.js';
export type { Asked, Query } from './odds/question.js';
export { solveMatrix, type Equilibrium } from './solve/matrix.js';
export type { SolvedChoice, Strategy } from './solve/solution.js';
export { solve, type Solution } from './solve/solve.js';
export { htmlReport } from './report/html-report.js';
