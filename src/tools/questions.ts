import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal, type RuleError } from '../core/errors.js';
import type { Ruleset } from '../core/ruleset.js';
import type { CombatOdds } from '../odds/chances.js';
import { ask, type Asked, type Inquiry, type Questions } from '../odds/question.js';
import type { SolvedChoice } from '../odds/solution.js';
import type { Toolkit } from '../toolkit.js';
import { toolkitNamed, toolkitOf, type Setting } from './toolkits.js';

/** A question about a game, for `odds` or `solve`. */
export interface Query extends Inquiry {
  /** A ruleset, a toolkit, or the id of one of this package's games. */
  readonly ruleset: string | Ruleset | Toolkit;
}

/** The exact odds of a combat, with the question that they answer. */
export interface Odds extends Asked, Omit<CombatOdds, 'provenance'> {}

/** The equilibrium of a secret choice, with the payoff that it rests on. */
export interface Solution extends Asked, SolvedChoice {}

const toolkitIn = ({ ruleset }: Query): Toolkit =>
  typeof ruleset === 'string' ? toolkitNamed(ruleset) : toolkitOf(ruleset);

/** The questions that `odds` answers of a game, or the reason that there are none. */
export const combatsOf = (toolkit: Toolkit): Questions<CombatOdds> | string =>
  toolkit.odds ??
  'This ruleset has no named questions. Ask about any of its actions with actionOdds, or with --action.';

/** The questions that `solve` answers of a game, or the reason that there are none. */
export const secretChoicesOf = (toolkit: Toolkit): Questions<SolvedChoice> | string =>
  toolkit.solve ??
  'This ruleset has no secret choice to solve. Any choice can be given as a matrix, to solveMatrix or with --matrix.';

/** The exact odds of a combat. `sandtable odds RULESET` lists the terms. */
export function odds<const Game extends Query['ruleset'], Scenario extends string>(
  query: Query & Setting<Game, Scenario>,
): Either<RuleError, Odds> {
  return catchRefusal(() => {
    const toolkit = toolkitIn(query);
    return ask(toolkit.ruleset, combatsOf(toolkit), query);
  });
}

/** The equilibrium of a secret choice. `sandtable solve RULESET` lists the terms. */
export function solve<const Game extends Query['ruleset'], Scenario extends string>(
  query: Query & Setting<Game, Scenario>,
): Either<RuleError, Solution> {
  return catchRefusal(() => {
    const toolkit = toolkitIn(query);
    const solution = ask(toolkit.ruleset, secretChoicesOf(toolkit), query);
    if (toolkit.ruleset.variantOf === undefined) return solution;
    const caveat = 'Every printed choice is counted, though a house rule may forbid some.';
    return { ...solution, situation: `${solution.situation} ${caveat}` };
  });
}
