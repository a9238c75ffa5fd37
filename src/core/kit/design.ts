import type { Draft } from 'immer';
import type { Codec } from '../codec/codec.js';
import type { Fields, Flat, Optional, Shape, Variant } from '../codec/objects.js';
import type { Definition, ViewHeader } from '../engine/definition.js';
import type { ActionRules, FrameRules } from '../engine/frames.js';
import type { FrameOf, Game } from '../engine/game.js';
import type { OptionalRuleInfo, RuleCatalogue, RulesInForce } from '../optional-rules.js';
import type { Random, Rng } from '../random.js';
import type { Result, Scenario } from '../ruleset.js';

/** The shapes of a game's data, as codecs. Its types follow from them. */
export interface GameFields {
  /** Beside `turnLimit`. */
  readonly options: Fields;
  /** Beside `turn`, `turnLimit`, `stack`, `result` and `rng`. */
  readonly state: Fields;
  /** For each kind of frame, what it holds beside its `kind`. */
  readonly frames: Readonly<Record<string, Fields>>;
  /** For each type of action but `resign`, what it holds beside its `type` and `player`. */
  readonly actions: Readonly<Record<string, Fields>>;
  /** For each type of event but `game-ended`, what it holds beside its `type`. */
  readonly events: Readonly<Record<string, Fields>>;
}

/** The options of a game with these fields. */
export type OptionsOf<F extends GameFields> = Flat<
  Shape<F['options']> & { readonly turnLimit?: number }
>;

type OwnFrame<F extends GameFields> = Variant<'kind', F['frames']> & { readonly kind: string };

/** What a state and a view have in common. */
type Table<F extends GameFields> = Shape<F['state']> & {
  readonly turn: number;
  readonly turnLimit: number;
  readonly stack: readonly (OwnFrame<F> | { readonly kind: 'end-of-turn' })[];
  readonly result: Result | null;
};

/** The types of a game with these fields and players. */
export interface GameOf<F extends GameFields, Player extends string = string> {
  state: Table<F> & { readonly rng: Rng };
  action: (Variant<'type', F['actions']> | { readonly type: 'resign' }) & {
    readonly type: string;
    readonly player: Player;
  };
  view: Table<F> &
    ViewHeader & { readonly phase: string; readonly decision: { readonly kind: string } | null };
  event: (Variant<'type', F['events']> | ({ readonly type: 'game-ended' } & Result)) & {
    readonly type: string;
  };
  preview: { readonly kind: string; readonly [detail: string]: unknown };
  code: string;
}

/** The rules of one type of action. */
export type ActionDesign<G extends Game, Action, Frame> = ActionRules<G, Action, Frame>;

/** The rules of one kind of frame. By default its `player` is to act, if it has actions. */
export type FrameDesign<G extends Game, Frame> = FrameRules<G, string, Frame>;

/** The rules that `defineGame` takes, with the types that the game's fields give. */
export interface GameRules<F extends GameFields, G extends Game> extends Partial<
  Pick<
    Definition<G, unknown>,
    | 'version'
    | 'migrations'
    | 'constants'
    | 'viewEvent'
    | 'isIrreversible'
    | 'violations'
    | 'metrics'
    | 'provenance'
    | 'anytime'
    | 'prompt'
    | 'goal'
    | 'scene'
  >
> {
  readonly id: string;
  readonly title: string;
  /** The first is the default. */
  readonly scenarios: Readonly<Record<string, Scenario<OptionsOf<F>>>>;
  /** The last turn, unless the option of this name says otherwise. */
  readonly turnLimit: number;
  readonly frames: {
    readonly [Kind in keyof F['frames'] & string]: FrameDesign<G, FrameOf<G, Kind>>;
  };
  /** Who has won after the last turn. By default it is a draw. */
  winners?(state: G['state']): readonly string[];
  /** English for each type of action or event, and for a `preview`. By default the fields are listed. */
  readonly describe?: {
    readonly [Item in G['action'] | G['event'] as Item['type']]?: (
      item: Item,
      view?: G['view'],
    ) => string;
  } & { preview?(preview: G['preview'], view?: G['view']): string };
  /** Without these, every player sees all but the dice to come. Each edits a copy of the game. */
  readonly secrets?: {
    /** Blanks what the viewer may not know. `null` is a spectator. */
    hide(game: Draft<Table<F>>, viewer: string | null): void;
    /** Fills the blanks with anything that they could be. */
    guess(game: Draft<Table<F>>, random: Random, viewer: string | null): void;
  };
}

/** The state's own fields, in a game with these fields. */
export type OpeningOf<F extends GameFields> = Shape<F['state']>;

/** The frames of a turn, in a game with these fields. */
export type TurnOf<F extends GameFields> = readonly OwnFrame<F>[];

/** A game's fields, with those that a catalogue of optional rules adds. */
export type WithSelection<F extends GameFields, Selection> = [Selection] extends [never]
  ? F
  : F & {
      readonly options: { readonly optionalRules: Optional<Selection> };
      readonly state: { readonly optionalRules: Codec<RulesInForce> };
    };

/** The fields of a game that has a catalogue of optional rules, for `GameOf`. */
export type WithRules<
  F extends GameFields,
  Catalogue extends { readonly codec: { readonly _A: unknown } },
> = WithSelection<F, Catalogue['codec']['_A']>;

/**
 * A game's optional rules. A catalogue gives the game the option `optionalRules`, and keeps the rules in
 * force in the state's field of that name. A game that declares that option itself may give the `info` alone.
 */
type OptionalRules<Selection> =
  Omit<RuleCatalogue<never, Selection>, 'hooks'> | readonly OptionalRuleInfo[];

/** What `defineGame` needs to know about a game. `Opening` and `Turn` keep literals exact as it infers. */
export type GameDesign<
  F extends GameFields,
  Player extends string,
  Opening = OpeningOf<F>,
  Turn = TurnOf<F>,
  Selection = never,
> = {
  readonly players: readonly Player[];
  readonly fields: F;
  readonly optionalRules?: OptionalRules<Selection>;
  /** The game's own fields at the start. Options that lead to `violations` are refused. */
  setup(options: NoInfer<OptionsOf<WithSelection<F, Selection>>>): Opening;
  /** The frames of a turn, in the order of play. The turn ends when all have left the stack. */
  sequence(state: NoInfer<GameOf<WithSelection<F, Selection>, Player>['state']>): Turn;
} & NoInfer<GameRules<WithSelection<F, Selection>, GameOf<WithSelection<F, Selection>, Player>>>;

/** Any design, as the code that builds on it sees it. */
export type AnyDesign = {
  readonly players: readonly string[];
  readonly fields: GameFields;
  readonly optionalRules?: OptionalRules<unknown>;
  readonly frames: Readonly<Record<string, FrameDesign<Game, FrameOf<Game>>>>;
  setup(options: unknown): unknown;
  sequence(state: Game['state']): readonly FrameOf<Game>[];
} & Omit<GameRules<GameFields, Game>, 'frames'>;
