import type { Either } from 'fp-ts/lib/Either.js';
import { decode } from '../core/codec/codec.js';
import { catchRefusal, orThrow, type RuleError } from '../core/errors.js';
import { hashSeed } from '../core/random.js';
import type { BaseAction, BaseState, Ruleset } from '../core/ruleset.js';
import { changesFrom } from './changes.js';

/** One result of an action. */
export interface ActionResult {
  readonly probability: number;
  /** What it changes in the players' views, a line for each value, beside what every result changes. */
  readonly changes: readonly string[];
  /** The ruleset's account of one throw that gives this result. A rare result may have none. */
  readonly example: readonly string[] | null;
}

/** All that can come of an action. */
export interface ActionOdds {
  /** The action, as a sentence. */
  readonly action: string;
  /** What changes however the dice fall. */
  readonly always: readonly string[];
  /** The most likely first. The probabilities add up to 1. */
  readonly results: readonly ActionResult[];
}

/** How many throws are tried for examples. The odds do not come from these. */
const MOST_THROWS = 500;

function reckon(ruleset: Ruleset, state: BaseState, input: BaseAction): ActionOdds {
  const outcomes = orThrow(ruleset.outcomes(state, input));
  const action = orThrow(decode(ruleset.codecs.action, input, 'invalid-action'));
  const changesIn = changesFrom(ruleset, state);

  const results = new Map<string, ActionResult>();
  for (const outcome of outcomes) {
    const changes = changesIn(outcome.state);
    const key = JSON.stringify(changes);
    const probability = outcome.probability + (results.get(key)?.probability ?? 0);
    results.set(key, { probability, changes, example: null });
  }
  for (let seed = 0, wanting = results.size; seed < MOST_THROWS && wanting > 0; seed++) {
    const step = orThrow(ruleset.step({ ...state, rng: hashSeed(seed) }, action));
    const key = JSON.stringify(changesIn(step.state));
    const result = results.get(key);
    if (!result || result.example) continue;
    results.set(key, { ...result, example: step.events.map((event) => ruleset.describe(event)) });
    wanting--;
  }

  const all = [...results.values()].sort((a, b) => b.probability - a.probability);
  const always = (all[0]?.changes ?? []).filter((change) =>
    all.every(({ changes }) => changes.includes(change)),
  );
  return {
    action: ruleset.describe(action),
    always,
    results: all.map((result) => ({
      ...result,
      changes: result.changes.filter((change) => !always.includes(change)),
    })),
  };
}

/**
 * Each distinct result of an action in any ruleset, with its exact probability. It is for referees
 * and researchers, since it shows every player's view.
 */
export function actionOdds<State extends BaseState, Action extends BaseAction>(
  game: Ruleset<unknown, State, Action> | { readonly ruleset: Ruleset<unknown, State, Action> },
  state: NoInfer<State>,
  action: NoInfer<Action>,
): Either<RuleError, ActionOdds> {
  return catchRefusal(() => reckon('ruleset' in game ? game.ruleset : game, state, action));
}
