import type { Bot } from '../../bots/bot.js';
import { ofType } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { adopted } from '../../core/ownership.js';
import { createRandom, type Seed } from '../../core/random.js';
import { lookupsOf, type Lookups } from '../game/lookups.js';
import type { ObjectiveZonesAction, ObjectiveZonesView } from '../model/play.js';
import { Appraisal } from './appraisal.js';
import { Assault } from './assault.js';
import { bestShot, cheapestLoss } from './casualties.js';
import { bestCharge, bestMove } from './manoeuvres.js';
import { bestPick } from './sectors.js';
import type { Weights } from './weights.js';
import { bestWithdrawal } from './withdrawals.js';

function decide(
  lookups: Lookups,
  weights: Weights,
  actions: readonly ObjectiveZonesAction[],
  seed: Seed,
): ObjectiveZonesAction | undefined {
  const { player } = required(actions[0], 'an action to choose');
  const frame = required(lookups.state.stack.at(-1));
  switch (frame.kind) {
    case 'charges':
      return bestCharge(new Appraisal(lookups, weights, player), actions);
    case 'movement':
      return (
        bestMove(new Appraisal(lookups, weights, player), actions) ??
        bestWithdrawal(lookups, weights, actions, createRandom(seed))
      );
    case 'fire':
      return bestShot(lookups, weights, actions);
    case 'allocation': {
      const choices = ofType(actions, 'allocate');
      const isDue = choices.length === actions.length;
      const picking = { player, picks: frame.picks[player], choices, isDue };
      return bestPick(new Assault(lookups, weights, frame.zone), picking, createRandom(seed));
    }
    case 'losses':
      return cheapestLoss(lookups, weights, actions, frame);
    default:
      return undefined;
  }
}

/** Plays Objective Zones to take the zones in time, or to be still in one when time runs out. */
export function zonesBot(weights: Weights): Bot<ObjectiveZonesView, ObjectiveZonesAction> {
  return {
    name: 'heuristic',
    choose({ view, actions, seed }) {
      const first = required(actions[0], 'an action to choose');
      if (actions.length === 1) return first;
      // Only the rules are cached by identity, and to adopt the whole view would cost more than the choice.
      const { turn, phase, zones, units, result, pending: stack } = view;
      const rules = adopted(view.rules);
      const lookups = lookupsOf({ rules, turn, phase, zones, units, result, stack });
      return decide(lookups, weights, actions, seed) ?? ofType(actions, 'end-phase')[0] ?? first;
    },
  };
}
