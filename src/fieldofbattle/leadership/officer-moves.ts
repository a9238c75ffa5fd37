import type { Draft } from 'immer';
import { planned } from '../../core/engine/frames.js';
import { menu } from '../../core/engine/menus.js';
import { along, directionTo, distance, SLACK, type Point } from '../geometry/points.js';
import type {
  Action,
  ActionRules,
  FieldOfBattle,
  FrameOf,
  Lookups,
  Refusal,
} from '../model/game.js';
import type { Officer } from '../model/pieces.js';
import { refuse, shownLength } from '../refusals.js';
import { enemyOver, moveOfficer } from './officer-places.js';
import { stationOf } from './officers.js';

/** An officer who is this near to his station is not offered a ride to it. */
const AT_STATION = 1;

interface Ride {
  readonly officer: string;
  readonly to: Point;
  readonly segments: number;
}

interface Licence<Kind extends 'group-move' | 'leadership-card'> {
  segmentsOf(officer: Officer, frame: FrameOf<Kind>): number;
  spend(frame: Draft<FrameOf<Kind>>, officer: string, segments: number): void;
}

export function checkOfficerPlace(
  lookups: Lookups,
  { id: piece, player }: Officer,
  to: Point,
): Refusal | null {
  const { width, depth } = lookups.rules.table;
  if (to.x < 0 || to.y < 0 || to.x > width || to.y > depth) {
    return refuse('off-table', '§7.1', { piece });
  }
  const enemy = enemyOver(lookups, player, to);
  return enemy ? refuse('no-room', '§7.1', { piece, by: enemy.id }) : null;
}

/** §4.1, §7.1 An officer rides 16 inches a segment, whatever the ground. */
export function officerMove<Kind extends 'group-move' | 'leadership-card'>(
  licence: Licence<Kind>,
): ActionRules<'move-officer', Kind> {
  return planned<FieldOfBattle, Action<'move-officer'>, FrameOf<Kind>, Ride>({
    candidates(lookups, player, frame) {
      const free = lookups.state.officers.filter(
        (one) => one.player === player && !one.lost && licence.segmentsOf(one, frame) > 0,
      );
      return [menu(free, ({ id }) => ({ type: 'move-officer', player, officer: id }))];
    },
    plan(lookups, action, frame): Ride | Refusal {
      const { player, officer: piece } = action;
      const officer = lookups.findOfficer(piece);
      if (officer?.player !== player || officer.lost || !officer.at) {
        return refuse('unknown-officer', '§7.1', { officer: piece });
      }
      const pace = lookups.scaled(lookups.rules.practices.officerMove);
      const reach = pace * licence.segmentsOf(officer, frame);
      if (reach === 0) return refuse('no-segments', '§4.0', { piece });
      const goal = action.to ?? stationOf(lookups, officer) ?? officer.at;
      const length = distance(officer.at, goal);
      if (length <= (action.to ? 0 : AT_STATION)) return refuse('no-change', '§7.1', { piece });
      const isNear = length <= reach + SLACK;
      if (action.to && !isNear) {
        return refuse('too-far', '§4.1', { piece, reach: shownLength(reach) });
      }
      const to = isNear ? goal : along(officer.at, directionTo(officer.at, goal), reach);
      const segments = Math.max(1, Math.ceil((Math.min(length, reach) - SLACK) / pace));
      return checkOfficerPlace(lookups, officer, to) ?? { officer: piece, to, segments };
    },
    effect(_game, { officer, to, segments }, referee, frame) {
      licence.spend(frame, officer, segments);
      moveOfficer(referee, officer, to);
    },
  });
}
