import fitted from './weights.json' with { type: 'json' };

/** What a command group is told to do on a Move card. */
export type Order = 'hold' | 'advance' | 'assault';

/* `fit/games/field-of-battle.ts` says what each weight means. */

/** What the features of a position are worth, in Army Morale Points. */
export type Worths = Readonly<typeof fitted.worths>;

/** How the heuristic sets those against its orders. */
export type Habits = Readonly<typeof fitted.habits>;

export type Weights = Worths & Habits;

/** A way to play. */
export interface Style {
  readonly weights: Weights;
  /** For every group, in place of the order that its situation calls for. */
  readonly order?: Order;
  /** Whether to take more time: to look for a charge after any step, and again at units that were passed over. */
  readonly isThorough?: boolean;
}

export const USUAL_STYLE: Style = { weights: { ...fitted.worths, ...fitted.habits } };

export const WORTHS = Object.keys(fitted.worths) as (keyof Worths)[];
