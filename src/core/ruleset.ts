import type { Either } from 'fp-ts/lib/Either.js';
import type { Codec } from './codec/codec.js';
import type { Roll } from './dice/dice.js';
import type { RuleError } from './errors.js';
import type { JsonObject } from './json.js';
import type { OptionalRuleInfo } from './optional-rules.js';
import type { Rng, Seed } from './random.js';
import type { Scene } from './scene.js';
import type { ByName, Name, Names } from './typed-names.js';

/** How a game ended. No winners is a draw. */
export interface Result<Reason extends string = string> {
  readonly winners: readonly string[];
  /** A stable code, such as `'turn-limit'`. */
  readonly reason: Reason;
}

/** What every action has. */
export interface BaseAction {
  readonly type: string;
  readonly player: string;
}

type PlayerOf<Action> = Action extends BaseAction ? Action['player'] : string;

/** Which of the legal actions are wanted. */
export interface ActionFilter<Action = BaseAction> {
  /** Only those of this type. */
  readonly type?: Action extends BaseAction ? Action['type'] : string;
  /** Only those whose `unit` is this. */
  readonly unit?: string;
}

/** What every event has. */
export interface BaseEvent {
  readonly type: string;
}

/** The one public field of a state. */
export interface BaseState {
  readonly rng: Rng;
}

/** What every view has. */
export interface BaseView {
  /** `null` is a spectator. */
  readonly viewer: string | null;
  readonly turn: number;
  readonly phase: string;
  readonly toAct: readonly string[];
  readonly result: Result | null;
  /** What the viewer is being asked, if anything. */
  readonly decision: { readonly kind: string } | null;
}

/** A ready-to-play set-up. */
export interface Scenario<Options> {
  readonly description: string;
  readonly options: Options;
}

/** Data in use that is not straight from the rulebook. */
export interface Provenance {
  /** The option that replaces it, as a JSON Pointer. */
  readonly path: string;
  readonly status: 'second-hand' | 'reconstructed';
  readonly note: string;
}

/** What an action did. */
export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  readonly rolls: readonly Roll[];
}

/** One state that an action can lead to. */
export interface Outcome<State> {
  readonly probability: number;
  readonly state: State;
}

/** A private copy of a game, with its own dice, that is played in place. */
export interface Simulation<State, Action> {
  toAct(): readonly string[];
  legalActions<P extends string>(
    player: Name<P, PlayerOf<Action>>,
    only?: ActionFilter<Action>,
  ): readonly Action[];
  result(): Result | null;
  /** Takes an action. A refused one changes nothing. */
  play(action: Action): Either<RuleError, void>;
  /** Plays at random, to the end or for `maxActions`. Gives the number of actions taken. */
  playout(maxActions?: number): number;
  /** The game as it stands, as an ordinary immutable state. */
  snapshot(): State;
}

/** A referee for one game. No member changes its arguments or keeps anything between calls. */
export interface Ruleset<
  Options = unknown,
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  View extends BaseView = BaseView,
  Event extends BaseEvent = BaseEvent,
  Preview = { readonly kind: string },
  Code extends string = string,
  Named extends Names = Names,
> {
  readonly id: string;
  readonly title: string;
  /** In a variant, the id of the game that its house rules are added to. */
  readonly variantOf?: string;
  /** Of the state's shape. Older states are migrated on loading. */
  readonly version: number;
  /** For each older version, the step that turns its states into the next version's. */
  readonly migrations: Readonly<Record<number, (state: JsonObject) => JsonObject>>;
  /** Ready-to-play set-ups. The first is the default, and has two players. */
  readonly scenarios: ByName<Named['scenario'], Scenario<Options>>;
  /** For lobbies and sweeps: each rule's id, title, section, and what it needs and excludes. */
  readonly optionalRules: readonly OptionalRuleInfo[];
  /** Strict io-ts codecs for all that may come from outside. */
  readonly codecs: {
    readonly options: Decoder<Options>;
    readonly state: Decoder<State>;
    readonly action: Decoder<Action>;
    readonly view: Decoder<View>;
    readonly event: Decoder<Event>;
  };

  /** Starts a game. It rolls nothing. */
  setup(options: Options, seed: Seed): Either<RuleError<Code> & Named['refusal'], State>;
  players(state: State): readonly string[];
  /** Who must decide now: nobody once the game is over, several during a secret choice. */
  toAct(state: State): readonly string[];
  /** All that the player may do now, apart from resigning and most of the host's reports. `only` leaves the rest unlisted. */
  legalActions<P extends string>(
    state: State,
    player: Name<P, Action['player']>,
    only?: ActionFilter<Action>,
  ): readonly Action[];
  /** `null` while the game goes on. */
  result(state: State): Result<Named['ending']> | null;

  /** The state after an action, or why the action is refused. */
  apply(state: State, action: Action): Either<RuleError<Code> & Named['refusal'], State>;
  /** `apply` with a report. Pass `faces` to use dice thrown on a real table. */
  step(
    state: State,
    action: Action,
    faces?: readonly number[],
  ): Either<RuleError<Code> & Named['refusal'], Step<State, Event>>;
  /** Every state that the action can lead to, with its exact probability. It sees secrets. */
  outcomes(
    state: State,
    action: Action,
  ): Either<RuleError<Code> & Named['refusal'], readonly Outcome<State>[]>;

  /** The fast path: a private copy with fresh dice, played in place. */
  fork(state: State, seed: Seed): Simulation<State, Action>;
  /** Random legal play on a fork, to the end or for `maxActions`. */
  playout(state: State, seed: Seed, maxActions?: number): { state: State; actions: number };

  /** What one player knows. `null` is a spectator, who sees no one's secrets. */
  view<P extends string>(state: State, player: Name<P, Action['player']> | null): View;
  /** The events as one player, or a spectator, may see them. */
  viewEvents<P extends string>(
    events: readonly Event[],
    player: Name<P, Action['player']> | null,
  ): readonly Event[];
  /** A full state that agrees with the view, with secrets and future dice drawn at random. */
  determinize(view: View, seed: Seed): State;
  /** What a player sees before committing to an action, or why it would be refused. */
  preview(view: View, action: Action): Either<RuleError<Code> & Named['refusal'], Preview>;
  /**
   * An action or an event as an English sentence, for a button or a log. A preview has a line for each
   * fact, such as the odds, and one of the kind `plain` has none. Given the reader's view, it names
   * pieces as a player would, and not by their ids.
   */
  describe(item: Action | Event | Preview, view?: View): string;
  /** What the viewer must decide and what is at stake, or whom they wait for, in English. */
  prompt(view: View): string;
  /** What `prompt` says, as a code with details, and the pieces and cells that it is about. */
  promptFacts(view: View): Named['prompt'];
  /** How this game is won, under the options that it is played with, in English. */
  goal(view: View): string;
  /** Whether an event showed something hidden or cannot be taken back, which bars `undo`. */
  isIrreversible(event: Event): boolean;
  /**
   * Whether the viewer's legal actions are all listed, and would be the same whatever the secrets were.
   * `playForced` then takes a lone answer, though the player has secrets.
   */
  isOpenDecision?(view: View): boolean;

  /** The invariants that this state breaks. There are none in a reachable state. */
  violations(state: State): readonly string[];
  /** Figures for research: turns, losses by side, margin of victory. */
  metrics(state: State): ByName<Named['metric'], number>;
  /** The data in use that is not straight from the rulebook. */
  provenance(state: State): readonly Provenance[];

  /** A view in the terms that every game shares. The nine have one. */
  scene?(view: View): Scene;
  /** A view as SVG, for the commands to draw your own ruleset. The nine have theirs in `sandtable/render`. */
  render?(view: View): string;
}

/** The reading half of an io-ts codec. What it reads is JSON already, so nothing needs encoding. */
export type Decoder<A> = Pick<Codec<A>, '_A' | 'name' | 'is' | 'decode' | 'validate'> & {
  encode(value: A): A;
};

/** The refusals of a ruleset's actions, with their details typed by their code. */
export type RefusalIn<Rules> = 0 extends 1 & Rules
  ? RuleError
  : Rules extends { apply(...given: never[]): Either<infer Refusal extends RuleError, unknown> }
    ? Refusal
    : RuleError;
