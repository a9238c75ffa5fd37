import type { BotKit } from './bots/bot.js';
import type { Ruleset } from './core/ruleset.js';
import type { CombatOdds } from './odds/chances.js';
import type { Questions } from './odds/question.js';
import type { SolvedChoice } from './odds/solution.js';

type StateIn<R extends Ruleset> = ReturnType<R['determinize']>;
type ActionIn<R extends Ruleset> = Parameters<R['apply']>[1];
type ViewIn<R extends Ruleset> = ReturnType<R['view']>;

/** All that the tools know of a game. Wherever a tool takes a ruleset, it takes a toolkit. */
export interface Toolkit<R extends Ruleset = Ruleset> extends BotKit<
  StateIn<R>,
  ActionIn<R>,
  ViewIn<R>
> {
  readonly ruleset: R;
  /** What a player calls a piece of the scene, for a button. */
  pieceName?(view: ViewIn<R>, id: string): string;
  /** A view as SVG. */
  render?(view: ViewIn<R>): string;
  /** How well a player stands, on any scale, for the lead that `explain` shows. By default it is the guide's `evaluate`. */
  standing?(state: StateIn<R>, player: string, ruleset: Ruleset): number;
  /** The questions that `odds` answers, or the reason that there are none. */
  readonly odds?: Questions<CombatOdds> | string;
  /** The secret choices that `solve` answers. */
  readonly solve?: Questions<SolvedChoice>;
}

/** A toolkit with all that each game of this package has. */
export type FullToolkit<R extends Ruleset> = Toolkit<R> &
  Required<Pick<Toolkit<R>, 'scene' | 'render' | 'heuristic' | 'guide' | 'odds'>>;
