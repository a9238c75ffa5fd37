import type { DieSize } from '../../../core/dice/ladder.js';

/** §11.3 An Up 1 that is on offer: the die with and without it, its price, and what the side has. */
export type Offer = {
  readonly die: DieSize;
  readonly raised: DieSize;
  readonly least: number;
  readonly most: number;
  readonly nationalMorale: number;
};

/** The second sentence of each prompt to buy an Up 1. */
export function offerText({ die, raised, least, most, nationalMorale }: Offer): string {
  const price = `${least} to ${most} of your ${nationalMorale} National Morale Points`;
  return raised === die
    ? `An Up 1 would cost ${price}, but you throw a ${die} whether you buy it or pass.`
    : `Buy an Up 1 to throw a ${raised}, for ${price}, or pass and throw a ${die}.`;
}
