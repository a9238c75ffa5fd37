import type { Either } from 'fp-ts/lib/Either.js';
import type { Answer } from '../answers.js';
import type { Codec } from '../codec/codec.js';
import type { CoreErrorCode } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { HookLists, OptionalRuleInfo } from '../optional-rules.js';
import type { IdlePrompt, Prompt } from '../prompt-facts.js';
import type { Random } from '../random.js';
import type { BaseView, Provenance, Ruleset, Scenario } from '../ruleset.js';
import type { Scene } from '../scene.js';
import type { ActionTable, FrameRules } from './frames.js';
import type {
  ErrorOf,
  Game,
  HooksOf,
  LookupsOf,
  NameOf,
  PlainPreview,
  PromptOf,
  RefusalOf,
} from './game.js';

/** The part of a view that the engine fills in. */
export type ViewHeader = Pick<BaseView, 'viewer' | 'toAct' | 'result'>;

/** What `defineRuleset` needs to know about a game. */
export interface Definition<G extends Game, Options> {
  readonly id: string;
  readonly title: string;
  readonly version: number;
  readonly migrations?: Readonly<Record<number, (state: JsonObject) => JsonObject>>;
  readonly scenarios: Readonly<Record<NameOf<G, 'scenario'>, Scenario<Options>>>;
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
  /**
   * Works out what the rules often ask of one state, such as who stands where. Frames and actions then
   * read that in place of the state. It is made afresh after each change, so it should be lazy.
   */
  lookups?(state: G['state']): LookupsOf<G>;
  readonly frames: {
    readonly [Kind in G['state']['stack'][number]['kind']]: FrameRules<G, Kind>;
  };
  /**
   * Actions that belong to no frame, such as `resign`. Their checks say who may take them. Only those
   * with `candidates` are listed, and only for a player who is to act.
   */
  readonly anytime?: {
    /** Adds more to the legal actions of a player who is to act. */
    addChoices?(lookups: LookupsOf<G>, player: G['action']['player'], actions: G['action'][]): void;
    readonly actions: ActionTable<G>;
  };

  /** Where a house rule may change this game, beyond forbidding actions and ending it. */
  readonly houseHooks?: {
    /** What each hook must give. */
    readonly answers: Readonly<Record<keyof HooksOf<G>, Answer>>;
    /** The members of the definition that differ in a variant, given where its hooks are found. */
    using(
      hooksOf: (game: Omit<G['state'], 'rng'> | G['view']) => HookLists<HooksOf<G>>,
    ): Partial<Definition<G, Options>>;
  };

  view(state: G['state'], header: ViewHeader): G['view'];
  /** An event as the viewer may see it, or `null` to hide it. By default all are public. */
  viewEvent?(event: G['event'], viewer: string | null): G['event'] | null;
  /** Rebuilds a state from a view, drawing what the viewer does not know. */
  determinize(view: G['view'], random: Random): Omit<G['state'], 'rng'>;
  /** Refuses a preview that could only be a guess, since the action turns on what the viewer cannot see. */
  checkPreview?(view: G['view'], action: G['action']): ErrorOf<G> | null;
  /**
   * English for an action or an event, which has a `type`, and for a preview, which has a `kind`. The
   * reader's `view` may be of a later moment than an event.
   */
  describe(item: G['action'] | G['event'] | G['preview'] | PlainPreview, view?: G['view']): string;
  /** What a viewer who is to act must decide. Plain text takes its facts from the view's `decision`. */
  prompt?(view: G['view']): Prompt<PromptOf<G>> | string;
  /** What a viewer who is not to act is told, where no player is waited for. */
  waiting?(view: G['view']): Prompt<PromptOf<G>> | undefined;
  /** What a sentence calls each player, phase and ending whose id does not read well. */
  readonly names?: Readonly<Record<string, string>>;
  /** How the game is won. */
  goal?(view: G['view']): string;
  /** A view in the terms that every game shares, which gives clicking and `choices`. */
  scene?(view: G['view']): Scene;
  isIrreversible?(event: G['event']): boolean;
  /** Whether the viewer's legal actions are all listed, and hang on no secret. `playForced` asks. */
  isOpenDecision?(view: G['view']): boolean;
  violations(state: G['state']): readonly string[];
  metrics(state: G['state']): Readonly<Record<string, number>>;
  provenance?(state: G['state']): readonly Provenance[];
}

/** The ruleset that a definition gives. */
export type RulesetOf<G extends Game, Options> = Ruleset<
  Options | (Options & { readonly $schema?: string }),
  G['state'],
  G['action'],
  G['view'],
  G['event'],
  G['preview'] | PlainPreview,
  G['code'] | CoreErrorCode,
  {
    scenario: NameOf<G, 'scenario'>;
    metric: NameOf<G, 'metric'>;
    ending: NameOf<G, 'ending'>;
    hooks: HooksOf<G>;
    refusal: RefusalOf<G>;
    prompt: PromptOf<G> | IdlePrompt;
  }
>;
