/* What `sandtable/odds` has that knows no game. */

export { actionOdds, type ActionOdds } from './action-odds.js';
export { solveMatrix, type Equilibrium } from './matrix.js';
export { question, type Question } from './question.js';
