import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { invalid } from '../codec/codec.js';
import * as c from '../codec/index.js';
import { stored } from '../codec/stored.js';
import { defineRuleset as assemble } from '../engine/define-ruleset.js';
import type { Definition, RulesetOf } from '../engine/definition.js';
import type { Game } from '../engine/game.js';
import { topFrame, type Rules } from '../engine/moment.js';
import { resignation } from '../engine/ending.js';
import { eventVariants, stateFields, viewFields } from '../engine/fields.js';
import { catchRefusal } from '../errors.js';
import { copyJson } from '../json.js';
import { hashSeed } from '../random.js';
import { describerOf } from './describe.js';
import type {
  AnyDesign,
  GameDesign,
  GameFields,
  GameOf,
  OpeningOf,
  OptionsOf,
  TurnOf,
  WithSelection,
} from './design.js';
import { END_OF_TURN, endOfTurn, frameFrom, type TurnState } from './frames.js';
import { checkDefinition, checkDesign, checkedScene } from './mistakes.js';
import { ownRulesOf, type OwnRules } from './own-rules.js';

/**
 * Makes a whole ruleset out of a game's frames, codecs and views, and assumes nothing about turns or
 * what is seen. Most games are shorter with `defineGame`. It throws if a member is missing.
 */
export function defineRuleset<G extends Game, Options>(
  definition: Definition<G, Options>,
): RulesetOf<G, Options> {
  checkDefinition(definition);
  return assemble(definition);
}

function mapValues<A, B>(table: Readonly<Record<string, A>>, change: (value: A) => B) {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

function codecsOf({ fields }: AnyDesign, { fields: added }: OwnRules): Rules['codecs'] {
  const turnLimit = c.integer(1);
  const frame = c.variants('kind', { ...fields.frames, [END_OF_TURN]: {} });
  const table = {
    ...fields.state,
    ...added.state,
    turn: c.integer(),
    turnLimit,
    stack: c.array(frame, 1),
  };
  const decision = c.nullable(c.object({ kind: c.text }));
  const actions = {
    ...fields.actions,
    /** Concedes. It is never listed, and possible at any time. */
    resign: {},
  };
  return {
    options: c.object({
      ...fields.options,
      ...added.options,
      /** The game ends after this many turns. */
      turnLimit: c.optional(turnLimit),
    }),
    state: c.object({ ...table, ...stateFields }),
    view: c.object({ ...table, ...viewFields, phase: c.text, decision }),
    action: c.variants(
      'type',
      mapValues(actions, (own) => ({ player: c.text, ...own })),
    ),
    event: c.variants('type', { ...fields.events, ...eventVariants }),
  } as unknown as Rules['codecs'];
}

function setupOf(design: AnyDesign, ownRules: OwnRules): Rules['setup'] {
  const own = stored(c.object(design.fields.state));
  return (input) => {
    const options = input as OptionsOf<GameFields>;
    const chosen = ownRules.choose(input as object);
    if (isLeft(chosen)) return chosen;
    const given = catchRefusal(() => design.setup(options));
    if (isLeft(given)) return given;
    const fields = own.validate(given.right, []);
    if (isLeft(fields)) {
      const { context = [], message } = fields.left[0] ?? {};
      const path = context.map(({ key }) => `/${key}`).join('');
      throw new TypeError(`What "setup" gives does not fit /fields/state${path}: ${message}`);
    }
    const turnLimit = options.turnLimit ?? design.turnLimit;
    const opening = {
      ...fields.right,
      ...chosen.right,
      turn: 0,
      turnLimit,
      stack: [{ kind: END_OF_TURN }],
      result: null,
    };
    const [violation] = design.violations?.({ ...opening, rng: hashSeed(0) }) ?? [];
    return violation ? left(invalid('invalid-options', '', violation)) : right(opening);
  };
}

function knowledgeOf({ secrets, constants = [] }: AnyDesign): Pick<Rules, 'view' | 'determinize'> {
  // Shared constants keep whatever is cached for them. `secrets` may edit any field of its copy.
  const shared: readonly string[] = secrets ? [] : constants;
  const copyOf = <Table extends object>(table: Table): Table =>
    Object.fromEntries(
      Object.entries(table).map(([key, value]) => [
        key,
        shared.includes(key) ? value : copyJson(value),
      ]),
    ) as Table;
  return {
    view(state, header) {
      const { rng, ...table } = state as TurnState;
      const seen = copyOf(table);
      secrets?.hide(seen as never, header.viewer);
      const { kind } = topFrame(seen);
      const isAsked = header.viewer !== null && header.toAct.includes(header.viewer);
      return { ...seen, ...header, phase: kind, decision: isAsked ? { kind } : null };
    },
    determinize(view, random) {
      const { viewer, toAct, phase, decision, ...table } = view;
      const guess = copyOf(table);
      secrets?.guess(guess as never, random, viewer);
      return guess as unknown as TurnState;
    },
  };
}

/**
 * Makes a whole ruleset out of the shapes of a game's data and the rules of its frames. It supplies
 * the codecs, views, legal actions, turns, the `turnLimit` option and `resign`. It throws at a
 * member that is missing or misspelt.
 */
export function defineGame<
  F extends GameFields,
  const Player extends string,
  const Opening extends OpeningOf<F>,
  const Turn extends TurnOf<F>,
  Selection = never,
>(
  game: GameDesign<F, Player, Opening, Turn, Selection>,
): RulesetOf<GameOf<WithSelection<F, Selection>, Player>, OptionsOf<WithSelection<F, Selection>>> {
  const design = game as unknown as AnyDesign;
  checkDesign(design);
  const ownRules = ownRulesOf(design);
  const { scene } = design as Pick<Rules, 'scene'>;
  const rules: Rules = {
    ...design,
    ...(scene && { scene: (view) => checkedScene(design, scene(view)) }),
    ...knowledgeOf(design),
    version: design.version ?? 1,
    codecs: codecsOf(design, ownRules),
    optionalRules: ownRules.info,
    constants: [
      ...(design.constants ?? []),
      ...Object.keys(ownRules.fields.state),
    ] as Rules['constants'],
    setup: setupOf(design, ownRules),
    players: () => design.players,
    frames: { ...mapValues(design.frames, frameFrom), [END_OF_TURN]: endOfTurn(design) },
    anytime: {
      ...design.anytime,
      actions: { ...design.anytime?.actions, resign: resignation(design.players) },
    },
    describe: describerOf(design),
    violations: (state) => [...ownRules.violations(state), ...(design.violations?.(state) ?? [])],
    metrics: (state) => ({ turns: (state as TurnState).turn, ...design.metrics?.(state) }),
  };
  return assemble(rules) as never;
}
