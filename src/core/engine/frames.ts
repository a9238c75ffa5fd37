import type { Draft } from 'immer';
import type { Dice } from '../dice/dice.js';
import type { Random } from '../random.js';
import type { ActionFilter } from '../ruleset.js';
import type { ActionOf, ErrorOf, FrameOf, Game, LookupsOf, NameOf } from './game.js';
import type { Menu } from './menus.js';

/* The shape of every rule: a frame has actions, and an action has candidates, a plan and an effect. */

/** What an effect works with. */
export interface Referee<G extends Game> {
  /** The draft that effects write to. */
  readonly game: Draft<G['state']>;
  readonly dice: Dice;
  /** The game as it stands, as plain data. Searches are many times faster on it than on a draft. */
  read(): G['state'];
  /** New lookups over the game as it stands. They go stale with the next write. */
  lookups(): LookupsOf<G>;
  /** The lookups as this effect began, which cost nothing. They go stale with its first write. */
  readonly before: LookupsOf<G>;
  /** Reports an event. It is absent when nobody listens, so `emit?.(…)` then costs nothing. */
  readonly emit: ((event: G['event']) => void) | undefined;
  /** Ends the game. */
  finish(winners: readonly string[], reason: NameOf<G, 'ending'>): void;
}

/** Where the legal actions of one type are found. */
export interface ActionSource<G extends Game, Action, Frame, Plan = never> {
  /** The optional rules, any one of which brings this action into the game. The lookups need `optionalRules`. */
  readonly needs?: readonly { readonly id: string; readonly section: string }[];
  /**
   * All that might be legal, each once: an action's fields without its `type` and `player`, or a `menu` of
   * many actions. Those that are not refused are listed. An action with no fields of its own needs none.
   * If a `unit` is given, only its actions are wanted, and the rest may be left out.
   */
  candidates?(
    lookups: LookupsOf<G>,
    player: G['action']['player'],
    frame: Frame,
    unit?: string,
  ): readonly (Omit<Action, 'type' | 'player'> | Menu<G['action'], Plan>)[];
  /** The legal ones among the candidates, where there is a faster way to them than trying each. */
  list?(
    lookups: LookupsOf<G>,
    player: G['action']['player'],
    frame: Frame,
    unit?: string,
  ): readonly G['action'][];
}

/**
 * The rules of one type of action. Listing, refusing, previewing and drawing at random all follow.
 * `Writable` stands apart so that the rules of an action for any frame fit each.
 */
export interface ActionRules<
  G extends Game,
  Action,
  Frame = FrameOf<G>,
  Writable = Draft<Frame>,
> extends ActionSource<G, Action, Frame> {
  /** Why the action is forbidden, or `null`. Its shape and its player are checked already. */
  check?(lookups: LookupsOf<G>, action: Action, frame: Frame): ErrorOf<G> | null;
  /** Carries out an action that passed its check. It must copy any object that it stores. */
  effect(game: Draft<G['state']>, action: Action, referee: Referee<G>, frame: Writable): void;
  preview?(lookups: LookupsOf<G>, action: Action, frame: Frame): G['preview'];
}

/** The rules of a type of action that has to be worked out to be checked, as a move needs its route. */
export interface PlannedRules<G extends Game, Action, Frame, Plan> extends ActionSource<
  G,
  Action,
  Frame,
  NoInfer<Plan>
> {
  /** The worked-out action, or why it is forbidden. Its shape and its player are checked already. */
  plan(lookups: LookupsOf<G>, action: Action, frame: Frame): Plan | ErrorOf<G>;
  /** Carries the plan out. It leaves the plan as it is, and copies any object that it stores. */
  effect(game: Draft<G['state']>, plan: Plan, referee: Referee<G>, frame: Draft<Frame>): void;
  preview?(lookups: LookupsOf<G>, plan: Plan, frame: Frame): G['preview'];
}

/** Gives `effect` and `preview` the type of what `plan` returns. It does nothing at run time. */
export function planned<G extends Game, Action, Frame, Plan extends object>(
  rules: PlannedRules<G, Action, Frame, Plan>,
): ActionRules<G, Action, Frame> {
  return rules as unknown as ActionRules<G, Action, Frame>;
}

/** Rules for some of a game's types of action. */
export type ActionTable<G extends Game, Frame = FrameOf<G>> = {
  readonly [Type in G['action']['type']]?: ActionRules<G, ActionOf<G, Type>, Frame>;
};

/** The rules of one kind of frame: a phase, a combat, an interruption. */
export interface FrameRules<G extends Game, Kind extends string, Frame = FrameOf<G, Kind>> {
  /** Who has yet to decide. A frame without it decides nothing. */
  toAct?(lookups: LookupsOf<G>, frame: Frame): readonly string[];
  readonly actions?: ActionTable<G, Frame>;
  /** The refusal of any other type of action, where "not now" would not say enough. */
  otherwise?(lookups: LookupsOf<G>, frame: Frame): ErrorOf<G>;
  /** Runs whenever the frame is on top and nobody is to act. It must move the game on. */
  resolve?(game: Draft<G['state']>, referee: Referee<G>, frame: Draft<Frame>): void;
  /** Lists all the frame's legal actions at once, in place of each action's `candidates`. */
  choices?(
    lookups: LookupsOf<G>,
    player: G['action']['player'],
    frame: Frame,
    only: ActionFilter,
  ): readonly G['action'][];
  /** One of the legal actions, each as likely as the next, in place of a draw among the candidates. */
  sample?(
    lookups: LookupsOf<G>,
    player: G['action']['player'],
    frame: Frame,
    random: Random,
  ): G['action'];
}

/** The `toAct` of a frame in which its player always has something to decide. */
export const itsPlayer = (_lookups: unknown, { player }: { player: string }): string[] => [player];

/** The `resolve` of a frame that is over once nobody is to act. */
export function leaveFrame(game: { stack: unknown[] }): void {
  game.stack.pop();
}
