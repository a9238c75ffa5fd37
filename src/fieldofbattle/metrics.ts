import { PLAYERS } from './model/names.js';
import type { Army } from './model/pieces.js';
import type { Battlefield } from './model/state.js';
import { marginOf, moraleLeft } from './morale.js';

const MARGINS = { minor: 1, major: 2, crushing: 3 };

/**
 * The cards that have been turned and the initiatives begun. A state that has kept no count shows
 * only this turn's cards, and whether an initiative is under way.
 */
export function playedIn({
  played,
  armies,
  stack,
}: Battlefield): NonNullable<Battlefield['played']> {
  if (played) return played;
  const turned = ({ deck, unturned }: Army) => deck.length - unturned.length;
  const cards = turned(armies.red) + turned(armies.blue);
  const hasBegun = cards > 0 || stack.some(({ kind }) => kind === 'end-of-initiative');
  return { cards, initiatives: Number(hasBegun) };
}

/** `margin` is 1 for a minor victory, 2 for a major and 3 for a crushing one: negative if blue's. */
export function metrics(state: Battlefield): Record<string, number> {
  const { turn, result, armies, offTable } = state;
  const { initiatives, cards } = playedIn(state);
  const winner = PLAYERS.find((player) => result?.winners.includes(player));
  const figures: Record<string, number> = {
    turns: turn,
    initiatives,
    cards,
    margin: winner ? MARGINS[marginOf(armies[winner])] * (winner === 'red' ? 1 : -1) : 0,
  };
  for (const player of PLAYERS) {
    figures[`${player}Losses`] = offTable.filter(
      (unit) => unit.player === player && unit.fate !== 'reserve',
    ).length;
    figures[`${player}MoraleLost`] = armies[player].morale.lost;
    figures[`${player}MoraleLeft`] = moraleLeft(armies[player]);
  }
  return figures;
}
