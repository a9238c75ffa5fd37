import { required } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import type { FieldOfBattleAction } from '../../model/actions.js';
import type { HouseHooks } from '../../model/house-hooks.js';
import type { Player } from '../../model/names.js';
import type { SeasonOfBattleAction } from '../model/actions.js';
import type { SeasonOfBattleView } from '../model/state.js';
import { chooseInFieldOfBattle } from '../../bot/choose.js';
import type { Style } from '../../bot/style.js';
import { ofType } from '../../../bots/scoring.js';
import { bestBattlefield, bestEdge, bestEntry, bestSquare, bestWorks } from './set-up.js';
import {
  bestAdvance,
  bestAttempt,
  bestOpposition,
  bestPlan,
  bestSeason,
  bestUseOfPoints,
  wantsBattle,
  wantsToBuy,
} from './strategy.js';

type Actions = readonly SeasonOfBattleAction[];

/** What to do about the matter in hand, or `undefined` for nothing in particular. */
function decide(view: SeasonOfBattleView, actions: Actions, player: Player) {
  const frame = required(view.pending.at(-1));
  const inOrder = (isFirst: boolean) =>
    ofType(actions, 'choose-order').find(({ first }) => first === isFirst);
  switch (frame.kind) {
    case 'draw-order':
      return bestSeason(view, player, ofType(actions, 'choose-season')) ?? inOrder(true);
    case 'squares-order':
      return inOrder(true);
    case 'deployment-order':
      return inOrder(false);
    case 'campaign-cards':
    case 'held-battle':
    case 'battle-card':
      return (
        (wantsBattle(view, player) ? ofType(actions, 'force-battle')[0] : undefined) ??
        ofType(actions, 'turn-card')[0]
      );
    case 'attempt':
      return bestAttempt(view, actions, frame);
    case 'opposition':
      return bestOpposition(view, actions, frame);
    case 'plan':
      return bestPlan(view, actions);
    case 'operational-initiative':
      return ofType(actions, 'spend-initiative').at(-1);
    case 'battlefield':
      return bestBattlefield(view, actions);
    case 'orientation':
      return bestEdge(view, actions);
    case 'terrain-works':
      return bestWorks(view, player, actions);
    case 'squares':
      return bestSquare(view, player, actions);
    case 'entries':
      return bestEntry(view, actions);
    case 'discretion':
      return bestUseOfPoints(view, actions);
    case 'shift-front':
      return bestAdvance(view, player, ofType(actions, 'shift-front'));
    default:
      return wantsToBuy(view, player, frame.kind) ? ofType(actions, 'buy')[0] : undefined;
  }
}

/** Plays a campaign toward the enemy's home area, and fights its battles as Field of Battle's bot does. */
export function chooseInSeasonOfBattle(
  view: SeasonOfBattleView,
  actions: Actions,
  random: Random,
  house?: HouseHooks,
  style?: Style,
): SeasonOfBattleAction {
  if (view.battle) {
    return chooseInFieldOfBattle(
      view.battle,
      actions as readonly FieldOfBattleAction[],
      random,
      house,
      style,
    );
  }
  const first = required(actions[0], 'an action to choose');
  return decide(view, actions, first.player) ?? ofType(actions, 'pass')[0] ?? first;
}
