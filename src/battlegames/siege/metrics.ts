import { castleOf } from './board/castle.js';
import type { Siege } from './model/game.js';
import type { Player } from './model/names.js';
import type { SiegeState } from './model/state.js';
import { daysLeft } from './sequence.js';

/** How long the siege took, what it cost, and how far it got. */
export function metrics(state: SiegeState): Record<Siege['metric'], number> {
  const { gates, square } = castleOf(state.rules);
  const losses = (side: Player) => state.eliminated.filter(({ player }) => player === side).length;
  const inside = state.units.filter(
    ({ player, at }) => player === 'attacker' && square(at).isInside,
  );
  return {
    turns: state.turn,
    daysLeft: daysLeft(state),
    attackerLosses: losses('attacker'),
    defenderLosses: losses('defender'),
    attackersInside: inside.length,
    enginesManned: state.manned.length,
    gatesBroken: gates.filter(({ key }) => state.breaches.includes(key)).length,
    weaponsPlaced: state.weapons.length,
  };
}
