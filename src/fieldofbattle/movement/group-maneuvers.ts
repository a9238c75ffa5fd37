import { menu, type Menu } from '../../core/engine/procedures.js';
import { isFoot } from '../arithmetic/fighters.js';
import { offerOpportunity } from '../fire/opportunity.js';
import { turned } from '../geometry/bearings.js';
import { boxOf, touches } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import type { Change } from '../model/frames.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { townNamed } from '../table/ground.js';
import { outside } from './forced.js';
import {
  beginManeuver,
  changed,
  changeFor,
  facingsOf,
  formsOf,
  turnsOf,
  type ManeuverAction,
} from './maneuver.js';
import {
  accountOf,
  checkSegment,
  leftAfter,
  marcherOf,
  marchersOf,
  spendSegment,
  type GroupMove,
  type Marcher,
} from './marches.js';
import { allowanceOf, snakes } from './pace.js';
import { checkEntry, checkExit } from './towns.js';

/* Maneuvers, and moves in and out of towns, as part of a group's move. */

/** §4.32 A unit that snakes may turn for nothing, but must move before it does so again. */
const turnsFreely = (survey: Survey, { unit, march }: Marcher): boolean =>
  snakes(survey, unit) && march.last !== 'turn' && (march.left > 0 || march.last === 'move');

/** §4.11 Horse artillery limbers before a move, or unlimbers after one, within the same segment. */
function formsFreely(survey: Survey, { unit, march }: Marcher): boolean {
  if (!survey.has(unit, 'horse-artillery')) return false;
  return unit.formation === 'limbered'
    ? march.origin !== null &&
        march.last !== 'form' &&
        march.left < (march.limberedWith ?? Infinity) - 1
    : march.left >= 1 && march.last !== 'form';
}

/** §4.32 A free turn gains no ground: a unit pays for any that it swings its head from its origin. */
function swingCost(survey: Survey, { unit, march: { origin } }: Marcher, change: Change): number {
  if (!origin) return 0;
  const gain = distance(origin, changed(survey, unit, change).at) - distance(origin, unit.at);
  return gain > 0 ? gain / allowanceOf(survey, unit).ahead : 0;
}

interface Maneuver {
  readonly unit: Unit;
  readonly change: Change;
  readonly isFree: boolean;
  /** The part of a segment that a free turn takes all the same. */
  readonly cost: number;
}

function plan(survey: Survey, action: ManeuverAction, frame: GroupMove): Maneuver | Refusal {
  const marcher = marcherOf(survey, frame, action.unit);
  if (isRefusal(marcher)) return marcher;
  const { unit, march } = marcher;
  const isTurn = action.type !== 'form';
  const isFree =
    !march.halted && (isTurn ? turnsFreely(survey, marcher) : formsFreely(survey, marcher));
  if (!frame.wonEven && !(isTurn && isFree)) return refuse('needs-won-even', '§4.3');
  const change = (isFree ? null : checkSegment(march)) ?? changeFor(survey, unit, action);
  if (isRefusal(change)) return change;
  return { unit, change, isFree, cost: isFree && isTurn ? swingCost(survey, marcher, change) : 0 };
}

function maneuverOrder<Type extends ManeuverAction['type']>(
  offer: (survey: Survey, player: Player, units: readonly Unit[]) => Menu<Action<Type>>[],
  isFree: (survey: Survey, marcher: Marcher) => boolean,
): Order<Type, 'group-move'> {
  return planned<Type, 'group-move', Maneuver>({
    candidates(survey, player, frame) {
      const units: Unit[] = [];
      for (const march of frame.marches) {
        const unit = march.halted ? undefined : survey.find(march.unit);
        if (unit && ((frame.wonEven && march.left >= 1) || isFree(survey, { unit, march }))) {
          units.push(unit);
        }
      }
      return units.length > 0 ? offer(survey, player, units) : [];
    },
    plan,
    carryOut(umpire, { type }: ManeuverAction, { unit, change, isFree, cost }, _survey, frame) {
      const last = type === 'form' ? 'form' : 'turn';
      const march = accountOf(frame, unit.id);
      // §5.22 A unit that is to attack at once may change face in its first segment only.
      const isLate = march.left < frame.segments - Number(isFree);
      if (isLate && change.facing !== unit.facing) march.mayMelee = false;
      if (!isFree) spendSegment(frame, unit.id, last);
      if (cost > 0) march.left = leftAfter(march, cost);
      if (last === 'form') march.left = Math.floor(march.left);
      if (isFree && last === 'form' && change.formation === 'limbered') {
        march.limberedWith = march.left;
      }
      march.last = last;
      beginManeuver(umpire, unit, change);
    },
  });
}

export const turn = maneuverOrder<'turn'>(turnsOf, turnsFreely);
export const face = maneuverOrder<'face'>(facingsOf, turnsFreely);
export const form = maneuverOrder<'form'>(formsOf, formsFreely);

function checkStep(
  survey: Survey,
  frame: GroupMove,
  id: string,
  check: (unit: Unit) => Refusal | null,
) {
  const marcher = marcherOf(survey, frame, id);
  return isRefusal(marcher) ? marcher : (checkSegment(marcher.march) ?? check(marcher.unit));
}

/** §4.23 One segment takes a unit from the border of a section into it, or on to the next. */
export const enterTown: Order<'enter-town', 'group-move'> = {
  candidates(survey, player, frame) {
    const menus: Menu<Action<'enter-town'>>[] = [];
    for (const { unit } of marchersOf(survey, frame)) {
      const box = boxOf(unit);
      for (const town of survey.ground.towns) {
        if (
          !touches(box, town.box) ||
          !isFoot({ ...survey.profile(unit), formation: unit.formation })
        ) {
          continue;
        }
        menus.push(
          menu([town], ({ id }) => ({ type: 'enter-town', player, unit: unit.id, town: id })),
        );
      }
    }
    return menus;
  },
  check: (survey, { unit, town }, frame) =>
    checkStep(survey, frame, unit, (one) => checkEntry(survey, one, town)),
  effect({ game }, { player, unit, town }, survey, frame) {
    spendSegment(frame, unit, 'move').origin ??= survey.unit(unit).at;
    game.stack.push({ kind: 'town-move', player, unit, town, outside: null });
    offerOpportunity(game, { id: unit, player });
  },
};

const SIDES = [0, 90, 180, 270];

export const leaveTown: Order<'leave-town', 'group-move'> = {
  candidates(survey, player, frame) {
    const menus: Menu<Action<'leave-town'>>[] = [];
    for (const { unit } of marchersOf(survey, frame)) {
      const town = unit.town === null ? undefined : townNamed(survey.ground, unit.town);
      if (!town) continue;
      menus.push(
        menu(SIDES, (side) => {
          const facing = turned(unit.facing, side);
          const { at } = outside(survey, unit, town, facing, facing);
          return { type: 'leave-town', player, unit: unit.id, at, facing };
        }),
      );
    }
    return menus;
  },
  check: (survey, { unit, at, facing, formation }, frame) =>
    checkStep(survey, frame, unit, (one) =>
      checkExit(survey, one, { at, facing, formation: formation ?? one.formation }),
    ),
  effect({ game }, { player, unit, at, facing, formation }, survey, frame) {
    const outside = { at, facing, formation: formation ?? survey.unit(unit).formation };
    spendSegment(frame, unit, 'move').origin ??= at;
    game.stack.push({ kind: 'town-move', player, unit, town: null, outside });
    offerOpportunity(game, { id: unit, player });
  },
};
