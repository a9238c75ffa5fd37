import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import { menu } from '../../core/engine/menus.js';
import { isOnTheMarch } from '../arithmetic/fighters.js';
import { angleBetween, directionOf, turned } from '../geometry/bearings.js';
import { aheadOf, boxOf, touches } from '../geometry/boxes.js';
import { along, middleOf, SLACK } from '../geometry/points.js';
import { checkCardTurned } from '../interruptions.js';
import type { ActionRules, Lookups, Refusal } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse, shownLength } from '../refusals.js';
import { plot } from './course.js';
import { checkSegment, marcherOf, spendSegment } from './marches.js';
import { checkMobile } from './moves.js';
import { declareStride } from './stride.js';

/* §10.0 The multiple-unit squares of the colonial wars. */

const SQUARE_MOVE = 2;
const SIDES = [0, 90, 180, 270];

/** By how many degrees a side may be out of true. */
const ROUGHLY = 20;

/** Whether a unit is of a kind, and in a state, to become a side of a square. */
export function mayJoin(lookups: Lookups, unit: Unit): boolean {
  // §7.2 A square would halt an uncontrolled charge, which only contact or a rally does.
  if (unit.charging) return false;
  if (unit.town !== null || unit.status === 'routed' || lookups.has(unit, 'gunboat')) return false;
  return !lookups.isMounted(unit) && !isOnTheMarch(unit) && !lookups.squareOf(unit);
}

/** Where a unit of some size would stand as the next side of a square, round a unit's right corner. */
export function nextSide(
  unit: Unit,
  { width, depth }: Pick<Unit, 'width' | 'depth'>,
): Pick<Unit, 'at' | 'facing'> {
  const facing = turned(unit.facing, 90);
  const behind = along(unit.at, directionOf(unit.facing), -unit.depth - width / 2);
  return { at: along(behind, directionOf(facing), unit.width / 2 + depth), facing };
}

/** The ids of the closed ring of units, all facing outward, that a unit could form a square with. */
export function ringThrough(lookups: Lookups, start: Unit): string[] | null {
  if (!lookups.rules.sides[start.player].imperial || !mayJoin(lookups, start)) return null;
  const neighbours = (unit: Unit, among: readonly Unit[]) =>
    among.filter((other) => other !== unit && touches(boxOf(unit), boxOf(other)));
  let ring = lookups.unitsOf(start.player).filter((unit) => mayJoin(lookups, unit));
  // A unit with a loose end is in no ring, and may leave another with one.
  for (let count = Infinity; ring.length < count;) {
    count = ring.length;
    ring = ring.filter((unit, _index, all) => neighbours(unit, all).length >= 2);
  }
  const linked = ring.filter(({ id }) => id === start.id);
  for (const unit of linked) {
    linked.push(...neighbours(unit, ring).filter((one) => !linked.includes(one)));
  }

  const centre = middleOf(linked.map(({ at }) => at));
  const faces = (unit: Unit, side: number) =>
    angleBetween(unit.facing, turned(start.facing, side)) <= ROUGHLY;
  const isSquare =
    SIDES.every((side) => linked.some((unit) => faces(unit, side))) &&
    linked.every(
      (unit) => SIDES.some((side) => faces(unit, side)) && aheadOf(boxOf(unit), centre) < 0,
    );
  return isSquare ? ring.filter((unit) => linked.includes(unit)).map(({ id }) => id) : null;
}

/** Units that stand in a square may be declared one at any time in their side's play. */
export const formSquare: ActionRules<'form-square'> = planned({
  candidates(lookups, player, _frame, only) {
    if (!lookups.rules.sides[player].imperial) return [];
    const heads = lookups
      .unitsOf(player, only)
      .filter((unit) => ringThrough(lookups, unit)?.[0] === unit.id);
    return [menu(heads, ({ id }) => ({ type: 'form-square', player, unit: id }))];
  },
  plan(lookups, { player, unit: id }, frame): string[] | Refusal {
    const unit = lookups.own(player, id);
    const ring = unit && ringThrough(lookups, unit);
    return checkCardTurned(frame) ?? ring ?? refuse('not-a-square', '§10.0', { unit: id });
  },
  effect(game, units, { emit }) {
    game.squares.push([...units]);
    emit?.({ type: 'square-formed', units });
  },
});

/** The move of a square. Its `pace` is how far a segment would take it over open ground. */
interface Step {
  /** The side that the action names. */
  readonly head: string;
  readonly units: readonly Unit[];
  readonly pace: number;
  readonly length: number;
  readonly bearing: number;
  readonly wonEven: boolean;
}

/** The course of one side of a square, for one segment. */
function courseOf(lookups: Lookups, unit: Unit, { units, pace, length, bearing, wonEven }: Step) {
  const { x, y } = directionOf(turned(bearing, -unit.facing));
  // Each allowance holds on its own, so they are cut to give the same pace on any bearing.
  const [ahead, aside] = [Math.abs(y) * pace, Math.abs(x) * pace];
  return plot(lookups, unit, -y * length, x * length, {
    segments: 1,
    wonEven,
    mingled: null,
    allowance: { ahead, back: ahead, aside },
    company: units.map(({ id }) => id),
  });
}

/** A square that is all foot, and all of the group in hand, moves 2 inches a segment in any direction. */
export const moveSquare: ActionRules<'move-square', 'group-move'> = planned({
  candidates: (lookups, player, { command }) =>
    lookups.state.squares
      .map(([head = '']) => lookups.unit(head))
      .filter((head) => head.command === command)
      .map(({ id: unit, facing }) =>
        menu(SIDES, (side) => ({
          type: 'move-square',
          player,
          unit,
          bearing: turned(facing, side),
        })),
      ),
  plan(lookups, { unit: id, bearing, distance }, frame): Step | Refusal {
    const company = lookups.squareOf({ id });
    const units = company?.map((member) => lookups.unit(member)) ?? [];
    if (!company || units.some((unit) => lookups.profile(unit).arm === 'artillery')) {
      return refuse('not-a-square', '§10.0', { unit: id });
    }
    const isShaken = units.some(({ status }) => status !== 'ordered');
    const pace = lookups.scaled(SQUARE_MOVE) * frame.pace * (isShaken ? 0.5 : 1);
    const step = { head: id, units, pace, length: pace, bearing, wonEven: frame.wonEven };
    let reach = pace;
    for (const unit of units) {
      const marcher = marcherOf(lookups, frame, unit.id);
      if (isRefusal(marcher)) return marcher;
      const error = checkSegment(marcher.march) ?? checkMobile(lookups, unit);
      if (error) return error;
      const { isWhole, length, obstacle } = courseOf(lookups, unit, step);
      // It stops short of all that is in its way, so that rounding cannot press one side into it.
      if (obstacle) reach = Math.min(reach, length - SLACK / 2);
      else if (!isWhole) reach = Math.min(reach, length);
    }
    const length = distance ?? reach;
    if (length > reach || length <= SLACK) {
      return refuse('too-far', '§10.0', { piece: id, reach: shownLength(Math.max(0, reach)) });
    }
    return { ...step, length };
  },
  effect(game, step, { before }, frame) {
    const { player } = frame;
    const { head: unit, units, bearing, length } = step;
    const courses = units.map((side) => ({ side, course: courseOf(before, side, step) }));
    for (const { side, course } of courses) {
      spendSegment(frame, side.id, 'move').origin ??= side.at;
      // One offset for all keeps the sides in step, however each course was rounded.
      declareStride(game, side, { ...course, to: along(side.at, directionOf(bearing), length) });
    }
    const sides = units.map(({ id }) => id);
    game.stack.push({ kind: 'opportunity', player: opponentOf(player), unit, sides, firers: null });
  },
});
