import fitted from './weights.json' with { type: 'json' };

/** What a command group is told to do on a Move card. */
export type Order = 'hold' | 'advance' | 'assault';

/** `fit/games/field-of-battle.ts` says what each weight means. */
export type Weights = Readonly<typeof fitted.heuristic>;

/** A way to play. */
export interface Style {
  readonly weights: Weights;
  /** For every group, in place of the order that its situation calls for. */
  readonly order?: Order;
}

export const USUAL_STYLE: Style = { weights: fitted.heuristic };
