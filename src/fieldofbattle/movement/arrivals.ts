import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { directionOf, turned } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { along, distance, TOUCH, type Point } from '../geometry/points.js';
import { roomOn } from '../geometry/sweeps.js';
import { officerIn } from '../losses.js';
import type { Survey, Umpire } from '../model/game.js';
import { BEARINGS, type Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';
import { isRefusal, planned } from '../orders.js';
import { refuse } from '../refusals.js';
import { bringOn, placedUnit, usualFormation, waitingIn } from '../setup/placement.js';
import { enemiesTouching } from '../table/contact.js';
import { sizeIn } from '../table/footprint.js';
import { offerOpportunity } from '../fire/opportunity.js';
import { checkSegment, spendSegment } from './marches.js';

/** A group comes on within this many inches of the point that was named for it. */
const ENTRY_REACH = 18;

/** The places along the edge that are listed, in inches from that point. */
const SLOTS = [0, -6.5, 6.5, -13, 13];

/** The bearing of the table edge that a point is on, or `undefined` if it is on none. */
export function edgeAt({ x, y }: Point, { width, depth }: { width: number; depth: number }) {
  if (x < 0 || y < 0 || x > width || y > depth) return undefined;
  if (y === 0 || y === depth) return y === 0 ? BEARINGS.north : BEARINGS.south;
  if (x === 0 || x === width) return x === 0 ? BEARINGS.west : BEARINGS.east;
  return undefined;
}

/** A group reaches the table's edge, and its officer comes on. */
export function arrive({ game, emit }: Umpire, command: string): void {
  const officer = officerIn(game, command);
  const arrival = required(officer.arrival);
  const at = required(arrival.at);
  arrival.arrived = true;
  officer.at = { x: at.x, y: at.y };
  emit?.({ type: 'arrived', command, at });
}

export const isAway = ({ arrival }: Officer): boolean => arrival !== null && !arrival.arrived;

/** §1.5 Counts a Move card for the flank marches that are timed by them. */
export function countMoveCard(umpire: Umpire, player: Player): void {
  for (const officer of umpire.survey().state.officers) {
    if (officer.player !== player || !isAway(officer) || officer.arrival?.by !== 'move-cards') {
      continue;
    }
    const arrival = required(officerIn(umpire.game, officer.id).arrival);
    if (++arrival.progress >= (arrival.needs ?? 0)) arrive(umpire, officer.id);
  }
}

/** §11.61 Spends segments on the march to the table, and gives those that are left over. */
export function marchOn(umpire: Umpire, command: string, segments: number): number {
  const arrival = required(officerIn(umpire.game, command).arrival);
  const spare = arrival.progress + segments - (arrival.needs ?? 0);
  arrival.progress = Math.min(arrival.progress + segments, arrival.needs ?? 0);
  if (spare >= 0) arrive(umpire, command);
  return Math.max(0, spare);
}

function entryOf(survey: Survey, command: string): { at: Point; outward: number } | null {
  const { arrival } = survey.officer(command);
  const outward =
    arrival?.arrived && arrival.at ? edgeAt(arrival.at, survey.rules.table) : undefined;
  return arrival?.at && outward !== undefined ? { at: arrival.at, outward } : null;
}

/** One segment brings a unit on, touching the edge near the point where its group arrives. */
export const comeOn = planned<'deploy', 'group-move', Unit>({
  candidates(survey, player, { command }) {
    const entry = entryOf(survey, command);
    if (!entry) return [];
    const facing = turned(entry.outward, 180);
    return waitingIn(survey, command).map((troops) => {
      const formation = usualFormation(survey, troops, true);
      const front = along(entry.at, directionOf(facing), sizeIn(survey, troops, formation).depth);
      return menu(SLOTS, (slot) => {
        const at = along(front, directionOf(turned(facing, 90)), survey.scaled(slot));
        return { type: 'deploy', player, unit: troops.id, at, facing, formation };
      });
    });
  },
  plan(survey, action, frame) {
    const entry = entryOf(survey, frame.command);
    const troops = waitingIn(survey, frame.command).find(({ id }) => id === action.unit);
    const march = frame.marches.find(({ unit }) => unit === action.unit);
    if (!entry || !troops || !march) return refuse('unknown-unit', '§1.5', { unit: action.unit });
    const { formation = usualFormation(survey, troops, true) } = action;
    const unit = checkSegment(march) ?? placedUnit(survey, troops, { ...action, formation });
    if (isRefusal(unit)) return unit;
    const slide = { box: boxOf(unit), direction: directionOf(entry.outward), length: 0 };
    const isAtEdge = roomOn(slide, survey.rules.table) <= TOUCH;
    if (!isAtEdge || distance(entry.at, unit.at) > survey.scaled(ENTRY_REACH)) {
      return refuse('outside-zone', '§1.5', { piece: unit.id });
    }
    return enemiesTouching(survey, unit).length > 0
      ? refuse('near-enemy', '§1.5', { unit: unit.id })
      : unit;
  },
  carryOut(umpire, _action, unit, _survey, frame) {
    spendSegment(frame, unit.id, 'move').origin = unit.at;
    bringOn(umpire, unit);
    offerOpportunity(umpire.game, unit);
  },
});
