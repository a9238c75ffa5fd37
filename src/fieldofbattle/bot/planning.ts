import { standing } from '../../bots/scoring.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { HouseHooks } from '../model/house-hooks.js';
import type { Player } from '../model/names.js';
import type { FieldOfBattleView } from '../model/state.js';
import { suddenAttackers } from './charges.js';
import { leadOf } from './evaluation.js';
import { wantsCommander } from './officers.js';
import { Outlook } from './outlook.js';
import { USUAL_STYLE, type Style } from './style.js';

/* What a search needs to plan the move of one command group. */

/** Plans are only compared, so a large clear lead keeps the margin worth the same in any position. */
const CLEAR_LEAD = 100;

/** The evaluation knows nothing of orders, so a plan must gain this many points to replace them. */
const WORTH_CHANGING = 0.15;

/** A group that is farther than this from the enemy simply follows its orders. */
const IN_REACH = { always: 6, eachSegment: 8 };

/** An assault that is a script heeds only this share of the enemy's threats, since the search judges it. */
const BOLDNESS = 0.35;

const STEPS = ['advance', 'close', 'charge', 'face', 'form'];

const { weights } = USUAL_STYLE;

/** The ways in which a whole group might move, besides the one that its situation suggests. */
export const SCRIPTS: readonly Style[] = [
  { order: 'assault', weights: { ...weights, daring: BOLDNESS * weights.daring } },
  { order: 'hold', weights },
];

/** The part of a plan's settings that is the same in a battle and in a campaign. */
export const GROUP_PLANNING = {
  margin: WORTH_CHANGING / (2 * CLEAR_LEAD),
  // The evaluation counts the shots that the enemy is taken to hold.
  reply: (player: string) => ({ type: 'pass', player: player as Player }) as const,
  isWorthTrying: ({ type }: BaseAction) => STEPS.includes(type),
  groupOf: () => undefined,
};

/** The outlook of a side that is moving a group, unless a melee is on offer, which needs no plan. */
function moverOf(view: FieldOfBattleView) {
  const { decision } = view;
  if (decision?.kind !== 'group-move') return null;
  const outlook = new Outlook(view, decision.player);
  return suddenAttackers(outlook).length > 0 ? null : { outlook, frame: decision };
}

export const isMoveOver = (view: FieldOfBattleView): boolean => moverOf(view) === null;

/** Whether a decision is about a unit that can still move, and could come to grips with the enemy. */
export function needsPlan(view: FieldOfBattleView): boolean {
  const mover = moverOf(view);
  if (!mover) return false;
  const { outlook, frame } = mover;
  if (frame.mayReroll && wantsCommander(outlook, frame)) return false;
  return frame.marches.some(({ unit: id, left }) => {
    const unit = left >= 1 ? outlook.lookups.find(id) : undefined;
    return unit && outlook.clearance(unit.at) < IN_REACH.always + IN_REACH.eachSegment * left;
  });
}

/** How well a player stands, from 0 to 1. */
export const standingIn = (view: FieldOfBattleView, player: string, house?: HouseHooks): number =>
  standing(leadOf(new Outlook(view, player as Player, house)), CLEAR_LEAD);
