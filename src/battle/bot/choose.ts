import type { Bot } from '../../bots/bot.js';
import { heuristicOf } from '../../bots/heuristic.js';
import { ofType } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import type { Random } from '../../core/random.js';
import { boardUnder } from '../board.js';
import type { BattleHooks, HouseHooks } from '../house/hooks.js';
import { determinize } from '../knowledge/determinize.js';
import type { BattleAction } from '../model/actions.js';
import type { BattleView } from '../model/view.js';
import { Appraisal } from './appraisal.js';
import { choosePurchase } from './buying.js';
import { chooseAdvance, chooseAttack } from './fighting.js';
import { chooseMove } from './manoeuvre.js';
import { chooseDeployment, chooseGround } from './preparation.js';
import type { Weights } from './weights.js';

function preferred(
  view: BattleView,
  actions: readonly BattleAction[],
  random: Random,
  hooks: HouseHooks | undefined,
  weights: Weights,
): BattleAction | undefined {
  const { player } = required(actions[0], 'a legal action');
  if (view.phase === 'buying') return choosePurchase(view, actions, random, weights);
  if (view.phase === 'terrain') return chooseGround(view, player, actions, random);
  if (view.phase === 'deployment') return chooseDeployment(view, player, actions, random);

  const state = determinize(view, random, hooks);
  const appraisal = new Appraisal(boardUnder(state, hooks), state, player, weights);
  const [call] = ofType(actions, 'call-stalemate');
  const { friends, enemies } = appraisal.forces;
  if (call && friends.length * 2 < enemies.length) return call;
  if (view.phase === 'movement') return chooseMove(appraisal, actions, random);
  return view.phase === 'combat'
    ? chooseAttack(appraisal, actions)
    : chooseAdvance(appraisal, actions);
}

/** Advances in a body, makes the exchanges that pay, and keeps enough back to win the race for home. */
export function heuristicWith(weights: Weights): Bot<BattleView, BattleAction> {
  return heuristicOf<BattleView, BattleAction>((view, actions, random, ruleset) => {
    const hooks = houseHooksIn<BattleHooks>(ruleset, view);
    return (
      preferred(view, actions, random, hooks, weights) ??
      ofType(actions, 'end-phase')[0] ??
      random.pick(actions)
    );
  });
}
