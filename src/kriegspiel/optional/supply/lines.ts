import { removePiece } from '../../../core/pieces.js';
import { supplySources } from '../../../hex/supply.js';
import type { KriegspielEvent } from '../../model/events.js';
import type { GameDraft, Lookups, Referee } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import type { Depot, LogisticUnit, Unit } from '../../model/pieces.js';
import { zoneFor } from '../../zones.js';

/* §20 What both supply rules share. */

export const SUPPLY_RULES = ['supply-cities', 'logistic-units'];

export function workingDepots({ state }: Pick<Lookups, 'state'>, player: Player): Depot[] {
  return state.depots.filter((depot) => depot.player === player && depot.isWorking);
}

export function logisticsOf({ state }: Pick<Lookups, 'state'>, player: Player): LogisticUnit[] {
  return state.logistics.filter((unit) => unit.player === player);
}

/** Those of some hexes to which a unit can trace a supply line. Its two ends may be in the enemy's zone. */
function hexesInReach(
  lookups: Lookups,
  unit: Unit,
  hexes: readonly string[],
  longest?: number,
): string[] {
  const { board } = lookups;
  const zone = zoneFor(lookups, unit, 'supply');
  const isOpen = (cell: number) =>
    !zone[cell] && board.surface[cell] !== 'sea' && !board.isSealed(cell);
  const sources = hexes
    .map((hex) => lookups.cell(hex))
    .filter((cell) => !lookups.holdsEnemyOf(unit.player, cell));
  return supplySources(board, lookups.cell(unit.at), sources, { isOpen, longest }).map(board.label);
}

export function reachesDepot(lookups: Lookups, unit: Unit): boolean {
  const depots = workingDepots(lookups, unit.player).flatMap(({ hexes }) => hexes);
  return hexesInReach(lookups, unit, depots).length > 0;
}

/** The logistic units to which a unit can trace a supply line. */
export function logisticsInReach(lookups: Lookups, unit: Unit, longest?: number): LogisticUnit[] {
  const own = logisticsOf(lookups, unit.player);
  const stands = own.map(({ at }) => at);
  const hexes = hexesInReach(lookups, unit, stands, longest);
  return own.filter(({ at }) => hexes.includes(at));
}

/** Whether a unit can trace a line to a supply point. Without a supply rule, every unit is in supply. */
export function isInSupply(lookups: Lookups, unit: Unit): boolean {
  const { optionalRules } = lookups.rules;
  if (optionalRules['logistic-units']) return logisticsInReach(lookups, unit).length > 0;
  return !optionalRules['supply-cities'] || reachesDepot(lookups, unit);
}

export const logisticsId = (player: Player, number: number | ''): string =>
  `${player}-logistics-${number}`;

export function addLogistics(
  game: GameDraft,
  player: Player,
  at: string,
): GameDraft['logistics'][number] {
  const id = logisticsId(player, ++game.factions[player].logisticsMade);
  const unit = { id, player, at, hasMoved: false, isUsed: false, isConverted: false };
  game.logistics.push(unit);
  return unit;
}

type Cause = Extract<KriegspielEvent, { type: 'logistics-removed' }>['cause'];

export function removeLogistics({ game, emit }: Referee, id: string, cause: Cause): void {
  const { player, at } = removePiece(game.logistics, id);
  emit?.({ type: 'logistics-removed', player, unit: id, at, cause });
}
