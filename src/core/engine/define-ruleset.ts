import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { cachedByIdentity } from '../cache.js';
import { decode, invalid, shown } from '../codec/codec.js';
import { ignoringSchemaKey, withoutSchemaKey } from '../codec/schema-key.js';
import { stored } from '../codec/stored.js';
import { thrownDice } from '../dice/thrown.js';
import { required, type RuleError } from '../errors.js';
import { copyJson, frozenCopy, isObject } from '../json.js';
import { withSortedKeys } from '../key-order.js';
import { adopted, owned, vouchFor } from '../ownership.js';
import { goalOf, promptOf } from '../prompts.js';
import { createRandom, hashSeed, type Seed } from '../random.js';
import type { BaseView, Ruleset } from '../ruleset.js';
import { admit, previewOf } from './admission.js';
import type { Definition, RulesetOf } from './definition.js';
import type { Game } from './game.js';
import { legalActions } from './listing.js';
import { NOBODY, readingOf, thawed, type Action, type Rules, type State } from './moment.js';
import { fork } from './simulation.js';
import { sound, soundStates } from './soundness.js';
import { apply, outcomes, step } from './stepping.js';
import { ImmutableTransition } from './transition.js';

const NO_DICE = thrownDice(() => {
  throw new Error('A game may not roll before its first action.');
});

/** It is the same in the ES and the CommonJS copy of the package. */
const DEFINITION = Symbol.for('sandtable.definition');

/** A cache: it decides which of two equal values is used, and nothing else. */
const lastConstants = cachedByIdentity<Rules, Record<string, unknown>>(() => ({}));

/** Games in a row mostly have equal constants. With the very same, they share the lookups over them. */
function constantsOf(rules: Rules, opening: Readonly<Record<string, unknown>>): object {
  const last = lastConstants(rules);
  const constants: Record<string, unknown> = {};
  for (const field of rules.constants ?? []) {
    const value = opening[field];
    if (value === undefined) continue;
    const isEqual = value === last[field] || JSON.stringify(value) === JSON.stringify(last[field]);
    constants[field] = isEqual ? last[field] : (last[field] = frozenCopy(value));
  }
  return constants;
}

function setup(rules: Rules, input: unknown, seed: Seed): Either<RuleError, State> {
  const sorted = withSortedKeys(withoutSchemaKey(input));
  const options = decode(rules.codecs.options, sorted, 'invalid-options');
  if (isLeft(options)) return options;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    return left(
      invalid('invalid-seed', '', `expected a number or text, but found ${shown(seed)}.`),
    );
  }
  const opening = rules.setup(options.right);
  if (isLeft(opening)) return opening;
  const constants = constantsOf(rules, opening.right);
  const state = frozenCopy({ ...opening.right, ...constants, rng: hashSeed(seed) });
  return right(new ImmutableTransition(readingOf(rules, state), NO_DICE).settle());
}

function determinize(rules: Rules, view: BaseView, seed: Seed): State {
  // A guess that reuses the game's own seed must still not foresee its dice.
  const random = createRandom(`guess:${seed}`);
  return vouchFor(frozenCopy({ ...rules.determinize(view, random), rng: random.position() }));
}

function assemble(rules: Rules): Ruleset<unknown, State, Action> {
  const read = (state: State) => readingOf(rules, adopted(state));
  const toAct = (state: State): string[] => [...(read(state).moment?.toAct ?? NOBODY)];
  const guess = (view: BaseView, seed: Seed): State => determinize(rules, adopted(view), seed);

  /** A name that is no player's sees what a spectator sees. */
  const viewerOf = (state: State, player: string | null): string | null =>
    player !== null && rules.players(state).includes(player) ? player : null;

  return {
    id: rules.id,
    title: rules.title,
    version: rules.version,
    migrations: rules.migrations ?? {},
    scenarios: rules.scenarios,
    optionalRules: rules.optionalRules ?? [],
    codecs: {
      ...rules.codecs,
      options: ignoringSchemaKey(rules.codecs.options),
      event: stored(rules.codecs.event),
      state: soundStates(rules),
      view: sound(rules, rules.codecs.view, (view) => guess(view, 0)),
    },

    setup: (options, seed) => setup(rules, options, seed),
    players: (state) => [...rules.players(adopted(state))],
    toAct,
    legalActions: (state, player, only) => legalActions(read(state).moment, player, only),
    result: (state) => owned(state.result),

    apply: (state, action) => apply(read(state), action),
    step: (state, action, faces) => step(read(state), action, faces),
    outcomes: (state, action) => outcomes(read(state), action),

    fork: (state, seed) => fork(rules, adopted(state), seed),
    playout(state, seed, maxActions) {
      const simulation = fork(rules, adopted(state), seed);
      const actions = simulation.playout(maxActions);
      return { state: simulation.snapshot(), actions };
    },

    view(given, player) {
      const state = adopted(given);
      const header = { viewer: viewerOf(state, player), toAct: toAct(state), result: state.result };
      // Views begin `{ ...header, … }`, which Node 20 builds 25 times as slowly unless it is frozen.
      return rules.view(state, Object.freeze(header));
    },
    viewEvents: (events, player) =>
      Array.from(events, copyJson).flatMap((event) =>
        rules.viewEvent ? (rules.viewEvent(event, player) ?? []) : event,
      ),
    determinize: guess,
    preview(given, input) {
      const view = adopted(given);
      const asked = decode(rules.codecs.action, input, 'invalid-action');
      const secret = isLeft(asked) ? null : rules.checkPreview?.(view, asked.right);
      if (secret) return left(secret);
      const reading = readingOf(rules, determinize(rules, view, 0));
      const action = admit(reading, input);
      return isLeft(action) ? action : right(previewOf(required(reading.moment), action.right));
    },
    // `events.map(ruleset.describe)` passes an index where the view would be.
    describe: (item, view) => rules.describe(item, isObject(view) ? adopted(view) : undefined),
    prompt: (view) => promptOf(adopted(view), rules).message,
    promptFacts(view) {
      const { message, ...facts } = promptOf(adopted(view), rules);
      return facts;
    },
    goal: (view) => goalOf(rules, adopted(view)),
    ...(rules.scene && { scene: rules.scene }),
    ...(rules.isOpenDecision && { isOpenDecision: rules.isOpenDecision }),
    isIrreversible: (event) => rules.isIrreversible?.(event) ?? false,

    violations: (state) => rules.violations(thawed(adopted(state))),
    metrics: (state) => rules.metrics(adopted(state)),
    provenance: (state) => rules.provenance?.(adopted(state)) ?? [],
  };
}

/**
 * Makes a whole ruleset out of a game's frames, codecs and views. Each rule is written once, and
 * serves `apply`, `step`, `outcomes`, `fork` and `playout` alike.
 */
export function defineRuleset<G extends Game, Options>(
  definition: Definition<G, Options>,
): RulesetOf<G, Options> {
  const ruleset = assemble(definition as unknown as Rules) as unknown as RulesetOf<G, Options>;
  return Object.defineProperty(ruleset, DEFINITION, { value: definition });
}

/** What a ruleset was made from. A copy has none, since its members may no longer follow from it. */
export function definitionOf(ruleset: object): Rules | undefined {
  return (ruleset as { readonly [DEFINITION]?: Rules })[DEFINITION];
}
