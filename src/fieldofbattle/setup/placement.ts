import { placePiece } from '../../core/pieces.js';
import type { Stance } from '../geometry/boxes.js';
import { plain, type Point } from '../geometry/points.js';
import { troopsOf } from '../losses.js';
import type { Lookups, Referee, Refusal } from '../model/game.js';
import type { Formation } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { refuse } from '../refusals.js';
import type { Town } from '../table/board.js';
import { checkRoom, sizeIn } from '../table/footprint.js';

/** The units of a command group that have yet to be put on the table. */
export function waitingIn({ state }: Lookups, command: string): Troops[] {
  return state.offTable.filter((unit) => unit.command === command && unit.fate === 'reserve');
}

/** The formation in which a unit is placed unless another is named. Guns that arrive are limbered. */
export function usualFormation(lookups: Lookups, troops: Troops, isArriving = false): Formation {
  const { formations, standsIn } = lookups.profile(troops);
  const canMove = (formation: Formation) =>
    formation !== 'unlimbered' && !standsIn?.includes(formation);
  return (isArriving ? formations.find(canMove) : undefined) ?? formations[0] ?? 'line';
}

/** Fresh troops, standing so. */
function unitOf(troops: Troops, stance: Stance, formation: Formation): Unit {
  const fresh = Object.assign(troopsOf(troops), {
    at: stance.at,
    facing: stance.facing,
    width: stance.width,
    depth: stance.depth,
    formation,
    town: null,
    status: 'ordered',
    maneuverDisorder: false,
    fireMarkers: 0,
    hasFired: false,
    hasFought: false,
    outOfAmmunition: false,
    charging: false,
    horses: formation === 'dismounted' ? stance.at : null,
  } as const);
  return relocated(fresh, stance.at);
}

/** Some troops as they would stand in the open, if they have the room and the formation for it. */
export function placedUnit(
  lookups: Lookups,
  troops: Troops,
  place: { at: Point; facing: number; formation?: Formation },
): Unit | Refusal {
  const { at, facing, formation = usualFormation(lookups, troops) } = place;
  if (!lookups.profile(troops).formations.includes(formation)) {
    return refuse('formation-barred', '§1.31', { unit: troops.id, formation });
  }
  const unit = unitOf(
    troops,
    { at: plain(at), facing, ...sizeIn(lookups, troops, formation) },
    formation,
  );
  return checkRoom(lookups, '§2.0', unit) ?? unit;
}

export function bringOn({ game, emit }: Referee, unit: Unit): void {
  const { id, player, at, facing, formation } = unit;
  placePiece(game.offTable, id, game.units, () => relocated(unit, at));
  emit?.({ type: 'deployed', player, unit: id, at, facing, formation });
}

/** §4.23 Cavalry hold a town section on foot. */
export function garrisonOf(lookups: Lookups, troops: Troops, town: Town): Unit {
  const isHorse = lookups.profile(troops).formations.includes('dismounted');
  const formation = isHorse ? 'dismounted' : usualFormation(lookups, troops);
  return Object.assign(unitOf(troops, town.stance, formation), { town: town.id });
}
