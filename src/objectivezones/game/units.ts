import type { Draft } from 'immer';
import { pieceById } from '../../core/pieces.js';
import type { Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import type { LossCause, ObjectiveZonesEvent } from '../model/play.js';

type MoveCause = Extract<ObjectiveZonesEvent, { type: 'moved' }>['cause'];

export function station(unit: Draft<Unit>, place: Unit['place'], zone: string | null): void {
  unit.place = place;
  unit.zone = zone;
  unit.sector = null;
  unit.charging = null;
}

/** Takes castings from a unit, and the unit from the game with its last. */
export function loseCastings(
  { game, emit }: Referee,
  id: string,
  count: number,
  cause: LossCause,
): void {
  const unit = pieceById(game.units, id);
  const castings = Math.min(count, unit.castings);
  if (castings === 0) return;
  unit.castings -= castings;
  emit?.({ type: 'castings-lost', player: unit.player, unit: id, castings, cause });
  if (unit.castings > 0) return;
  station(unit, 'eliminated', null);
  emit?.({ type: 'eliminated', player: unit.player, unit: id });
}

/** Puts a unit outside, where it can do nothing for the rest of this turn and for `rest` more. */
export function sendOutside({ game, emit }: Referee, id: string, cause: MoveCause, rest = 0): void {
  const unit = pieceById(game.units, id);
  if (unit.place === 'eliminated') return;
  station(unit, 'outside', null);
  unit.readyOn = game.turn + 1 + rest;
  emit?.({ type: 'moved', player: unit.player, unit: id, zone: null, place: 'outside', cause });
}

/** Assault D: an engaged unit pays attrition to get out of its zone. */
export function retreat(
  referee: Referee,
  id: string,
  cause: 'withdrawal' | 'morale',
  rest: number,
): void {
  const lookups = referee.lookups();
  if (lookups.isEngaged(lookups.unit(id))) {
    loseCastings(referee, id, lookups.rules.tables.attrition, 'attrition');
  }
  sendOutside(referee, id, cause, rest);
}
