import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal, type RuleError } from '../../core/errors.js';
import { ask, type Asked, type Catalogue, type Query } from '../../odds/question.js';
import { joust } from '../../battlegames/tournament/solve.js';
import type { SolvedChoice } from '../../odds/solution.js';
import { tactics } from '../../kriegspiel/solve.js';

/** The equilibrium of a secret choice, with the payoff that it rests on. */
export interface Solution extends Asked, SolvedChoice {}

export const SECRET_CHOICES: Catalogue<SolvedChoice> = {
  byRuleset: { kriegspiel: { tactics }, tournament: { joust } },
  otherwise:
    'Only kriegspiel and tournament have a secret choice to solve. ' +
    'Any other can be given as a matrix, to solveMatrix or with --matrix.',
};

/** Solves Kriegspiel's tactics or Tournament's joust. `sandtable solve RULESET` lists the terms. */
export function solve(query: Query): Either<RuleError, Solution> {
  return catchRefusal(() => ask(SECRET_CHOICES, query));
}
