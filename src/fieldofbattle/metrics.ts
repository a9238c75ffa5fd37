import { PLAYERS } from './model/names.js';
import { marginOf, moraleLeft } from './morale.js';
import type { Battlefield } from './survey.js';

const MARGINS = { minor: 1, major: 2, crushing: 3 };

/** `margin` is 1 for a minor victory, 2 for a major and 3 for a crushing one: negative if blue's. */
export function metrics({ turn, result, armies, offTable }: Battlefield): Record<string, number> {
  const winner = PLAYERS.find((player) => result?.winners.includes(player));
  const figures: Record<string, number> = {
    turns: turn,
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
