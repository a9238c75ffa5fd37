import { isLeft, right } from 'fp-ts/lib/Either.js';
import type { Rules, State } from '../engine/moment.js';
import { tabulate, type JsonObject } from '../json.js';
import type { HookLists, RulesInForce } from '../optional-rules.js';
import { goalOf } from '../prompts.js';
import { printedOptions, variantCodecs } from './codecs.js';
import { enforcement } from './enforcement.js';
import { hooksIn } from './mistakes.js';
import type { AnyHouseRule } from './rule.js';
import { houseCatalogue, type AnyHooks, type Settings } from './selection.js';

/** The definition of a game with house rules. */
export type Variant = Rules & {
  readonly variant: {
    /** The game as it is printed. */
    readonly printed: Rules;
    readonly rules: readonly AnyHouseRule[];
    hooksOf(game: object): HookLists<AnyHooks>;
  };
};

/** A variant's state and view have the house rules that are in force, each with its parameters. */
const inForceIn = (game: object) => (game as { readonly houseRules: RulesInForce }).houseRules;

/** The house rules of one game, put beside the fields of another. */
const alongside = <Made extends object>(made: Made, from: object): Made => ({
  ...made,
  houseRules: inForceIn(from),
});

export function variantOf(
  printed: Rules,
  { id, title, rules }: { id: string; title: string; rules: readonly AnyHouseRule[] },
): Variant {
  const catalogue = houseCatalogue(
    printed.optionalRules ?? [],
    rules,
    tabulate(Object.keys(printed.houseHooks?.answers ?? {}), () => true as const),
    (active) => hooksIn(printed, active),
  );
  const activeIn = (game: object) => catalogue.active(inForceIn(game));
  const hooksOf = (game: object) => catalogue.hooks(inForceIn(game));
  const hasHooks = rules.some((rule) => rule.hooks);
  const game: Rules = { ...printed, ...(hasHooks && printed.houseHooks?.using(hooksOf as never)) };
  const { copy } = game;
  const ids = rules.map((rule) => rule.id);
  const steps = Object.entries(game.migrations ?? {}).map(([version, migrate]) => [
    version,
    ({ houseRules, ...state }: JsonObject) => ({ ...migrate(state), houseRules }),
  ]);

  return {
    ...game,
    id,
    title,
    variant: { printed, rules, hooksOf },
    house: enforcement(activeIn),
    optionalRules: catalogue.info,
    codecs: variantCodecs(game.codecs, catalogue),
    migrations: Object.fromEntries(steps) as Rules['migrations'],
    constants: [...(game.constants ?? []), 'houseRules' as keyof State],
    ...(copy && { copy: (state) => alongside(copy(state), state) }),

    setup(options) {
      const { optionalRules = {} } = options as { readonly optionalRules?: Settings };
      const houseRules = catalogue.resolve(optionalRules);
      if (isLeft(houseRules)) return houseRules;
      // A game that is being set up has no house rules in its state yet.
      const hooked =
        hasHooks && printed.houseHooks?.using(() => catalogue.hooks(houseRules.right) as never);
      const opening = { ...game, ...hooked }.setup(printedOptions(options, ids));
      return isLeft(opening) ? opening : right({ ...opening.right, houseRules: houseRules.right });
    },
    view: (state, header) => alongside(game.view(state, header), state),
    determinize: (view, random) => alongside(game.determinize(view, random), view),
    goal(view) {
      const added = activeIn(view)
        .filter(({ rule }) => rule.result)
        .map(({ rule, parameters }) => rule.goal?.(parameters) ?? `House rule: ${rule.title}.`);
      return [goalOf(game, view), ...added].join(' ');
    },
  };
}
