import type { Either } from 'fp-ts/lib/Either.js';
import type { Draft } from 'immer';
import type { Codec } from '../codec/codec.js';
import type { Dice } from '../dice/dice.js';
import type { CoreErrorCode, RuleError } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { OptionalRuleInfo } from '../optional-rules.js';
import type { Random } from '../random.js';
import type {
  BaseAction,
  BaseEvent,
  BaseState,
  BaseView,
  Provenance,
  Result,
  Ruleset,
  Scenario,
} from '../ruleset.js';

/** What the engine needs in a state. */
export interface EngineState extends BaseState {
  /** What is pending, with the current matter last. */
  readonly stack: readonly { readonly kind: string }[];
  readonly result: Result | null;
}

/** The types of one game, bundled so that each of its files names them once. */
export interface Game {
  state: EngineState;
  action: BaseAction;
  view: BaseView;
  event: BaseEvent;
  preview: { readonly kind: string };
  /** The game's own error codes. */
  code: string;
}

/** Any kind of frame in a game, or the one that is named. */
export type FrameOf<G extends Game, Kind extends string = string> = Extract<
  G['state']['stack'][number],
  { readonly kind: Kind }
>;

/** A game's action of one type. */
export type ActionOf<G extends Game, Type extends string> = Extract<
  G['action'],
  { readonly type: Type }
>;

/** A refusal that a game can give. */
export type ErrorOf<G extends Game> = RuleError<G['code'] | CoreErrorCode>;

/** What an effect works with, beside the draft that it writes to. */
export interface Referee<G extends Game> {
  readonly dice: Dice;
  /** The game as it stands, as plain data. Searches are many times faster on it than on a draft. */
  read(): G['state'];
  /** Reports an event. It is absent when nobody listens, so `emit?.(…)` then costs nothing. */
  readonly emit: ((event: G['event']) => void) | undefined;
  /** Ends the game. */
  finish(winners: readonly string[], reason: string): void;
}

/** The rules of one type of action. */
export interface ActionRules<G extends Game, Action, Frame = FrameOf<G>> {
  /** Why the action is forbidden, or `null`. Its shape and its player are checked already. */
  check?(state: G['state'], action: Action, frame: Frame): ErrorOf<G> | null;
  /** Carries out an action that passed its check. It must copy any object that it stores. */
  effect(game: Draft<G['state']>, action: Action, referee: Referee<G>, frame: Draft<Frame>): void;
  preview?(state: G['state'], action: Action, frame: Frame): G['preview'];
}

/** Rules for some of a game's types of action. */
export type ActionTable<G extends Game, Frame = FrameOf<G>> = {
  readonly [Type in G['action']['type']]?: ActionRules<G, ActionOf<G, Type>, Frame>;
};

/** The rules of one kind of frame: a phase, a combat, an interruption. */
export interface FrameRules<G extends Game, Kind extends string, Frame = FrameOf<G, Kind>> {
  /** Who has yet to decide. A frame without it decides nothing. */
  toAct?(state: G['state'], frame: Frame): readonly string[];
  /** The legal actions of a player who is to act, as a new list. */
  choices?(state: G['state'], player: G['action']['player'], frame: Frame): G['action'][];
  /**
   * One of `choices`, each as likely as the next, found without listing them all. It only makes
   * playouts faster, where the list is long.
   */
  sample?(
    state: G['state'],
    player: G['action']['player'],
    frame: Frame,
    random: Random,
  ): G['action'];
  readonly actions?: ActionTable<G, Frame>;
  /** The refusal of any other type of action, where "not now" would not say enough. */
  otherwise?(state: G['state'], frame: Frame): ErrorOf<G>;
  /** Runs whenever the frame is on top and nobody is to act. It must move the game on. */
  resolve?(game: Draft<G['state']>, referee: Referee<G>, frame: Draft<Frame>): void;
}

/** The part of a view that the engine fills in. */
export type ViewHeader = Pick<BaseView, 'viewer' | 'toAct' | 'result'>;

/** What `defineRuleset` needs to know about a game. */
export interface Definition<G extends Game, Options> {
  readonly id: string;
  readonly title: string;
  readonly version: number;
  readonly migrations?: Readonly<Record<number, (state: JsonObject) => JsonObject>>;
  readonly scenarios: Readonly<Record<string, Scenario<Options>>>;
  readonly optionalRules?: readonly OptionalRuleInfo[];
  readonly codecs: { readonly options: Codec<Options> } & {
    readonly [Part in 'state' | 'action' | 'view' | 'event']: Codec<G[Part]>;
  };
  /** Fields of the state that play may replace but never edits, so that copies can share them. */
  readonly constants?: readonly (keyof G['state'])[];
  /** A copy that shares nothing which play edits. It only makes forks faster, by knowing the shape. */
  copy?(state: G['state']): G['state'];
  /** The section that gives the sequence of play, cited when someone acts out of turn. */
  readonly sequenceRule?: string;

  /** The opening state for options that passed their codec. */
  setup(options: Options): Either<ErrorOf<G>, Omit<G['state'], 'rng'>>;
  players(state: G['state']): readonly string[];
  readonly frames: {
    readonly [Kind in G['state']['stack'][number]['kind']]: FrameRules<G, Kind>;
  };
  /** Actions that belong to no frame, such as `resign`. Their checks say who may take them. */
  readonly anytime?: {
    /** Adds those that are to be listed to the legal actions of a player who is to act. */
    addChoices?(state: G['state'], player: G['action']['player'], actions: G['action'][]): void;
    readonly actions: ActionTable<G>;
  };

  view(state: G['state'], header: ViewHeader): G['view'];
  /** An event as the viewer may see it, or `null` to hide it. By default all are public. */
  viewEvent?(event: G['event'], viewer: string | null): G['event'] | null;
  /** Rebuilds a state from a view, drawing what the viewer does not know. */
  determinize(view: G['view'], random: Random): Omit<G['state'], 'rng'>;
  /** Refuses a preview that could only be a guess, since the action turns on what the viewer cannot see. */
  checkPreview?(view: G['view'], action: G['action']): ErrorOf<G> | null;
  /** English for an action or an event, which has a `type`, and for a preview, which has a `kind`. */
  describe(item: G['action'] | G['event'] | G['preview'] | PlainPreview): string;
  isIrreversible?(event: G['event']): boolean;
  violations(state: G['state']): readonly string[];
  metrics(state: G['state']): Readonly<Record<string, number>>;
  provenance?(state: G['state']): readonly Provenance[];
}

/** The preview of an action that is legal and has nothing more to show. */
export interface PlainPreview {
  readonly kind: 'plain';
}

/** The ruleset that a definition gives. */
export type RulesetOf<G extends Game, Options> = Ruleset<
  Options,
  G['state'],
  G['action'],
  G['view'],
  G['event'],
  G['preview'] | PlainPreview,
  G['code'] | CoreErrorCode
>;
