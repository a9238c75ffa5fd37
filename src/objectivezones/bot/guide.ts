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

/** Plans each allocation as a whole. The heuristic, which picks a unit at a time, does the rest. */
export function zonesGuide(
  weights: Weights,
): Guide<State, ObjectiveZonesAction, ObjectiveZonesView> {
  const evaluate = evaluation(weights);
  return {
    bot: zonesBot(weights),
    iterations: 60,
    planning: {
      guess: beforeEnemyPicks,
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
    defers: ({ decision, units }) => decision?.kind !== 'allocation' || units.length > MOST_UNITS,
  };
}
