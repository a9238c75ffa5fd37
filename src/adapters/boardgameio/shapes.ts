import type { BaseAction, BaseEvent, BaseView, PromptFacts, Result } from '../../core/index.js';
import type { RuleError, SeatView as WholeSeatView, Seed } from '../../core/index.js';

/** What a match is created with. The lobby shows its scenario, and which optional rules it names. */
export interface SetupData {
  /** The ruleset's first by default. */
  readonly scenario?: string;
  /** Laid over the scenario's. */
  readonly options?: object;
}

/** What the host decides about every match of a game. No client is sent any of it. */
export interface GameSettings {
  /** The game's name in the lobby. The ruleset's id by default. */
  readonly name?: string;
  /** What every match starts from. A client's `setupData` is laid over it. */
  readonly defaults?: SetupData;
  /**
   * The options that a client may set, as JSON Pointers such as `'/turnLimit'`, or `'all'`. By default
   * it may only choose the scenario, and turn on or off the optional rules that `defaults` leaves open.
   */
  readonly allowedOptions?: readonly string[] | 'all';
  /** Gives a match its seed, at its first move. The default is `secretSeed`. */
  readonly seed?: () => Seed;
  /** How many of the latest events a client is sent: 100 by default, `Infinity` for all. */
  readonly keptEvents?: number;
}

/** `G` as a client has it. */
export interface SeatView<
  View = BaseView,
  Event = BaseEvent,
  Action extends BaseAction = BaseAction,
  Facts = PromptFacts<string, unknown>,
> extends Pick<
  WholeSeatView<View, Action, Event, Facts>,
  'view' | 'prompt' | 'promptFacts' | 'choices'
> {
  /** The ruleset's players by seat: `playerID` `'0'` is the first. */
  readonly players: readonly string[];
  /** The latest events that this seat may see, oldest first, with all those of the last action. */
  readonly events: readonly Event[];
  /** How many such events there have been in the whole match. */
  readonly eventCount: number;
  /** How many of this seat's moves have been answered, by taking them or by refusing them. */
  readonly answered: number;
  /** Why this seat's last move was refused, or `null` if it was taken. */
  readonly refusal: RuleError | null;
}

/** `ctx.gameover`: the ruleset's result, with the members that boardgame.io's bots read. */
export interface GameOver extends Result {
  /** The seat of the winner, if there is exactly one. */
  readonly winner?: string;
  readonly draw?: true;
}

/**
 * A game for boardgame.io's `Client`, `Server` and bots. Its one move is `act(action)`. `G` is typed
 * as clients have it: on the server it is private.
 */
export interface BoardgameIoGame<
  View = BaseView,
  Event = BaseEvent,
  Action extends BaseAction = BaseAction,
  Facts = PromptFacts<string, unknown>,
> {
  name: string;
  minPlayers: number;
  maxPlayers: number;
  setup(
    context: { ctx: { numPlayers: number } },
    setupData?: SetupData,
  ): SeatView<View, Event, Action, Facts>;
  validateSetupData(setupData: unknown, numPlayers: number): string | undefined;
  ai: {
    enumerate(G: unknown, ctx: unknown, playerID: string): { move: string; args: unknown[] }[];
  };
}

/** The name of the one move. */
export const MOVE = 'act';
