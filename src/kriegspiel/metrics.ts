import type { Kriegspiel } from './model/game.js';
import type { Player } from './model/names.js';
import type { KriegspielState } from './model/state.js';
import { poolOf, totalCf } from './units.js';

export function metrics(state: KriegspielState): Record<Kriegspiel['metric'], number> {
  const strength = (player: Player) =>
    totalCf(state.units.filter((unit) => unit.player === player));
  const losses = (player: Player) => [
    ...poolOf({ state }, player, 'eliminated'),
    ...poolOf({ state }, player, 'prisoner'),
  ];
  return {
    turns: state.turn,
    redLosses: losses('red').length,
    blueLosses: losses('blue').length,
    redStrength: strength('red'),
    blueStrength: strength('blue'),
    // In red's favour when it is above zero.
    margin: strength('red') - strength('blue'),
    cityHexesCaptured: state.captured.length,
    nuclearStrikes: state.weaponsUsed,
  };
}
