import type { Card, Player } from '../model/names.js';
import type { FieldOfBattleView } from '../model/state.js';

/** §7.0 What a side may expect of its deck, before the troops now being placed can move again. */
export interface Tempo {
  /** The number of Fire cards for each arm. */
  readonly volleys: number;
  readonly salvoes: number;
  /** The chance of a Melee card, and of a Move card. */
  readonly melee: number;
  readonly move: number;
}

/** Each card that is turned leaves a position so much less likely to be as it was. A firefight changes faster. */
const FADING = { position: 0.9, firefight: 0.8 };

/** The weight of the whole deck beside the unturned cards, since the turn may end at any initiative. */
const RESHUFFLE = 0.25;

function countOf(cards: readonly Card[], wanted: Card): number {
  let count = 0;
  for (let index = 0; index < cards.length; index++) if (cards[index] === wanted) count++;
  return count;
}

/** §1.5 The cards that a side will turn, each counted for less the later it comes. */
function horizonOf({ pending }: FieldOfBattleView, player: Player, fading: number): number {
  let [cards, weight] = [0, 1];
  for (const frame of pending.toReversed()) {
    if (frame.kind !== 'cards') continue;
    for (let point = 0; point < frame.points; point++) {
      if (frame.player === player) cards += weight;
      weight *= fading;
    }
  }
  // After this initiative, the cards are as likely to be one side's as the other's.
  return cards + weight / (1 - fading) / 2;
}

export function tempoOf(view: FieldOfBattleView, player: Player): Tempo {
  const { deck, unturned } = view.armies[player];
  const size = unturned.length + RESHUFFLE * deck.length || 1;
  const shareOf = (card: Card) =>
    (countOf(unturned, card) + RESHUFFLE * countOf(deck, card)) / size;
  const horizon = horizonOf(view, player, FADING.position);
  const expected = (card: Card) => horizon * shareOf(card);
  const chanceOf = (mean: number) => Math.min(0.9, mean / (1 + mean / 2));
  return {
    volleys: horizonOf(view, player, FADING.firefight) * shareOf('infantry-fire'),
    salvoes: expected('artillery-fire'),
    melee: chanceOf(expected('melee')),
    move: chanceOf(expected('move') + expected('move-one-command') / 2),
  };
}
