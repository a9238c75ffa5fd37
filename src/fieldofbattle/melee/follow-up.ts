import { isRefusal } from '../../core/engine/admission.js';
import { leaveFrame, planned } from '../../core/engine/frames.js';
import { isSquare } from '../arithmetic/fighters.js';
import { opposite, type MeleeResult } from '../arithmetic/melee.js';
import { pass } from '../contests.js';
import { aheadOf, boxOf } from '../geometry/boxes.js';
import { snapped, TOUCH } from '../geometry/points.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { disorder } from '../losses.js';
import type {
  Action,
  ActionRules,
  FrameOf,
  FrameRules,
  Lookups,
  Referee,
  Refusal,
} from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { plot, type Course } from '../movement/course.js';
import { relocate } from '../movement/forced.js';
import { applyChange, changeFor, formsOf } from '../movement/maneuver.js';
import { isMobile } from '../movement/pace.js';
import { changed } from '../movement/pivots.js';
import { checkGarrison, garrison } from '../movement/towns.js';
import { refuse, shownLength } from '../refusals.js';
import { townNamed } from '../table/board.js';
import { enemiesTouching, isFrontAgainst } from '../table/contact.js';

type FollowUp = FrameOf<'follow-up'>;

const FOLLOW_UP = 2;

/** §5.26 The farthest that a winner can go, up to some inches, and be out of contact. */
function groundGained(lookups: Lookups, unit: Unit, inches: number): Course | null {
  const allowance = { ahead: inches, back: 0, aside: 0 };
  const leave = { segments: 99, wonEven: false, mingled: null, allowance };
  for (let length = inches; length > 2 * TOUCH;) {
    const course = plot(lookups, unit, length, 0, leave);
    if (course.length <= 2 * TOUCH) break;
    if (enemiesTouching(lookups, relocated(unit, course.to)).length === 0) return course;
    length = course.length - 2 * TOUCH;
  }
  return null;
}

/** §5.26, §5.3 Gives the winner of a melee what it has earned. `loser` is as it stood in the fight. */
export function offerFollowUp(
  referee: Referee,
  melee: FrameOf<'melee'>,
  result: MeleeResult,
  { loser, away, isRout }: { loser: Unit; away: number; isRout: boolean },
): void {
  const lookups = referee.lookups();
  const unit = lookups.unit(melee[opposite(result.loser)].unit);
  const isFree = !isSquare(unit) && !lookups.squareOf(unit);
  const section = townNamed(lookups.board, loser.town);
  const town = section && isFree && !checkGarrison(lookups, unit, section) ? section : undefined;
  if (town && isRout) return garrison(referee, unit.id, town);

  const hasForced = melee.forcing && result.loser === 'defender' && result.effect !== 'holds';
  const mayFollow = (result.wonEven || hasForced) && result.effect !== 'holds' && isFree;
  const box = boxOf(unit);
  const theirRear = aheadOf(box, boxOf(loser)) - box.halfDepth + loser.depth / 2;
  const inches = hasForced ? Math.max(theirRear, unit.depth / 2) : lookups.scaled(FOLLOW_UP);
  const wasOutflanked =
    result.loser === 'attacker' && melee.aspect !== 'front' && unit.town === null && isFree;
  const wasAhead = !section && !wasOutflanked && isFrontAgainst(unit, loser);
  const canAdvance = mayFollow && wasAhead && isMobile(lookups, unit);
  const gained = canAdvance ? groundGained(lookups, unit, inches) : null;
  referee.game.stack.push({
    kind: 'follow-up',
    player: unit.player,
    unit: unit.id,
    distance: gained ? snapped(gained.length) : 0,
    town: mayFollow && town ? town.id : null,
    threat: wasOutflanked ? away : null,
    mayForm: hasForced,
  });
}

const followUp: ActionRules<'follow-up', 'follow-up'> = planned({
  plan(lookups, action, frame): Course | { to: null } | Refusal {
    if (frame.town !== null && action.distance === undefined) return { to: null };
    const { distance = frame.distance } = action;
    const gained =
      distance <= frame.distance ? groundGained(lookups, lookups.unit(frame.unit), distance) : null;
    return (
      gained ??
      refuse('too-far', '§5.26', { piece: frame.unit, reach: shownLength(frame.distance) })
    );
  },
  effect(_game, course, referee, frame) {
    const lookups = referee.before;
    const { hooks } = lookups;
    const town = townNamed(lookups.board, frame.town);
    if (course.to) {
      const unit = lookups.unit(frame.unit);
      const before = boxOf(unit);
      relocate(referee, unit, course.to, 'follow-up');
      if (course.wades) disorder(referee, frame.unit);
      reachOfficers(referee, frame.unit, before);
      for (const afterMove of hooks.afterMove) afterMove(referee, frame.unit);
    } else if (town) garrison(referee, frame.unit, town);
    Object.assign(frame, { distance: 0, town: null, threat: null });
    if (town) frame.mayForm = false;
  },
});

function changeAction<Type extends 'turn' | 'form'>(
  candidates: ActionRules<Type, 'follow-up'>['candidates'],
  isEarned: (action: Action<Type>, frame: FollowUp) => boolean,
): ActionRules<Type, 'follow-up'> {
  return planned({
    candidates,
    plan(lookups, action, frame): Unit | Refusal {
      const { unit: id } = action as Action<'turn' | 'form'>;
      if (id !== frame.unit || !isEarned(action, frame)) {
        return refuse('facing-barred', '§5.3', { unit: id });
      }
      const change = changeFor(lookups, lookups.unit(id), action);
      return isRefusal(change) ? change : changed(lookups, lookups.unit(id), change);
    },
    effect(game, after, referee) {
      game.stack.pop();
      applyChange(referee, after);
    },
  });
}

export const followingUp: FrameRules<'follow-up'> = {
  toAct: (_lookups, { player, distance, town, threat, mayForm }) =>
    distance > 0 || town !== null || threat !== null || mayForm ? [player] : [],
  actions: {
    'follow-up': followUp,
    turn: changeAction<'turn'>(
      (_lookups, _player, { unit, threat }) => (threat === null ? [] : [{ unit, facing: threat }]),
      ({ facing }, { threat }) => facing === threat,
    ),
    form: changeAction<'form'>(
      (lookups, player, { unit, mayForm }) =>
        mayForm ? formsOf(lookups, player, [lookups.unit(unit)]) : [],
      (_action, { mayForm }) => mayForm,
    ),
    pass,
  },
  resolve: leaveFrame,
};
