import type { Draft } from 'immer';
import { copyJson } from '../../core/json.js';
import type { Point } from '../geometry/points.js';
import type { Unit } from './pieces.js';
import type { Battlefield } from './state.js';

/**
 * A copy of a unit, standing elsewhere. The rules try a unit in many places for each move. V8 builds
 * a literal many times faster than it spreads, and reads units fastest if all come from one literal.
 */
export function relocated(unit: Unit, at: Point): Draft<Unit> {
  const copy: Draft<Unit> = {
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
  if (unit.riversReached) copy.riversReached = [...unit.riversReached];
  return copy;
}

export const copyOf = (unit: Unit): Unit => relocated(unit, { x: unit.at.x, y: unit.at.y });

/** A copy of a game, for a fork or a rehearsal to write to. */
export function copyGame<State extends Battlefield>(state: State): State {
  const { rules, units } = state;
  const rest: State = { ...state, rules: null, units: null };
  return { ...copyJson(rest), rules, units: units.map(copyOf) };
}
