import { heuristicOf } from '../../bots/heuristic.js';
import { ofType } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { lookupsOf, type Lookups } from '../game/lookups.js';
import type { ObjectiveZonesAction, ObjectiveZonesView } from '../model/play.js';
import { Appraisal } from './appraisal.js';
import { Assault } from './assault.js';
import { bestShot, cheapestLoss } from './casualties.js';
import { bestCharge, bestMove } from './manoeuvres.js';
import { bestPick } from './sectors.js';
import type { Weights } from './troops.js';

function decide(
  lookups: Lookups,
  weights: Weights,
  actions: readonly ObjectiveZonesAction[],
  random: Random,
): ObjectiveZonesAction | undefined {
  const { player } = required(actions[0], 'an action to choose');
  const frame = required(lookups.state.stack.at(-1));
  switch (frame.kind) {
    case 'charges':
      return bestCharge(new Appraisal(lookups, weights, player), actions);
    case 'movement':
      return bestMove(new Appraisal(lookups, weights, player), actions);
    case 'fire':
      return bestShot(lookups, weights, actions);
    case 'allocation': {
      const choices = ofType(actions, 'allocate');
      const isDue = choices.length === actions.length;
      const picking = { player, picks: frame.picks[player], choices, isDue };
      return bestPick(new Assault(lookups, weights, frame.zone), picking, random);
    }
    case 'losses':
      return cheapestLoss(lookups, weights, actions, frame);
    default:
      return undefined;
  }
}

/** Plays Objective Zones to take the zones in time, or to be still in one when time runs out. */
export const zonesBot = (weights: Weights) =>
  heuristicOf<ObjectiveZonesView, ObjectiveZonesAction>((view, actions, random) => {
    const { rules, turn, phase, zones, units, result, pending: stack } = view;
    const lookups = lookupsOf({ rules, turn, phase, zones, units, result, stack });
    const choice = decide(lookups, weights, actions, random);
    return choice ?? ofType(actions, 'end-phase')[0] ?? required(actions[0]);
  });
