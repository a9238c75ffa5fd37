import { isRefusal } from '../../core/engine/admission.js';
import { planned } from '../../core/engine/frames.js';
import { menu } from '../../core/engine/menus.js';
import { directionOf, turned } from '../geometry/bearings.js';
import { boxOf, reachOf } from '../geometry/boxes.js';
import { along, distance, TOUCH, type Point } from '../geometry/points.js';
import { roomOn } from '../geometry/sweeps.js';
import { moveCostOf } from '../house-rules.js';
import { offerOpportunity } from '../interruptions.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { disorder } from '../losses.js';
import type { ActionRules, Lookups, Refusal } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { refuse } from '../refusals.js';
import { bringOn, placedUnit, usualFormation, waitingIn } from '../setup/placement.js';
import { enemiesTouching } from '../table/contact.js';
import { sizeIn } from '../table/footprint.js';
import { edgeAt } from './arrivals.js';
import { plot, type Course } from './course.js';
import { accountOf, checkSegment, type GroupMove } from './marches.js';
import { shortfall } from './moves.js';
import { allowanceOf, isMobile } from './pace.js';
import { breakFence } from './progress.js';

/* §1.5 The units of a group that has reached the table move on to it, one by one. */

/** A group comes on within this many inches of the point that was named for it. */
const ENTRY_REACH = 18;

/** The places along the edge that are listed, in inches from that point. */
const SLOTS = [0, -6.5, 6.5, -13, 13];

interface Entry {
  readonly at: Point;
  readonly outward: number;
}

function entryOf(lookups: Lookups, command: string): Entry | null {
  const { arrival } = lookups.officer(command);
  const outward =
    arrival?.arrived && arrival.at ? edgeAt(arrival.at, lookups.rules.table) : undefined;
  return arrival?.at && outward !== undefined ? { at: arrival.at, outward } : null;
}

/** §4.1 A unit comes on as it has marched: guns limbered, cavalry in the saddle, and none in square. */
function checkMarching(lookups: Lookups, unit: Unit): Refusal | null {
  const { id, formation } = unit;
  if (formation === usualFormation(lookups, unit, true)) return null;
  if (formation === 'dismounted') {
    return refuse('formation-barred', '§4.0', { unit: id, formation });
  }
  return isMobile(lookups, unit) ? null : refuse('immobile', '§4.1', { unit: id, formation });
}

function checkPlace(lookups: Lookups, unit: Unit, { at, outward }: Entry): Refusal | null {
  const slide = { box: boxOf(unit), direction: directionOf(outward), length: 0 };
  const isAtEdge = roomOn(slide, lookups.rules.table) <= TOUCH;
  if (!isAtEdge || distance(at, unit.at) > lookups.scaled(ENTRY_REACH)) {
    return refuse('outside-zone', '§1.5', { piece: unit.id });
  }
  return enemiesTouching(lookups, unit).length > 0
    ? refuse('near-enemy', '§1.5', { unit: unit.id })
    : null;
}

interface Entrance extends Pick<Course, 'cost' | 'wades' | 'gaps'> {
  readonly unit: Unit;
  /** The unit as it stood off the table. */
  readonly beyond: Unit;
}

/** The move that brings a unit straight in from beyond the edge, over whatever lies there. */
function entranceOf(
  lookups: Lookups,
  unit: Unit,
  { outward }: Entry,
  { wonEven, pace }: GroupMove,
  segments: number,
): Entrance | Refusal {
  const out = directionOf(outward);
  const length = 2 * reachOf(boxOf(unit), out.x, out.y);
  const beyond = relocated(unit, along(unit.at, out, length));
  if (lookups.has(unit, 'gunboat')) return { unit, beyond, cost: 1, wades: false, gaps: [] };
  const { x, y } = directionOf(turned(outward, 180 - unit.facing));
  // Each allowance holds on its own, so they are cut to give the same speed however the unit faces.
  const speed = allowanceOf(lookups, unit).ahead * pace;
  const [ahead, aside] = [Math.abs(y) * speed, Math.abs(x) * speed];
  const allowance = { ahead, back: ahead, aside };
  const leave = { segments, wonEven, mingled: null, allowance };
  const course = plot(lookups, beyond, -y * length, x * length, leave);
  return course.isWhole ? { ...course, unit, beyond } : shortfall(unit, course);
}

/** A unit ends touching the edge near the point where its group arrives, for a segment or more. */
export const comeOn: ActionRules<'deploy', 'group-move'> = planned({
  candidates(lookups, player, { command }) {
    const entry = entryOf(lookups, command);
    if (!entry) return [];
    const inward = turned(entry.outward, 180);
    return waitingIn(lookups, command).map((troops) => {
      const formation = usualFormation(lookups, troops, true);
      const { width, depth } = sizeIn(lookups, troops, formation);
      const standing = { at: entry.at, facing: inward, formation, town: null };
      const cost = moveCostOf(lookups, { ...troops, ...standing, status: 'ordered' });
      // A column that is longer than its move comes on along the edge.
      const isLong = depth > lookups.scaled(lookups.profile(troops).move) / cost && width < depth;
      const facing = isLong ? turned(inward, 90) : inward;
      const front = along(entry.at, directionOf(inward), isLong ? width / 2 : depth);
      return menu(SLOTS, (slot) => {
        const at = along(front, directionOf(turned(inward, 90)), lookups.scaled(slot));
        return { type: 'deploy', player, unit: troops.id, at, facing, formation };
      });
    });
  },
  plan(lookups, action, frame): Entrance | Refusal {
    const entry = entryOf(lookups, frame.command);
    const troops = waitingIn(lookups, frame.command).find(({ id }) => id === action.unit);
    const march = frame.marches.find(({ unit }) => unit === action.unit);
    if (!entry || !troops || !march) return refuse('unknown-unit', '§1.5', { unit: action.unit });
    const { formation = usualFormation(lookups, troops, true) } = action;
    const unit = checkSegment(march) ?? placedUnit(lookups, troops, { ...action, formation });
    if (isRefusal(unit)) return unit;
    return (
      checkMarching(lookups, unit) ??
      checkPlace(lookups, unit, entry) ??
      entranceOf(lookups, unit, entry, frame, march.left)
    );
  },
  effect(game, { unit, beyond, cost, wades, gaps }, referee, frame) {
    const march = accountOf(frame, unit.id);
    march.left -= Math.max(1, Math.ceil(cost - 1e-6));
    march.origin = unit.at;
    march.last = 'move';
    bringOn(referee, unit);
    if (wades) disorder(referee, unit.id);
    for (const gap of gaps) breakFence(referee, gap);
    reachOfficers(referee, unit.id, boxOf(beyond));
    offerOpportunity(game, unit);
  },
});
