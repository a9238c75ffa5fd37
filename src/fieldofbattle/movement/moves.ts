import { menu, type Menu } from '../../core/engine/procedures.js';
import { bandsOf } from '../arithmetic/fire.js';
import { pendingOf } from '../contests.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { SLACK, TOUCH } from '../geometry/points.js';
import { WAYS, type Way } from '../model/actions.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { MovePreview } from '../model/previews.js';
import { relocated } from '../model/relocated.js';
import { isRefusal, planned } from '../orders.js';
import { refuse, shownLength } from '../refusals.js';
import { enemiesTouching, isFrontAgainst, nearestEnemy } from '../table/contact.js';
import {
  chargeCourse,
  distanceToRange,
  outflankingObliques,
  withinCharge,
  type Terms,
} from './approach.js';
import { plot, type Course, type Leave } from './course.js';
import {
  accountOf,
  leaveOf,
  leftAfter,
  marcherOf,
  marchersOf,
  REMNANT,
  type GroupMove,
  type Marcher,
} from './marches.js';
import { allowanceOf, isMobile, ROAD_RATE, snakes } from './pace.js';
import { setOff } from './stride.js';

/* The four ways to say where a unit of the group in hand goes. */

type MoveType = 'move' | 'advance' | 'close' | 'charge';

export interface Journey {
  readonly unit: Unit;
  readonly course: Course;
}

export function checkMobile(survey: Survey, unit: Unit): Refusal | null {
  if (isMobile(survey, unit)) return null;
  if (unit.town !== null) return refuse('in-town', '§4.23', { unit: unit.id });
  return refuse('immobile', '§4.1', { unit: unit.id, formation: unit.formation });
}

/** Says why a course falls short. */
function shortfall({ id }: Unit, { obstacle, length }: Course): Refusal {
  const reach = shownLength(length);
  if (!obstacle) return refuse('too-far', '§4.1', { piece: id, reach });
  return refuse('blocked', obstacle.rule, { unit: id, by: obstacle.by, reach });
}

export function previewOf(survey: Survey, { unit, course }: Journey): MovePreview {
  const { to, length, cost } = course;
  const contact = course.contact ?? enemiesTouching(survey, relocated(unit, to))[0]?.id ?? null;
  return { kind: 'move', to, distance: length, segments: Math.ceil(cost - 1e-6), contact };
}

function moveOrder<Type extends MoveType>(
  candidates: (
    survey: Survey,
    player: Player,
    marcher: Marcher,
    frame: GroupMove,
  ) => Menu<Action<Type>> | null,
  courseOf: (survey: Survey, action: Action<Type>, unit: Unit, leave: Leave) => Course | Refusal,
): Order<Type, 'group-move'> {
  return planned<Type, 'group-move', Journey>({
    candidates(survey, player, frame) {
      const menus: Menu<Action<Type>>[] = [];
      for (const marcher of marchersOf(survey, frame)) {
        const offered =
          isMobile(survey, marcher.unit) && candidates(survey, player, marcher, frame);
        if (offered) menus.push(offered);
      }
      return menus;
    },
    plan(survey, action, frame: GroupMove) {
      const marcher = marcherOf(survey, frame, (action as Action<MoveType>).unit);
      if (isRefusal(marcher)) return marcher;
      const { unit, march } = marcher;
      if (march.left <= 0) return refuse('no-segments', '§4.0', { piece: unit.id });
      const course =
        checkMobile(survey, unit) ??
        courseOf(survey, action, unit, leaveOf(survey, frame, unit, march.left));
      return isRefusal(course) ? course : { unit, course };
    },
    carryOut(umpire, _action, { unit, course }, survey, frame) {
      const isSnaking = snakes(survey, unit);
      const march = accountOf(frame, unit.id);
      // Every move uses something up, however short it is.
      const left = leftAfter(march, Math.max(course.cost, REMNANT));
      march.left = course.mustHalt ? 0 : isSnaking ? left : Math.floor(left);
      march.origin ??= unit.at;
      march.last = 'move';
      if (course.through.length > 0) {
        march.mayMelee = false;
        pendingOf(umpire.game.stack, 'move-card')?.mingled.push(unit.id, ...course.through);
      }
      setOff(umpire, unit, course);
    },
    preview: previewOf,
  });
}

/** §4.0 The course of a move by measurement, on whatever card. */
export function exactly(
  survey: Survey,
  unit: Unit,
  forward: number,
  right: number,
  leave: Leave,
): Course | Refusal {
  const course = plot(survey, unit, forward, right, leave);
  if (!course.isWhole) return shortfall(unit, course);
  return course.length > SLACK ? course : refuse('no-change', '§4.0', { piece: unit.id });
}

export const move = moveOrder<'move'>(
  () => null,
  (survey, { forward, right = 0 }, unit, leave) => exactly(survey, unit, forward, right, leave),
);

/** For each way, its share of the allowance ahead, and of that to the right. */
export const SHARES: Readonly<Record<Way, readonly [number, number]>> = {
  ahead: [1, 0],
  'oblique-left': [1, -1],
  'oblique-right': [1, 1],
  left: [0, -1],
  right: [0, 1],
  back: [-1, 0],
};

const STEPS = WAYS.map((way) => ({ way }));
const STEPS_BY_SEGMENTS = [2, 3].map((segments) => [...STEPS, { way: 'ahead', segments } as const]);

export const advance = moveOrder<'advance'>(
  (_survey, player, { unit, march }) =>
    menu(STEPS_BY_SEGMENTS[Math.ceil(march.left) - 2] ?? STEPS, (step) => ({
      type: 'advance',
      player,
      unit: unit.id,
      ...step,
    })),
  (survey, { way, segments = 1 }, unit, leave) => {
    const unused = Math.ceil(leave.segments) - segments;
    if (unused < 0) return refuse('no-segments', '§4.0', { piece: unit.id });
    const { ahead, aside } = allowanceOf(survey, unit);
    const [forward, right] = SHARES[way].map((share) => share * segments * ROAD_RATE) as [
      number,
      number,
    ];
    const course = plot(survey, unit, forward * ahead, right * aside, {
      ...leave,
      segments: leave.segments - unused,
    });
    return course.length > TOUCH ? course : shortfall(unit, course);
  },
);

export const close = moveOrder<'close'>(
  (survey, player, { unit, march }) => {
    const weapon = survey.weaponOf(unit);
    const enemy = weapon?.firesAs === 'infantry' && nearestEnemy(survey, unit);
    if (!weapon || !enemy) return null;
    const now = distanceTo(boxOf(enemy), unit.at);
    const nearest = now - allowanceOf(survey, unit).ahead * march.left;
    const bands = bandsOf(weapon, unit).filter(
      ({ upTo }) => survey.scaled(upTo) < now && survey.scaled(upTo) >= nearest,
    );
    return menu(bands, ({ upTo }) => ({
      type: 'close',
      player,
      unit: unit.id,
      target: enemy.id,
      range: upTo,
    }));
  },
  (survey, { player, target, range }, unit, leave) => {
    const enemy = survey.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§4.0', { target });
    const forward = distanceToRange(unit, enemy, survey.scaled(range));
    if (forward === null || forward <= TOUCH) {
      return refuse('cannot-close', '§4.0', { unit: unit.id, target });
    }
    return exactly(survey, unit, forward, 0, leave);
  },
);

/** The charges of a unit that a quick look does not rule out. */
export function chargesOf(
  survey: Survey,
  player: Player,
  unit: Unit,
  leave: Leave,
): Menu<Action<'charge'>> | null {
  if (survey.profile(unit).arm === 'artillery') return null;
  const ways = withinCharge(survey, unit, leave).flatMap((enemy) => [
    { target: enemy.id },
    ...outflankingObliques(survey, unit, enemy, leave).map((right) => ({
      target: enemy.id,
      right,
    })),
  ]);
  if (ways.length === 0) return null;
  return menu(ways, (way) => ({ type: 'charge', player, unit: unit.id, ...way }));
}

/** §5.22 The course of a charge, on whatever card. */
export function toContact(
  survey: Survey,
  unit: Unit,
  enemy: Unit,
  leave: Leave,
  terms: Terms,
): Course | Refusal {
  const course = chargeCourse(survey, unit, enemy, leave, terms);
  if (course) return course;
  if (!terms.right && isFrontAgainst(unit, enemy)) {
    return refuse('no-change', '§5.22', { piece: unit.id });
  }
  return refuse('cannot-contact', '§5.22', { unit: unit.id, target: enemy.id });
}

export const charge = moveOrder<'charge'>(
  (survey, player, { unit, march }, frame) =>
    chargesOf(survey, player, unit, leaveOf(survey, frame, unit, march.left)),
  (survey, { player, target, right }, unit, leave) => {
    const enemy = survey.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§5.22', { target });
    return toContact(survey, unit, enemy, leave, { right });
  },
);
