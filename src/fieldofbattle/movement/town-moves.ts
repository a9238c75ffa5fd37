import { menu, type Menu } from '../../core/engine/procedures.js';
import { isFoot } from '../arithmetic/fighters.js';
import { offerOpportunity } from '../fire/opportunity.js';
import { turned } from '../geometry/bearings.js';
import { boxOf, touches } from '../geometry/boxes.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { isRefusal } from '../orders.js';
import { townNamed } from '../table/board.js';
import { outside } from './forced.js';
import { checkSegment, marcherOf, marchersOf, spendSegment, type GroupMove } from './marches.js';
import { checkEntry, checkExit } from './towns.js';

/* §4.23 Moves in and out of town sections, as part of a group's move. */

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
