import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { FrameOf } from '../model/game.js';
import type { HouseHooks } from '../model/house-hooks.js';
import type { FieldOfBattleView } from '../model/state.js';
import { best, ofType, total } from '../../bots/scoring.js';
import { bestCard, fearsNextCard, goesFirst, wantsAdvantage, wantsMorePoints } from './cards.js';
import { onMeleeCard, shouldEvade } from './charges.js';
import { onDeployment } from './deployment.js';
import { bestManeuver, onLeadershipCard } from './leadership.js';
import { onGroupMove } from './manoeuvre.js';
import { attackProspect, bestMark } from './officers.js';
import { Outlook } from './outlook.js';
import { bestShot } from './shooting.js';
import { isManeuver } from './stances.js';
import type { Style } from './style.js';

type Actions = readonly FieldOfBattleAction[];

/** §3.1 Fire between cards is not pre-empted, so that is when a side shoots. */
function betweenCards(outlook: Outlook, actions: Actions, frame: FrameOf<'cards'>) {
  const first = ofType(actions, 'form-square')[0] ?? bestShot(outlook, ofType(actions, 'fire'));
  if (first) return first;
  const [raise] = ofType(actions, 'use-operational-initiative');
  if (raise && wantsMorePoints(outlook, frame)) return raise;
  return frame.seized && fearsNextCard(outlook) ? undefined : ofType(actions, 'turn-card')[0];
}

/** The group with the best attacks moves first, or else the nearest to the enemy by weight of numbers. */
function nextGroup(outlook: Outlook, actions: Actions) {
  const groups = ofType(actions, 'activate');
  if (groups.length === 1) return groups[0];
  return best(groups, ({ command }) =>
    total(
      outlook.lookups.group(command),
      (unit) => attackProspect(outlook, unit) + 1 / (10 + outlook.clearance(unit.at)),
    ),
  );
}

/** §5.26 A winner takes a town or turns to its foe, and gains ground only in good order. */
function afterMelee(outlook: Outlook, actions: Actions, frame: FrameOf<'follow-up'>) {
  const unit = outlook.lookups.unit(frame.unit);
  const [onward] = ofType(actions, 'follow-up');
  if (onward && (frame.town !== null || frame.mayForm)) return onward;
  const maneuver = bestManeuver(outlook, unit, actions.filter(isManeuver));
  return maneuver ?? (unit.status === 'ordered' ? onward : undefined);
}

/** What to do about the matter in hand, or `undefined` to let it pass. */
function decide(outlook: Outlook, actions: Actions, frame: Frame, random: Random) {
  switch (frame.kind) {
    case 'deployment':
      return onDeployment(outlook, actions);
    case 'choose-order':
      return ofType(actions, 'choose-order').find(({ first }) => first === goesFirst(outlook));
    case 'cards':
      return betweenCards(outlook, actions, frame);
    case 'move-card':
      return nextGroup(outlook, actions);
    case 'group-move':
      return onGroupMove(outlook, actions, frame, random);
    case 'opportunity':
      return bestShot(outlook, ofType(actions, 'fire'));
    case 'evasion':
      return shouldEvade(outlook, frame) ? ofType(actions, 'evade')[0] : undefined;
    case 'melee-card':
      return onMeleeCard(outlook, actions, frame);
    case 'follow-up':
      return afterMelee(outlook, actions, frame);
    case 'leadership-card':
      return onLeadershipCard(outlook, actions, frame.maneuvered);
    case 'reform':
      return bestManeuver(outlook, outlook.lookups.unit(frame.unit), actions.filter(isManeuver), 0);
    case 'sniper':
      return bestMark(outlook, ofType(actions, 'snipe'));
    case 'wildcard':
      return bestCard(outlook, ofType(actions, 'choose-card'));
    default:
      return wantsAdvantage(outlook, frame) ? ofType(actions, 'play-advantage')[0] : undefined;
  }
}

/** Plays Field of Battle to drain the enemy's Army Morale Points. It never gives up the field. */
export function chooseInFieldOfBattle(
  view: FieldOfBattleView,
  actions: Actions,
  random: Random,
  house?: HouseHooks,
  style?: Style,
): FieldOfBattleAction {
  const first = required(actions[0], 'an action to choose');
  const outlook = new Outlook(view, first.player, house, style);
  return (
    decide(outlook, actions, required(view.pending.at(-1)), random) ??
    ofType(actions, 'pass')[0] ??
    actions.find(({ type }) => type !== 'resign' && type !== 'concede') ??
    first
  );
}
