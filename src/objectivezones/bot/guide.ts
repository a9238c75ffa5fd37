import type { Guide } from '../../bots/bot.js';
import { opponentOf, type Player } from '../model/names.js';
import type {
  ObjectiveZonesAction,
  ObjectiveZonesState as State,
  ObjectiveZonesView,
} from '../model/play.js';
import { zonesBot } from './choose.js';
import { evaluation } from './evaluation.js';
import type { Weights } from './weights.js';

/** An evaluation draws whole allocations for the enemy, which takes too long for larger forces. */
const MOST_UNITS = 60;

/** A smaller gain than this is more often a flaw of the forecast than a better allocation. */
const MARGIN = 0.005;

/** Whether the viewer is allocating against a zone that the enemy holds. */
function isAssailing({ decision, viewer, pending, zones }: ObjectiveZonesView): boolean {
  const frame = pending.at(-1);
  if (decision?.kind !== 'allocation' || frame?.kind !== 'allocation') return false;
  return zones.some(({ id, holder }) => id === frame.zone && holder !== viewer);
}

/** Leaves the enemy's allocation still to be made, so that no plan is fitted to one guess at it. */
function beforeEnemyPicks(state: State, player: string): State {
  const enemy = opponentOf(player as Player);
  const stack = state.stack.map((frame) =>
    frame.kind === 'allocation'
      ? { ...frame, picks: { ...frame.picks, [enemy]: [] }, done: [] }
      : frame,
  );
  return { ...state, stack };
}

/** Plans the assailant's allocation as a whole. The heuristic does the rest, since a holder that plans does no better. */
export function zonesGuide(
  weights: Weights,
): Guide<State, ObjectiveZonesAction, ObjectiveZonesView> {
  const evaluate = evaluation(weights);
  return {
    bot: zonesBot(weights),
    iterations: 60,
    planning: {
      guess: beforeEnemyPicks,
      margin: MARGIN,
      scripts: [0, 1].map((stays) =>
        zonesBot({
          ...weights,
          holderStays: stays,
          picket: stays,
          earlyPicket: stays,
          raid: 2 * stays,
          earlyRaid: 2 * stays,
        }),
      ),
    },
    evaluate: (state, player) => evaluate(state, player as Player),
    defers: (view) => !isAssailing(view) || view.units.length > MOST_UNITS,
  };
}
