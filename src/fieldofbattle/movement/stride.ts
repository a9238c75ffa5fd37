import { topFrame } from '../../core/engine/moment.js';
import { frameIn } from '../contests.js';
import { directionTo, distance, SLACK, type Point } from '../geometry/points.js';
import { offerOpportunity } from '../interruptions.js';
import { officersMet } from '../leadership/riding-down.js';
import { breakSquare, disorder, isOnTable } from '../losses.js';
import type { FrameRules, GameDraft, Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { enemiesTouching } from '../table/contact.js';
import { landing, type Course } from './course.js';
import { meetEnemies } from './encounters.js';
import {
  breakFence,
  getsWet,
  goOn,
  isStride,
  rideDownAll,
  standing,
  tableAfter,
  type Stride,
} from './progress.js';

/** Declares a unit's move, or its part in that of a square. */
export function declareStride(
  game: GameDraft,
  { id: unit, player, at: from }: Unit,
  { to, wades, gaps }: Pick<Course, 'to' | 'wades' | 'gaps'>,
  rash = false,
): void {
  game.stack.push({
    kind: 'stride',
    player,
    unit,
    from,
    to,
    travelled: 0,
    wades,
    gaps: [...gaps],
    rash,
  });
}

/** Sets a unit off on a course, at which the enemy may fire first. */
export function setOff(referee: Referee, unit: Unit, course: Course, rash = false): void {
  breakSquare(referee, unit.id);
  declareStride(referee.game, unit, course, rash);
  offerOpportunity(referee.game, unit);
}

/** A stride with its end, and the enemy officers that it meets on the way there. */
interface Leg {
  readonly stride: Stride;
  readonly to: Point;
  readonly isThere: boolean;
  readonly isWet: boolean;
  /** Whether it ends against an enemy. */
  readonly meets: boolean;
  readonly officers: readonly string[];
}

function legOf(lookups: Lookups, stride: Stride, unit: Unit, to: Point): Leg {
  const isThere = stride.travelled > 0 && distance(unit.at, to) === 0;
  const isWet = getsWet(lookups, unit, stride.from, to);
  const meets = enemiesTouching(lookups, relocated(unit, to)).length > 0;
  return { stride, to, isThere, isWet, meets, officers: officersMet(lookups, unit, to) };
}

/** What is left of a move. Fire at a point on the way can drive another unit across it. */
function legsOf(lookups: Lookups, last: Stride): Leg[] {
  const { stack } = lookups.state;
  if (stack[stack.length - 2]?.kind !== 'stride') {
    const unit = lookups.unit(last.unit);
    const to = landing(lookups, unit, directionTo(unit.at, last.to), distance(unit.at, last.to));
    return [legOf(lookups, last, unit, to)];
  }
  let after = distance(last.from, last.to);
  while (after > last.travelled && !tableAfter(lookups, after)) after -= SLACK / 2;
  return stack.filter(isStride).map((side) => {
    const unit = lookups.unit(side.unit);
    return legOf(lookups, side, unit, standing(unit, side, Math.max(after, last.travelled)).at);
  });
}

function noteWading({ stack }: GameDraft, id: string): void {
  const cards = frameIn(stack, 'cards');
  if (cards && !cards.waded?.includes(id)) cards.waded = [...(cards.waded ?? []), id];
}

/** A move that has outlasted the enemy's fire comes to its end. The sides of a square arrive together. */
export const stride: FrameRules<'stride'> = {
  resolve(game, referee) {
    const lookups = referee.before;
    const { hooks } = lookups;
    const legs = legsOf(lookups, topFrame(lookups.state) as Stride);
    for (const { stride, to, isThere, isWet } of legs) {
      game.stack.pop();
      if (!isThere) goOn(referee, stride, to);
      if (isWet) noteWading(game, stride.unit);
      if (stride.wades) disorder(referee, stride.unit);
      for (const gap of stride.gaps) breakFence(referee, gap);
    }
    for (const { stride, meets } of legs) if (meets) meetEnemies(referee, stride.unit, stride.rash);
    rideDownAll(referee, legs);
    for (const afterMove of hooks.afterMove) {
      for (const { stride } of legs) {
        if (isOnTable(game, stride.unit)) afterMove(referee, stride.unit);
      }
    }
  },
};
