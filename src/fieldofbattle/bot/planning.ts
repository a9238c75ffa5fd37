import { standing } from '../../bots/scoring.js';
import type { BaseAction } from '../../core/ruleset.js';
import { angleBetween } from '../geometry/bearings.js';
import { distance } from '../geometry/points.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { HouseHooks } from '../model/house-hooks.js';
import type { Player } from '../model/names.js';
import type { FieldOfBattleView } from '../model/state.js';
import { leadOf } from './evaluation.js';
import { wantsCommander } from './officers.js';
import { Outlook } from './outlook.js';
import { isStep } from './stances.js';
import { USUAL_STYLE, type Style } from './style.js';

/* What a search needs to plan the move of one command group. */

/** Plans are only compared, so a large clear lead keeps the margin worth the same in any position. */
const CLEAR_LEAD = 1000;

/** The evaluation knows nothing of orders, so a plan must gain this many points to replace them. */
const WORTH_CHANGING = 0.15;

/** A unit that is farther than this from the enemy simply follows its orders. */
const IN_REACH = { always: 12, eachSegment: 7 };

/** The actions that end a group's move or throw dice. The evaluation foresees what they bring. */
const LAST = ['pass', 'melee', 'fire', 'commander-roll'];

/** The style in which plans are drafted. */
export const DRAFTING: Style = { ...USUAL_STYLE, isThorough: true };

/** The part of a plan's settings that is the same in a battle and in a campaign. */
export const GROUP_PLANNING = {
  margin: WORTH_CHANGING / (2 * CLEAR_LEAD),
  // The evaluation counts the shots that the enemy is taken to hold.
  reply: (player: string) => ({ type: 'pass', player: player as Player }) as const,
  isLast: ({ type }: BaseAction) => LAST.includes(type),
};

/** Whether a unit of the group in hand can still move, and could come to grips with the enemy. */
function isInReach({ decision, units, rules }: FieldOfBattleView, id: string): boolean {
  const march = decision?.kind === 'group-move' && decision.marches.find(({ unit }) => unit === id);
  const unit = march && march.left >= 1 && units.find((one) => one.id === id);
  if (!unit) return false;
  if (unit.formation === 'unlimbered' && !decision.wonEven) return false;
  const reach = rules.scale * (IN_REACH.always + IN_REACH.eachSegment * march.left);
  return units.some(
    ({ player, status, at }) =>
      player !== unit.player && status !== 'routed' && distance(at, unit.at) < reach,
  );
}

/** A column of march and an about-turn are left to the heuristic. */
export function isWorthTrying(tried: BaseAction, view: FieldOfBattleView): boolean {
  const action = tried as FieldOfBattleAction;
  if (!isStep(action) || !isInReach(view, action.unit)) return false;
  if (action.type === 'form') return action.formation !== 'march';
  if (action.type !== 'turn') return true;
  const unit = view.units.find(({ id }) => id === action.unit);
  return !!unit && angleBetween(action.facing, unit.facing) < 90;
}

export function needsPlan(view: FieldOfBattleView): boolean {
  const { decision } = view;
  if (decision?.kind !== 'group-move') return false;
  if (!decision.marches.some(({ unit }) => isInReach(view, unit))) return false;
  return !decision.mayReroll || !wantsCommander(new Outlook(view, decision.player), decision);
}

/** How well a player stands, from 0 to 1. */
export const standingIn = (view: FieldOfBattleView, player: string, house?: HouseHooks): number =>
  standing(leadOf(new Outlook(view, player as Player, house)), CLEAR_LEAD);
