import type { CoreErrorCode, CoreRefusal, RuleError } from '../errors.js';
import type { PromptFacts } from '../prompt-facts.js';
import type { BaseAction, BaseEvent, BaseState, BaseView, Result } from '../ruleset.js';

/** What the engine needs in a state. */
export interface EngineState extends BaseState {
  /** What is pending, with the current matter last. */
  readonly stack: readonly { readonly kind: string }[];
  readonly result: Result | null;
}

/**
 * The types of one game, bundled so that each of its files names them once. It may also have
 * `lookups`, the type of what its definition's `lookups` gives, and the names that it uses for a
 * `scenario`, a `metric` and an `ending`. With a `refusal` and a `prompt`, as `RefusalsIn` and
 * `PromptsIn` give them, the details of each are typed by its code.
 */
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

/** What a game's rules read: its lookups if it has any, and otherwise its state. */
export type LookupsOf<G extends Game> = G extends { lookups: infer Lookups } ? Lookups : G['state'];

/** The names of one kind that a game uses, if it says what they are. */
export type NameOf<G extends Game, Kind extends 'scenario' | 'metric' | 'ending'> =
  G extends Readonly<Record<Kind, infer Known extends string>> ? Known : string;

/** The codes and details of all a game's refusals, if it says what its own are. */
export type RefusalOf<G extends Game> = G extends { refusal: infer Own extends { code: string } }
  ? Own | CoreRefusal
  : { readonly code: string };

/** The hooks that a game offers to house rules. */
export type HooksOf<G extends Game> = G extends { hooks: infer Hooks extends object }
  ? Hooks
  : Record<string, never>;

/** The facts of a game's own prompts. */
export type PromptOf<G extends Game> = G extends {
  prompt: infer Own extends PromptFacts;
}
  ? Own
  : PromptFacts;

/** The preview of an action that is legal and has nothing more to show. */
export interface PlainPreview {
  readonly kind: 'plain';
}
