import type { Point } from '../geometry/points.js';
import type { Unit } from './pieces.js';

/**
 * A copy of a unit, standing elsewhere. The rules try a unit in many places for each move, and V8
 * builds a literal many times faster than it spreads so large an object.
 */
export function relocated(unit: Unit, at: Point): Omit<Unit, 'riversReached'> {
  return {
    id: unit.id,
    player: unit.player,
    command: unit.command,
    type: unit.type,
    weapon: unit.weapon,
    quality: unit.quality,
    combatDie: unit.combatDie,
    defenseDie: unit.defenseDie,
    integrity: unit.integrity,
    fullIntegrity: unit.fullIntegrity,
    at,
    facing: unit.facing,
    width: unit.width,
    depth: unit.depth,
    formation: unit.formation,
    town: unit.town,
    status: unit.status,
    maneuverDisorder: unit.maneuverDisorder,
    fireMarkers: unit.fireMarkers,
    hasFired: unit.hasFired,
    hasFought: unit.hasFought,
    outOfAmmunition: unit.outOfAmmunition,
    charging: unit.charging,
    horses: unit.horses,
  };
}
