import { angleBetween, bearingTo, directionOf, turned } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { along, TOUCH, type Point } from '../geometry/points.js';
import { crossingOf } from '../geometry/polygons.js';
import { joined, passageOf, passagesOf, roomOn, type Slide } from '../geometry/sweeps.js';
import { makeWay } from '../leadership/officer-places.js';
import { breakSquare, disorder, halt, unitIn } from '../losses.js';
import type { MoveCause } from '../model/events.js';
import type { Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { neighboursOf, townNamed, type River, type Town } from '../table/board.js';
import { fits, sizeIn } from '../table/footprint.js';
import { isInStreet, riversWaded } from '../table/obstacles.js';
import { landing, shortOf } from './course.js';
import { crossingFor, waterOf } from './hindrances.js';
import { garrison, isVacant, placed } from './towns.js';

/** A retreat is straight to the rear if that is within so many degrees of away from the enemy. */
const REARWARD = 60;

/** §4.51 The bearing on which a unit gives way to a blow that travels on the bearing `away`. */
export function retreatBearing(unit: Unit, away: number): number {
  const rear = turned(unit.facing, 180);
  return unit.town === null && angleBetween(rear, away) <= REARWARD ? rear : away;
}

/** §4.5 What lies in the way of a unit that is driven back. It may pass the `crowds`, but not stop in one. */
export function pathOf(lookups: Lookups, unit: Unit, slide: Slide, towns = lookups.board.towns) {
  const sections = towns.map(({ box }) => box);
  const crowds = passagesOf(slide, sections);
  // §5.13 Neither fire nor an attack could reach a unit that was left in impassable woods.
  for (const area of lookups.board.areas) {
    if (area.kind !== 'woods' || area.class < 4) continue;
    const endless = { box: slide.box, direction: slide.direction, length: Infinity };
    crowds.push(...crossingOf(endless, area.polygon).inside);
  }
  let enemy = Infinity;
  for (const { unit: other, box } of lookups.bodies) {
    const span = other.id === unit.id ? null : passageOf(slide, box);
    if (span && other.player === unit.player) crowds.push(span);
    else if (span) enemy = Math.min(enemy, span.from);
  }
  const banks: { at: number; river: River }[] = [];
  for (const river of lookups.board.rivers.filter((one) => one.class > 1)) {
    for (const span of passagesOf(slide, river.strips)) {
      if (crossingFor(lookups, slide, river, span)) continue;
      // A unit that is in a river can wade out, but one on a bridge over Class IV has nowhere to go.
      const isAhead = span.from >= -TOUCH;
      const bank = isAhead ? span : river.class === 4 && waterOf(slide, river, span);
      if (bank) banks.push({ at: Math.max(0, bank.from), river });
    }
  }
  banks.sort((a, b) => a.at - b.at);
  return { crowds: joined(crowds), enemy, banks, edge: roomOn(slide, lookups.rules.table) };
}

/** Stands a unit somewhere else, out of any town, and reports it as a move. */
export function relocate(referee: Referee, unit: Unit, to: Point, cause: MoveCause): void {
  const draft = unitIn(referee.game, unit.id);
  referee.emit?.({ type: 'moved', player: unit.player, unit: unit.id, from: draft.at, to, cause });
  const { facing, width, depth } = unit;
  Object.assign(draft, { at: to, facing, width, depth, town: null });
  if (cause !== 'follow-up') makeWay(referee);
}

/** A garrison as it would stand just outside a town section, on a bearing from its centre. */
export function outside(
  lookups: Lookups,
  unit: Unit,
  town: Town,
  bearing: number,
  facing: number,
): Unit {
  const { formation } = unit;
  const { depth } = sizeIn(lookups, unit, formation);
  const { at: front } = town.stance;
  const centre = along(front, { x: town.box.x - front.x, y: town.box.y - front.y }, 1);
  const inside = placed(lookups, unit, {
    at: along(centre, directionOf(facing), depth / 2),
    facing,
    formation,
  });
  const direction = directionOf(bearing);
  const span = passageOf({ box: boxOf(inside), direction, length: Infinity }, town.box);
  return relocated(inside, along(inside.at, direction, span?.to ?? 0));
}

/** The town sections next to one that lie on a bearing from it, the most direct first. */
export function sectionsBehind(lookups: Lookups, town: Town, bearing: number): Town[] {
  const offCourse = (other: Town) => angleBetween(bearingTo(town.box, other.box), bearing);
  return neighboursOf(lookups.board, town)
    .filter((other) => offCourse(other) <= REARWARD)
    .sort((a, b) => offCourse(a) - offCourse(b));
}

function retire(
  referee: Referee,
  lookups: Lookups,
  unit: Unit,
  bearing: number,
  inches: number,
  cause: MoveCause,
) {
  const direction = directionOf(bearing);
  const slide = { box: boxOf(unit), direction, length: lookups.scaled(inches) };
  // §4.23 A unit that is in the streets already falls back along them. No other is left there.
  const staysInStreet = isInStreet(lookups, lookups.unit(unit.id));
  const towns = staysInStreet ? [] : lookups.board.towns;
  const { crowds, enemy, banks, edge } = pathOf(lookups, unit, slide, towns);
  const length = shortOf(crowds, Math.min(slide.length, enemy, edge, banks[0]?.at ?? Infinity));
  const to = landing(lookups, unit, direction, length);
  const after = relocated(unit, to);
  if (fits(lookups, after) && (staysInStreet || !isInStreet(lookups, after))) {
    relocate(referee, unit, to, cause);
  }
}

/** §4.51 Moves a unit away from the enemy, without turning it and without disordering it. */
export function giveGround(
  referee: Referee,
  id: string,
  away: number,
  inches: number,
  cause: MoveCause,
  isDirect = cause === 'evasion',
): void {
  halt(referee.game, id);
  breakSquare(referee, id);
  const lookups = referee.lookups();
  const unit = lookups.unit(id);
  if (lookups.has(unit, 'gunboat')) return;
  // §3.2, §7.2 An evasion or a failure of resolve goes directly away, whichever way the unit faces.
  const bearing = isDirect ? away : retreatBearing(unit, away);
  const town = townNamed(lookups.board, unit.town);
  if (!town) return retire(referee, lookups, unit, bearing, inches, cause);

  const sections = sectionsBehind(lookups, town, bearing);
  const refuge = sections.find((section) => isVacant(lookups, section, unit));
  if (refuge) return garrison(referee, id, refuge);
  if (sections.length > 0) return;
  const emerged = outside(lookups, unit, town, bearing, turned(bearing, 180));
  if (riversWaded(lookups, boxOf(emerged)).some((river) => river.class > 1)) return;
  retire(referee, lookups, emerged, bearing, inches, cause);
}

/** §4.51 */
export function fallBack(referee: Referee, id: string, away: number, inches: number): void {
  disorder(referee, id);
  giveGround(referee, id, away, inches, 'fall-back');
}
