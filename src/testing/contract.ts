import fc from 'fast-check';
import type { Ruleset } from '../core/ruleset.js';
import { walk } from './walk.js';

/** How hard to test. */
export interface ContractSettings<Options> {
  /** The options to play with. By default, those of every scenario in turn. */
  readonly options?: fc.Arbitrary<Options>;
  /** Random games for each scenario, or in all if `options` is given. 2 by default. */
  readonly games?: number;
  /** Actions checked in each game before it is played out on a fork. 300 by default. */
  readonly maxActions?: number;
  /** For a game of measurements, whose `apply` may accept what `legalActions` does not list. */
  readonly openTable?: boolean;
  /** 1 by default, so that a failure can be repeated. */
  readonly seed?: number;
}

/**
 * Plays seeded random games, and throws an error at the first broken promise of the contract: plain
 * data, inputs left alone, the order of keys, dice, exact outcomes, legal actions, secrets, the
 * in-place path, saves and an end to the game. Call it inside a test of any framework.
 */
export function checkContract<Options>(
  game: Ruleset<Options> | { readonly ruleset: Ruleset<Options> },
  settings: ContractSettings<NoInfer<Options>> = {},
): void {
  const ruleset = 'ruleset' in game ? game.ruleset : game;
  const { games = 2, maxActions = 300, seed = 1, openTable = false } = settings;
  const scenarios = Object.values(ruleset.scenarios).map(({ options }) => fc.constant(options));
  if (scenarios.length === 0) throw new Error(`The ruleset "${ruleset.id}" has no scenario.`);

  for (const [index, arbitrary] of (settings.options ? [settings.options] : scenarios).entries()) {
    const gameSeeds = fc.noBias(fc.noShrink(fc.nat()));
    const property = fc.property(arbitrary, gameSeeds, (options, gameSeed) => {
      walk(ruleset, options, gameSeed, { maxActions, openTable });
    });
    fc.assert(property, { numRuns: games, seed: seed + index, includeErrorInReport: true });
  }
}
