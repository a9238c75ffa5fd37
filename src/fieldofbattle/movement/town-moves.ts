import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import { turned } from '../geometry/bearings.js';
import { boxOf, touches } from '../geometry/boxes.js';
import { offerOpportunity } from '../interruptions.js';
import type { Action, ActionRules, Lookups, Refusal } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { townNamed } from '../table/board.js';
import { outside } from './forced.js';
import { checkSegment, marcherOf, marchersOf, spendSegment, type GroupMove } from './marches.js';
import { checkEntry, checkExit, type Placement } from './towns.js';

/* §4.23 Moves in and out of town sections, as part of a group's move. */

function stepperOf(lookups: Lookups, frame: GroupMove, id: string): Unit | Refusal {
  const marcher = marcherOf(lookups, frame, id);
  return isRefusal(marcher) ? marcher : (checkSegment(marcher.march) ?? marcher.unit);
}

/** §4.23 One segment takes a unit from the border of a section into it, or on to the next. */
export const enterTown: ActionRules<'enter-town', 'group-move'> = {
  candidates(lookups, _player, frame, only) {
    const entries: { unit: string; town: string }[] = [];
    for (const { unit } of marchersOf(lookups, frame, only)) {
      if (!lookups.isFoot(unit)) continue;
      const box = boxOf(unit);
      for (const town of lookups.board.towns) {
        if (touches(box, town.box)) entries.push({ unit: unit.id, town: town.id });
      }
    }
    return entries;
  },
  check(lookups, action, frame) {
    const unit = stepperOf(lookups, frame, action.unit);
    return isRefusal(unit) ? unit : checkEntry(lookups, unit, action.town);
  },
  effect(game, { player, unit, town }, { before }, frame) {
    spendSegment(frame, unit, 'move').origin ??= before.unit(unit).at;
    game.stack.push({ kind: 'town-move', player, unit, town, outside: null });
    offerOpportunity(game, { id: unit, player });
  },
};

const SIDES = [0, 90, 180, 270];

export const leaveTown: ActionRules<'leave-town', 'group-move'> = planned({
  candidates(lookups, player, frame, only) {
    const menus: Menu<Action<'leave-town'>>[] = [];
    for (const { unit } of marchersOf(lookups, frame, only)) {
      const town = unit.town === null ? undefined : townNamed(lookups.board, unit.town);
      if (!town) continue;
      menus.push(
        menu(SIDES, (side) => {
          const facing = turned(unit.facing, side);
          const { at } = outside(lookups, unit, town, facing, facing);
          return { type: 'leave-town', player, unit: unit.id, at, facing };
        }),
      );
    }
    return menus;
  },
  plan(
    lookups,
    { unit: id, at, facing, formation },
    frame,
  ): { unit: string; outside: Placement } | Refusal {
    const unit = stepperOf(lookups, frame, id);
    if (isRefusal(unit)) return unit;
    const outside = { at, facing, formation: formation ?? unit.formation };
    return checkExit(lookups, unit, outside) ?? { unit: id, outside };
  },
  effect(game, { unit, outside }, _referee, frame) {
    const { player } = frame;
    spendSegment(frame, unit, 'move').origin ??= outside.at;
    game.stack.push({ kind: 'town-move', player, unit, town: null, outside });
    offerOpportunity(game, { id: unit, player });
  },
});
