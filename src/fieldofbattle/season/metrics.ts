import type { Player } from '../model/names.js';
import type { SeasonOfBattle } from './model/game.js';
import type { Campaign } from './model/state.js';

/** `margin` is the difference in National Morale Points, in red's favour. */
export function metrics({
  turn,
  history,
  nations,
  units,
}: Campaign): Record<SeasonOfBattle['metric'], number> {
  const victories = (player: Player) => history.filter(({ winner }) => winner === player).length;
  const morale = (player: Player) => nations[player].nationalMorale ?? 0;
  const size = (player: Player) => units.filter((unit) => unit.player === player).length;
  return {
    turns: turn,
    battles: history.length,
    margin: morale('red') - morale('blue'),
    redVictories: victories('red'),
    redNationalMorale: morale('red'),
    redUnits: size('red'),
    blueVictories: victories('blue'),
    blueNationalMorale: morale('blue'),
    blueUnits: size('blue'),
  };
}
