import { unknownName } from '../../core/codec/names.js';
import type { Flat, Shape } from '../../core/codec/objects.js';
import type { RulesetOf } from '../../core/engine/definition.js';
import { orThrow } from '../../core/errors.js';
import { defineGame } from '../../core/kit/define-game.js';
import type { AnyDesign, GameFields, GameOf, GameRules, OptionsOf } from '../../core/kit/design.js';
import { requireKnown } from '../../core/kit/members.js';
import { refuseOption } from '../../core/option-errors.js';
import type { BaseView } from '../../core/ruleset.js';
import type { HexFields, HexTable } from './fields.js';
import { asDefinition, DATA, hexKit, PHASES, type HexData, type HexKit } from './kit.js';
import type { MovePreview } from './movement.js';
import type { AttackPreview } from './odds.js';

/** The kit's fields, with those that a game adds. */
export type WithHexFields<Own extends Partial<GameFields>> = {
  readonly [Part in keyof GameFields]: Own extends Record<
    Part,
    infer Added extends GameFields[Part]
  >
    ? Flat<HexFields[Part] & Added>
    : HexFields[Part];
};

/** The types of a hex game with some fields of its own. */
export type HexGame<
  Own extends Partial<GameFields> = object,
  Player extends string = string,
> = GameOf<WithHexFields<Own>, Player>;

/** The kit's parts, with its frames typed for a game that adds to it. */
export type HexKitFor<Own extends Partial<GameFields>, Player extends string> = Omit<
  HexKit,
  'frames' | 'prompt'
> & {
  readonly frames: GameRules<WithHexFields<Own>, HexGame<Own, Player>>['frames'];
  prompt(view: HexGame<Own, Player>['view']): ReturnType<HexKit['prompt']>;
};

/** What a game adds to the kit or puts in place of its parts, under the names that `defineGame` gives them. */
export type HexExtras<Own extends Partial<GameFields>, Player extends string> = Partial<
  Omit<
    GameRules<WithHexFields<Own>, HexGame<Own, Player>>,
    'id' | 'title' | 'turnLimit' | 'scenarios' | 'frames'
  >
> & {
  readonly frames?: Partial<HexKitFor<Own, Player>['frames']>;
  /** The game's own fields of the state, at the start. */
  setup?(options: OptionsOf<WithHexFields<Own>>): Shape<NonNullable<Own['state']>>;
};

/** What `defineHexGame` needs to know about a game. */
export interface HexDesign<Own extends Partial<GameFields>, Player extends string> extends HexData<
  Player,
  HexTable & Shape<WithHexFields<Own>['state']>
> {
  readonly id: string;
  readonly title: string;
  /** The last turn, unless the option of this name says otherwise. */
  readonly turnLimit: number;
  /** The first is the default. Without any there is `standard`, which changes nothing. */
  readonly scenarios?: NoInfer<GameRules<WithHexFields<Own>, HexGame<Own, Player>>['scenarios']>;
  /** The shapes of the game's own options, state, frames, actions and events. */
  readonly fields?: Own;
  /** Frames and other members of the game's own. It gets the kit's, to build on. */
  extras?(kit: NoInfer<HexKitFor<Own, Player>>): NoInfer<HexExtras<Own, Player>>;
}

/** The ruleset of a hex game. Its previews are the kit's two, unless it has actions of its own. */
export type HexRuleset<
  Own extends Partial<GameFields> = object,
  Player extends string = string,
> = RulesetOf<
  Own extends { actions: object }
    ? HexGame<Own, Player>
    : Omit<HexGame<Own, Player>, 'preview'> & { preview: MovePreview | AttackPreview },
  OptionsOf<WithHexFields<Own>>
>;

function mergedFields(usual: GameFields, own: Partial<GameFields> = {}): GameFields {
  return {
    ...own,
    options: { ...usual.options, ...own.options },
    state: { ...usual.state, ...own.state },
    frames: { ...usual.frames, ...own.frames },
    actions: { ...usual.actions, ...own.actions },
    events: { ...usual.events, ...own.events },
  };
}

/** Frames, words, constants, the state, violations and metrics are added to the kit's. The rest replace them. */
function joined(kit: HexKit, own: Partial<AnyDesign>): Partial<AnyDesign> {
  const { lookups, place, eliminate, fields, ...parts } = kit;
  const usual = parts as unknown as Required<AnyDesign>;
  const preview = (shown: { kind: string }, view?: BaseView) =>
    (['move', 'attack'].includes(shown.kind) ? usual : own).describe?.preview?.(shown, view);
  return {
    ...usual,
    ...own,
    frames: { ...usual.frames, ...own.frames },
    constants: [...usual.constants, ...(own.constants ?? [])],
    describe: { ...usual.describe, ...own.describe, preview } as AnyDesign['describe'],
    setup: (options) => ({
      ...(usual.setup(options) as object),
      ...(own.setup?.(options) as object),
    }),
    violations: (state) => [...usual.violations(state), ...(own.violations?.(state) ?? [])],
    metrics: (state) => ({ ...usual.metrics(state), ...own.metrics?.(state) }),
  };
}

/** A game that has only the kit's rules, and not its reinforcement phase, could bring no unit on. */
function withoutReinforcements(kit: HexKit): HexKit {
  function setup(options: OptionsOf<HexFields>) {
    const opening = kit.setup(options);
    if (opening.reinforcements.length === 0) return opening;
    return refuseOption('/position/reinforcements', 'they need "reinforcement" among the phases.');
  }
  asDefinition(() => setup({}));
  return { ...kit, setup };
}

const MEMBERS = ['id', 'title', 'turnLimit', 'scenarios', 'fields', 'extras'];

/**
 * Makes a whole ruleset out of a map, tables and units: movement, zones of control, stacking, combat on
 * an odds table, reinforcements and victory hexes. It throws at a mistake in the data.
 */
export function defineHexGame<
  const Player extends string,
  Own extends Partial<GameFields> = object,
>(design: HexDesign<Own, Player>): HexRuleset<Own, Player> {
  requireKnown('', 'member', design, [...MEMBERS, ...DATA]);
  const { id, title, turnLimit, scenarios, fields, extras, ...data } =
    design as unknown as HexDesign<Partial<GameFields>, string>;
  const parts = hexKit(data);
  const phases = [...PHASES, ...Object.keys(fields?.frames ?? {})];
  const stray = data.phases?.find((phase) => !phases.includes(phase));
  if (stray) asDefinition(() => refuseOption('/phases', unknownName('phase', stray, phases)));
  const canReinforce = extras ?? (data.phases ?? PHASES).includes('reinforcement');
  const kit = canReinforce ? parts : withoutReinforcements(parts);

  const game = defineGame({
    ...joined(kit, (extras?.(kit) ?? {}) as Partial<AnyDesign>),
    id,
    title,
    turnLimit,
    players: data.players,
    fields: mergedFields(kit.fields, fields),
    scenarios: scenarios ?? { standard: { description: 'The game as it is set up.', options: {} } },
  } as never);
  for (const [name, { options }] of Object.entries(game.scenarios)) {
    asDefinition(() => orThrow(game.setup(options, 1)), `/scenarios/${name}/options`);
  }
  return game as never;
}
