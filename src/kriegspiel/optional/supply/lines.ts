import { required } from '../../../core/errors.js';
import { supplySources } from '../../../hex/supply.js';
import type { GameDraft, Survey, Umpire } from '../../model/game.js';
import type { KriegspielEvent } from '../../model/events.js';
import type { Player } from '../../model/names.js';
import type { Depot, LogisticUnit, Unit } from '../../model/pieces.js';

/* §20 What both supply rules share. */

export const SUPPLY_RULES = ['supply-cities', 'logistic-units'];

export function workingDepots({ state }: Pick<Survey, 'state'>, player: Player): Depot[] {
  return state.depots.filter((depot) => depot.player === player && depot.isWorking);
}

export function logisticsOf({ state }: Pick<Survey, 'state'>, player: Player): LogisticUnit[] {
  return state.logistics.filter((unit) => unit.player === player);
}

/** Those of some hexes to which a unit can trace a supply line. Its two ends may be in the enemy's zone. */
function hexesInReach(
  survey: Survey,
  unit: Unit,
  hexes: readonly string[],
  longest?: number,
): string[] {
  const { board, ground } = survey;
  const zone = survey.zoneAgainst(unit.player);
  const isOpen = (cell: number) =>
    !zone[cell] && ground.surface[cell] !== 'sea' && !ground.isSealed(cell);
  const sources = hexes
    .map((hex) => survey.cell(hex))
    .filter((cell) => !survey.holdsEnemyOf(unit.player, cell));
  return supplySources(board, survey.cell(unit.at), sources, { isOpen, longest }).map(board.label);
}

export function reachesDepot(survey: Survey, unit: Unit): boolean {
  return (
    hexesInReach(
      survey,
      unit,
      workingDepots(survey, unit.player).flatMap(({ hexes }) => hexes),
    ).length > 0
  );
}

/** The logistic units to which a unit can trace a supply line. */
export function logisticsInReach(survey: Survey, unit: Unit, longest?: number): LogisticUnit[] {
  const own = logisticsOf(survey, unit.player);
  const hexes = hexesInReach(
    survey,
    unit,
    own.map(({ at }) => at),
    longest,
  );
  return own.filter(({ at }) => hexes.includes(at));
}

/** Whether a unit can trace a line to a supply point. Without a supply rule, every unit is in supply. */
export function isInSupply(survey: Survey, unit: Unit): boolean {
  const { optionalRules } = survey.rules;
  if (optionalRules['logistic-units']) return logisticsInReach(survey, unit).length > 0;
  return !optionalRules['supply-cities'] || reachesDepot(survey, unit);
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

export function editLogistics({ game, read }: Umpire, id: string): GameDraft['logistics'][number] {
  return required(
    game.logistics[read().logistics.findIndex((unit) => unit.id === id)],
    'the logistic unit',
  );
}

type Cause = Extract<KriegspielEvent, { type: 'logistics-removed' }>['cause'];

export function removeLogistics({ game, read, emit }: Umpire, id: string, cause: Cause): void {
  const index = read().logistics.findIndex((unit) => unit.id === id);
  const { player, at } = required(game.logistics.splice(index, 1)[0], 'the logistic unit');
  emit?.({ type: 'logistics-removed', player, unit: id, at, cause });
}
