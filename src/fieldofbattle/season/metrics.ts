import { PLAYERS } from '../model/names.js';
import type { Campaign } from './model/game.js';

/** `margin` is the difference in National Morale Points, in red's favour. */
export function metrics({ turn, history, nations, units }: Campaign): Record<string, number> {
  const morale = PLAYERS.map((player) => nations[player].nationalMorale ?? 0) as [number, number];
  const figures: Record<string, number> = {
    turns: turn,
    battles: history.length,
    margin: morale[0] - morale[1],
  };
  for (const player of PLAYERS) {
    figures[`${player}Victories`] = history.filter(({ winner }) => winner === player).length;
    figures[`${player}NationalMorale`] = nations[player].nationalMorale ?? 0;
    figures[`${player}Units`] = units.filter((unit) => unit.player === player).length;
  }
  return figures;
}
