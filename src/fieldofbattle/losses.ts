import type { Draft } from 'immer';
import { required } from '../core/errors.js';
import { findById, pieceById, removePiece } from '../core/pieces.js';
import type { LossCause } from './model/events.js';
import type { March } from './model/frames.js';
import type { GameDraft, Referee } from './model/game.js';
import type { Status } from './model/names.js';
import type { Fate, Officer, Troops, Unit } from './model/pieces.js';
import { payForLosses, quitField } from './morale.js';

/** A unit on the table, to write to. */
export const unitIn = (game: GameDraft, id: string): Draft<Unit> => pieceById(game.units, id);

export const officerIn = (game: GameDraft, id: string): Draft<Officer> =>
  pieceById(game.officers, id);

export const isOnTable = (game: GameDraft, id: string): boolean =>
  findById(game.units, id) !== undefined;

/** §7.1 The officer of a unit's group will have to test for survival. */
export function endanger(game: GameDraft, { command }: Pick<Unit, 'command'>): void {
  const officer = officerIn(game, command);
  if (!officer.lost) officer.atRisk = true;
}

export function setStatus({ game, emit }: Referee, id: string, status: Status): void {
  const unit = unitIn(game, id);
  if (unit.status === status) return;
  unit.status = status;
  emit?.({ type: 'status-changed', unit: id, status });
}

/** §5.42 A router stays a router, and a gunboat is never disordered. */
export function disorder(referee: Referee, id: string): void {
  const { player, type, status } = unitIn(referee.game, id);
  const isAfloat = referee.before.has({ player, type }, 'gunboat');
  if (status === 'ordered' && !isAfloat) setStatus(referee, id, 'disordered');
}

/** §10.0 Breaks up the multiple-unit square that a unit is in, if there is one. */
export function breakSquare({ game, emit }: Referee, id: string): void {
  const index = game.squares.findIndex((square) => square.includes(id));
  if (index < 0) return;
  emit?.({ type: 'square-broken', units: required(game.squares[index]) });
  game.squares.splice(index, 1);
}

export function endMarch(march: Draft<March>): void {
  march.left = 0;
  march.halted = true;
}

/** §3.1 A unit that is driven back or destroyed goes no further on this card. */
export function halt(game: GameDraft, id: string): void {
  const { stack } = game;
  for (let index = stack.length - 1; index >= 0; index--) {
    const frame = required(stack[index]);
    if (frame.kind === 'group-move') {
      for (const march of frame.marches) if (march.unit === id) endMarch(march);
    } else if (frame.kind === 'melee-card' && frame.player === unitIn(game, id).player) {
      if (!frame.charged.includes(id)) frame.charged.push(id);
    } else if ((frame.kind === 'stride' || frame.kind === 'town-move') && frame.unit === id) {
      stack.splice(index, 1);
    }
  }
}

export function troopsOf(unit: Troops): Troops {
  const { id, player, command, type, weapon, quality, combatDie, defenseDie } = unit;
  const { integrity, fullIntegrity } = unit;
  return {
    id,
    player,
    command,
    type,
    weapon,
    quality,
    combatDie,
    defenseDie,
    integrity,
    fullIntegrity,
  };
}

/** Takes a unit off the table. An army that has no other left has lost. */
export function removeUnit(referee: Referee, id: string, fate: Exclude<Fate, 'reserve'>): void {
  const { game } = referee;
  const troops = troopsOf(unitIn(game, id));
  const { player, weapon } = troops;
  breakSquare(referee, id);
  halt(game, id);
  removePiece(game.units, id);
  game.offTable.push({ ...troops, fate });
  referee.emit?.({ type: 'removed', player, unit: id, fate });
  if (fate === 'destroyed' && weapon !== null && game.rules.weapons[weapon]?.prized) {
    payForLosses(referee, player, 1);
  }
  const fightsOn =
    game.units.some((unit) => unit.player === player) ||
    game.offTable.some((unit) => unit.player === player && unit.fate === 'reserve');
  if (!fightsOn) quitField(referee, player, 'army-destroyed');
}

/** §1.4, §2.5 Takes Unit Integrity from a unit, and tells whether it is still on the table. */
export function loseIntegrity(
  referee: Referee,
  id: string,
  loss: number,
  cause: LossCause,
): boolean {
  const unit = unitIn(referee.game, id);
  const amount = Math.min(loss, unit.integrity);
  if (amount === 0) return true;
  unit.integrity -= amount;
  referee.emit?.({ type: 'integrity-lost', unit: id, amount, cause });
  if ((cause === 'fire' || cause === 'melee') && unit.status !== 'routed') {
    payForLosses(referee, unit.player, amount);
  }
  if (unit.integrity > 0) return true;
  removeUnit(referee, id, 'destroyed');
  return false;
}
