import { bearingTo } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Action, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { copyOf, relocated } from '../model/relocated.js';
import { chargeCourse, distanceToRange } from '../movement/approach.js';
import { plot, type Leave } from '../movement/course.js';
import { advanceOf } from '../movement/moves.js';
import { changed } from '../movement/pivots.js';
import { placed } from '../movement/towns.js';
import { townNamed } from '../table/board.js';

/* Where and how an action would leave a unit, if no fire stopped it. */

export type Maneuver = Action<'turn' | 'face' | 'form'>;
export type Step = Maneuver | Action<'advance' | 'close' | 'charge' | 'enter-town' | 'leave-town'>;

const MANEUVERS = ['turn', 'face', 'form'];
const STEPS = [...MANEUVERS, 'advance', 'close', 'charge', 'enter-town', 'leave-town'];

export const isManeuver = (action: FieldOfBattleAction): action is Maneuver =>
  MANEUVERS.includes(action.type);

export const isStep = (action: FieldOfBattleAction): action is Step => STEPS.includes(action.type);

export function afterManeuver(lookups: Lookups, unit: Unit, action: Maneuver): Unit {
  const { formation } = unit;
  if (action.type === 'form') {
    const { facing = unit.facing, anchor: pivot = 'front' } = action;
    return changed(lookups, unit, { formation: action.formation, facing, pivot });
  }
  if (action.type === 'turn') {
    const { facing, pivot = 'centre' } = action;
    return changed(lookups, unit, { formation, facing, pivot });
  }
  const facing = bearingTo(boxOf(unit), boxOf(lookups.unit(action.target)));
  return changed(lookups, unit, { formation, facing, pivot: 'centre' });
}

export function afterStep(lookups: Lookups, unit: Unit, action: Step, leave: Leave): Unit {
  switch (action.type) {
    case 'advance':
      return relocated(unit, advanceOf(lookups, unit, action, leave).to);
    case 'close': {
      const range = lookups.scaled(action.range);
      const forward = distanceToRange(unit, lookups.unit(action.target), range);
      return relocated(unit, plot(lookups, unit, forward ?? 0, 0, leave).to);
    }
    case 'charge': {
      const course = chargeCourse(lookups, unit, lookups.unit(action.target), leave, action);
      return relocated(unit, course?.to ?? unit.at);
    }
    case 'enter-town':
      return Object.assign(copyOf(unit), townNamed(lookups.board, action.town)?.stance, {
        town: action.town,
      });
    case 'leave-town':
      return placed(lookups, unit, { ...action, formation: unit.formation });
    default:
      return afterManeuver(lookups, unit, action);
  }
}
