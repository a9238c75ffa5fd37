import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import type { Menu } from '../../core/engine/menus.js';
import { bandsOf } from '../arithmetic/fire.js';
import { frameIn } from '../contests.js';
import { boxOf, distanceTo } from '../geometry/boxes.js';
import { SLACK, TOUCH } from '../geometry/points.js';
import { allowsMelee } from '../house-rules.js';
import { WAYS, type Way } from '../model/actions.js';
import type { Action, ActionRules, Lookups, Refusal } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { MovePreview } from '../model/previews.js';
import { relocated } from '../model/relocated.js';
import { refuse, shownLength } from '../refusals.js';
import { enemiesTouching, isFrontAgainst, nearestEnemy } from '../table/contact.js';
import {
  chargeCourse,
  distanceToRange,
  MOST_OBLIQUES,
  outflankingObliques,
  withinCharge,
  type Terms,
} from './approach.js';
import { plot, type Course, type Leave } from './course.js';
import { lateMenu } from './late-menu.js';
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

export function checkMobile(lookups: Lookups, unit: Unit): Refusal | null {
  if (isMobile(lookups, unit)) return null;
  if (unit.town !== null) return refuse('in-town', '§4.23', { unit: unit.id });
  return refuse('immobile', '§4.1', { unit: unit.id, formation: unit.formation });
}

/** Says why a course falls short. */
export function shortfall({ id }: Unit, { obstacle, length }: Course): Refusal {
  const reach = shownLength(length);
  if (!obstacle) return refuse('too-far', '§4.1', { piece: id, reach });
  return refuse('blocked', obstacle.rule, { unit: id, by: obstacle.by, reach });
}

export function previewOf(lookups: Lookups, { unit, course }: Journey): MovePreview {
  const { to, length, cost } = course;
  const contact = course.contact ?? enemiesTouching(lookups, relocated(unit, to))[0]?.id ?? null;
  return { kind: 'move', to, distance: length, segments: Math.ceil(cost - 1e-6), contact };
}

function moveAction<Type extends MoveType>(
  candidates: (
    lookups: Lookups,
    player: Player,
    marcher: Marcher,
    frame: GroupMove,
  ) => Menu<Action<MoveType>> | null,
  courseOf: (lookups: Lookups, action: Action<Type>, unit: Unit, leave: Leave) => Course | Refusal,
): ActionRules<Type, 'group-move'> {
  return planned({
    candidates(lookups, player, frame, only) {
      const menus: Menu<Action<MoveType>>[] = [];
      for (const marcher of marchersOf(lookups, frame, only)) {
        const offered =
          isMobile(lookups, marcher.unit) && candidates(lookups, player, marcher, frame);
        if (offered) menus.push(offered);
      }
      return menus;
    },
    plan(lookups, action, frame): Journey | Refusal {
      const marcher = marcherOf(lookups, frame, (action as Action<MoveType>).unit);
      if (isRefusal(marcher)) return marcher;
      const { unit, march } = marcher;
      if (march.left <= 0) return refuse('no-segments', '§4.0', { piece: unit.id });
      const course =
        checkMobile(lookups, unit) ??
        courseOf(lookups, action, unit, leaveOf(lookups, frame, unit, march.left));
      return isRefusal(course) ? course : { unit, course };
    },
    effect(game, { unit, course }, referee, frame) {
      const isSnaking = snakes(referee.before, unit);
      const march = accountOf(frame, unit.id);
      // Every move uses something up, however short it is.
      const left = leftAfter(march, Math.max(course.cost, REMNANT));
      march.left = course.mustHalt ? 0 : isSnaking ? left : Math.floor(left);
      march.origin ??= unit.at;
      march.last = 'move';
      if (course.through.length > 0) {
        march.mayMelee = false;
        frameIn(game.stack, 'move-card')?.mingled.push(unit.id, ...course.through);
      }
      setOff(referee, unit, course);
    },
    preview: previewOf,
  });
}

/** §4.0 The course of a move by measurement, on whatever card. */
export function exactly(
  lookups: Lookups,
  unit: Unit,
  forward: number,
  right: number,
  leave: Leave,
): Course | Refusal {
  const course = plot(lookups, unit, forward, right, leave);
  if (!course.isWhole) return shortfall(unit, course);
  return course.length > SLACK ? course : refuse('no-change', '§4.0', { piece: unit.id });
}

export const move = moveAction<'move'>(
  () => null,
  (lookups, { forward, right = 0 }, unit, leave) => exactly(lookups, unit, forward, right, leave),
);

/** For each way, its share of the allowance ahead, and of that to the right. */
const SHARES: Readonly<Record<Way, readonly [number, number]>> = {
  ahead: [1, 0],
  'oblique-left': [1, -1],
  'oblique-right': [1, 1],
  left: [0, -1],
  right: [0, 1],
  back: [-1, 0],
};

/** §4.0 How far a unit gets one way, in so many of its segments. */
export function advanceOf(
  lookups: Lookups,
  unit: Unit,
  { way, segments = 1 }: Pick<Action<'advance'>, 'way' | 'segments'>,
  leave: Leave,
): Course {
  const { ahead, aside } = allowanceOf(lookups, unit);
  const [forward, right] = SHARES[way];
  const times = segments * ROAD_RATE;
  const { wonEven, mingled, allowance } = leave;
  const unused = Math.ceil(leave.segments) - segments;
  const step = { segments: leave.segments - unused, wonEven, mingled, allowance };
  return plot(lookups, unit, forward * times * ahead, right * times * aside, step);
}

export const advance = moveAction<'advance'>(
  (_lookups, player, { unit: { id: unit }, march }) => {
    const segments = Math.ceil(march.left);
    const actionAt = (place: number): Action<'advance'> => {
      const way = WAYS[place];
      return way
        ? { type: 'advance', player, unit, way }
        : { type: 'advance', player, unit, way: 'ahead', segments };
    };
    return { size: WAYS.length + Number(segments > 1), actionAt };
  },
  (lookups, action, unit, leave) => {
    if ((action.segments ?? 1) > Math.ceil(leave.segments)) {
      return refuse('no-segments', '§4.0', { piece: unit.id });
    }
    const course = advanceOf(lookups, unit, action, leave);
    return course.length > TOUCH ? course : shortfall(unit, course);
  },
);

export const close = moveAction<'close'>(
  (lookups, player, { unit, march }) => {
    const weapon = lookups.weaponOf(unit);
    if (weapon?.firesAs !== 'infantry') return null;
    const bands = bandsOf(weapon, unit);
    return lateMenu(bands.length, () => {
      const enemy = nearestEnemy(lookups, unit);
      if (!enemy) return [];
      const now = distanceTo(boxOf(enemy), unit.at);
      const nearest = now - allowanceOf(lookups, unit).ahead * march.left;
      return bands
        .filter(({ upTo }) => lookups.scaled(upTo) < now && lookups.scaled(upTo) >= nearest)
        .map(({ upTo: range }) => ({
          type: 'close',
          player,
          unit: unit.id,
          target: enemy.id,
          range,
        }));
    });
  },
  (lookups, { player, target, range }, unit, leave) => {
    const enemy = lookups.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§4.0', { target });
    const forward = distanceToRange(unit, enemy, lookups.scaled(range));
    if (forward === null || forward <= TOUCH) {
      return refuse('cannot-close', '§4.0', { unit: unit.id, target });
    }
    return exactly(lookups, unit, forward, 0, leave);
  },
);

/** The charges of a unit that a quick look does not rule out. */
export function chargesOf(
  lookups: Lookups,
  player: Player,
  unit: Unit,
  leave: Leave,
): Menu<Action<'charge'>> | null {
  const isBattery = lookups.profile(unit).arm === 'artillery';
  if (isBattery && lookups.house.mayAttack.length === 0) return null;
  const near = withinCharge(lookups, unit, leave);
  const enemies = isBattery ? near.filter((one) => allowsMelee(lookups, unit, one, false)) : near;
  if (enemies.length === 0) return null;
  return lateMenu(enemies.length * (1 + MOST_OBLIQUES), () => {
    const charges: Action<'charge'>[] = [];
    for (const enemy of enemies) {
      charges.push({ type: 'charge', player, unit: unit.id, target: enemy.id });
      for (const right of outflankingObliques(lookups, unit, enemy, leave)) {
        charges.push({ type: 'charge', player, unit: unit.id, target: enemy.id, right });
      }
    }
    return charges;
  });
}

/** §5.22 The course of a charge, on whatever card. */
export function toContact(
  lookups: Lookups,
  unit: Unit,
  enemy: Unit,
  leave: Leave,
  terms: Terms,
): Course | Refusal {
  const course = chargeCourse(lookups, unit, enemy, leave, terms);
  if (course) return course;
  if (!terms.right && isFrontAgainst(unit, enemy)) {
    return refuse('no-change', '§5.22', { piece: unit.id });
  }
  return refuse('cannot-contact', '§5.22', { unit: unit.id, target: enemy.id });
}

export const charge = moveAction<'charge'>(
  (lookups, player, { unit, march }, frame) =>
    chargesOf(lookups, player, unit, leaveOf(lookups, frame, unit, march.left)),
  (lookups, { player, target, right }, unit, leave) => {
    const enemy = lookups.own(opponentOf(player), target);
    if (!enemy) return refuse('unknown-target', '§5.22', { target });
    return toContact(lookups, unit, enemy, leave, { right });
  },
);
