/* What `sandtable/odds` has that knows no game. */

export { actionOdds, type ActionOdds } from './action-odds.js';
export type { CombatOdds } from './chances.js';
export { solveMatrix, type Equilibrium } from './matrix.js';
/** The parts of a `question`: its terms, its refusals and the chances in its answer. */
export * as asking from './namespace.js';
export { question, type Question } from './question.js';
export type { Given } from './terms.js';
