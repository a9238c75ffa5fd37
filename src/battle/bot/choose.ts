import { ofType } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import type { Random } from '../../core/random.js';
import type { BattleHooks, HouseHooks } from '../house/hooks.js';
import { determinize } from '../knowledge/determinize.js';
import type { BattleAction } from '../model/actions.js';
import type { BattleView } from '../model/view.js';
import { appraise } from './appraisal.js';
import { chooseAdvance, chooseAttack } from './fighting.js';
import { chooseMove } from './manoeuvre.js';
import { choosePlacement, choosePurchase } from './preparation.js';

function preferred(
  view: BattleView,
  actions: readonly BattleAction[],
  random: Random,
  hooks: HouseHooks | undefined,
): BattleAction | undefined {
  const { player } = required(actions[0], 'a legal action');
  if (view.phase === 'buying') return choosePurchase(view, actions, random);
  if (view.phase === 'terrain' || view.phase === 'deployment') {
    return choosePlacement(view, player, actions, random);
  }

  const appraisal = appraise(determinize(view, random, hooks), player, hooks);
  const [call] = ofType(actions, 'call-stalemate');
  if (call && appraisal.friends.length * 2 < appraisal.enemies.length) return call;
  if (view.phase === 'movement') return chooseMove(appraisal, actions, random);
  return view.phase === 'combat'
    ? chooseAttack(appraisal, actions)
    : chooseAdvance(appraisal, actions);
}

/** Marches on the enemy headquarters, gangs up on what it meets, and guards its own. */
export function chooseInBattle(
  view: BattleView,
  actions: readonly BattleAction[],
  random: Random,
  ruleset: object,
): BattleAction {
  const hooks = houseHooksIn<BattleHooks>(ruleset, view);
  return (
    preferred(view, actions, random, hooks) ??
    ofType(actions, 'end-phase')[0] ??
    random.pick(actions)
  );
}
