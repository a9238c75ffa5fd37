/**
 * Balance runs and their statistics. This entry point needs Node.
 *
 * @module sandtable/analysis
 */

export type { CrossCheck, SweepCrossCheck } from './cross-check/summary.js';
export { execBot, type ExecBot } from './exec/exec-bot.js';
export { gameSeed, type Experiment, type Sprt, type Sweep } from './experiment.js';
export type { Explanation } from './explain/explanation.js';
export { league, type League, type LeagueSettings } from './league/league.js';
export type { Forfeit, LeagueSummary } from './league/summary.js';
export type { FinishedGame, Metrics } from './own-metrics.js';
export { restrict, type RestrictedPlay } from './restricted/restrict.js';
export type { RestrictedSummary } from './restricted/summary.js';
export { playRow, type RowSettings } from './rows/play-row.js';
export type { RunSettings } from './run.js';
export type { Runner } from './runner.js';
export { simulate, sweep } from './simulate.js';
export type { Summary, SweepSummary } from './summary.js';
export type { SettingSummary, TuneSummary } from './tune/summary.js';
export type { Outcome, Standing } from './tune/search.js';
export type { Target } from './tune/target.js';
export { tune, type TuneSettings, type Tuning } from './tune/tune.js';
export { htmlReport } from './report/html-report.js';
export { actionOdds, odds, solve, solveMatrix } from '../tools/odds.js';
export type { ActionOdds, Equilibrium, Odds, Query, Solution } from '../tools/odds.js';
