import { standing, total } from '../../bots/scoring.js';
import { createRandom } from '../../core/random.js';
import { lookupsOf } from '../game/lookups.js';
import { stoppedShort } from '../game/transfers.js';
import { opponentOf, type Player } from '../model/names.js';
import type { ObjectiveZonesState as State, Picks } from '../model/play.js';
import { Assault } from './assault.js';
import { likelyPicks } from './sectors.js';
import type { Weights } from './weights.js';

/** How many of the enemy's likely allocations each plan is set against. */
const REPLIES = 48;

/** What a side can expect of an assault, once the picks of both are known. */
function worthOfPicks(assault: Assault, player: Player, picks: Record<Player, Picks>): number {
  const stopped = stoppedShort(assault.lookups, assault.zone, picks);
  const deployed = (side: Player) => assault.deploymentOf(side, [...stopped, ...picks[side]]);
  return assault.prospectOf(player, deployed(player), deployed(opponentOf(player)));
}

/** Judges a side's allocation by its exact odds against each of the enemy's likely ones. */
export function evaluation(weights: Weights) {
  // The plans of one decision differ only in the side's own picks, so they share the enemy's.
  let last: { rules: State['rules']; key: string; assault: Assault; replies: Picks[] } | undefined;
  return (state: State, player: Player): number => {
    const { rules, turn, zones, units, stack } = state;
    const frame = stack.at(-1);
    if (frame?.kind !== 'allocation') return 0.5;
    const key = JSON.stringify([state.rng, player, frame.zone, turn, zones, units]);
    if (last?.key !== key || last.rules !== rules) {
      const random = createRandom(String(state.rng));
      const assault = new Assault(lookupsOf(state), weights, frame.zone);
      const replies = Array.from({ length: REPLIES }, () =>
        likelyPicks(assault, opponentOf(player), random),
      );
      last = { rules, key, assault, replies };
    }
    const { assault, replies } = last;
    const sum = total(replies, (reply) =>
      worthOfPicks(assault, player, { ...frame.picks, [opponentOf(player)]: reply }),
    );
    return standing(sum / REPLIES, 1);
  };
}
