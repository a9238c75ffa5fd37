/**
 * Exact odds and equilibria. This entry point also runs in a browser.
 *
 * @module sandtable/odds
 */

export * from '../odds/index.js';
export { odds, solve, type Odds, type Query, type Solution } from './questions.js';
