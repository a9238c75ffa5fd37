import { menu } from '../../../core/engine/procedures.js';
import { cellsAround } from '../../../hex/board.js';
import type { Order, Refusal, Survey } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { LogisticUnit } from '../../model/pieces.js';
import { checkHex, checkManoeuvre, isStruck } from '../../movement/entry.js';
import { refuse } from '../../refusals.js';
import { changeStock, checkStock, stockOf } from '../../stocks.js';
import { pathTo } from '../../../core/paths.js';
import { required } from '../../../core/errors.js';
import { termsOf } from '../hooks.js';
import { logisticSteps } from '../peace/withdrawal.js';
import {
  addLogistics,
  editLogistics,
  logisticsId,
  logisticsOf,
  removeLogistics,
  workingDepots,
} from './lines.js';
import { activeDepots, logisticUnits } from './logistic-units.js';

const needs = [logisticUnits];

/** §20.2 A logistic unit ignores terrain, but stops neither at sea nor among the enemy. */
function checkStop(survey: Survey, player: Player, unit: string, cell: number): Refusal | null {
  const hex = survey.board.label(cell);
  if (survey.ground.surface[cell] === 'sea') {
    return refuse('prohibited-terrain', '§20.2', { unit, hex, terrain: 'sea' });
  }
  if (isStruck(survey, cell)) return refuse('struck', '§19', { hex });
  return isEnemyHeld(survey, player, cell) ? refuse('enemy-occupied', '§8.1.2', { hex }) : null;
}

function isEnemyHeld(survey: Survey, player: Player, cell: number): boolean {
  const theirs = survey.once(
    'enemy logistics',
    () => new Set(logisticsOf(survey, opponentOf(player)).map(({ at }) => survey.cell(at))),
  );
  return theirs.has(cell) || survey.holdsEnemyOf(player, cell);
}

/** §22.1 One granted by a peace deal may enter anywhere, if the faction has no installation. */
function entrances(survey: Survey, player: Player): readonly number[] {
  if (
    workingDepots(survey, player).length === 0 &&
    stockOf(survey, player, 'grantedLogistics') > 0
  ) {
    return survey.board.cells;
  }
  return activeDepots(survey).flatMap(({ hexes }) => hexes.map((hex) => survey.cell(hex)));
}

function stockToUse(survey: Survey, player: Player) {
  const isOrdinary =
    workingDepots(survey, player).length > 0 && stockOf(survey, player, 'logistics') > 0;
  return isOrdinary || stockOf(survey, player, 'grantedLogistics') === 0
    ? 'logistics'
    : 'grantedLogistics';
}

export const bringLogistics: Order<'bring-logistics'> = {
  needs,
  candidates: (survey, player) => [
    menu(entrances(survey, player), (cell) => ({
      type: 'bring-logistics',
      player,
      to: survey.board.label(cell),
    })),
  ],
  check(survey, { player, to }) {
    const id = logisticsId(player, survey.state.factions[player].logisticsMade + 1);
    return checkHex(survey, to, (cell) =>
      entrances(survey, player).includes(cell)
        ? (checkStock(survey, player, stockToUse(survey, player), 1, '§20.2') ??
          checkStop(survey, player, id, cell) ??
          checkManoeuvre(survey, { id, player }, cell, 'arrival'))
        : refuse('not-an-entry', '§20.2', { unit: id, hex: to }),
    );
  },
  effect(umpire, { player, to }, survey) {
    const isDoomed = survey.zoneAgainst(player)[survey.cell(to)];
    changeStock(umpire, player, stockToUse(survey, player), -1);
    const { id, at } = addLogistics(umpire.game, player, survey.printed(to));
    umpire.emit?.({ type: 'arrived', player, unit: id, at });
    if (isDoomed) removeLogistics(umpire, id, 'enemy-zoc');
  },
};

const rangeOf = (survey: Survey): number =>
  Math.max(0, termsOf(survey, logisticUnits).mf - survey.ground.climate.slows);

/** The enemy's zone destroys a logistic unit, so no way leads on from there. */
function waysOf(survey: Survey, { player, at }: LogisticUnit) {
  return survey.once(`logistics from ${at}`, () => {
    const start = survey.cell(at);
    const zone = survey.zoneAgainst(player);
    const mayStep = logisticSteps(survey, player);
    const isClosed = (cell: number) => isStruck(survey, cell) || isEnemyHeld(survey, player, cell);
    const cost = (from: number, to: number) =>
      (zone[from] && from !== start) || isClosed(to) || !mayStep(from, to) ? Infinity : 1;
    return new Map(
      survey.board
        .reachable(start, { budget: rangeOf(survey), cost })
        .slice(1)
        .map((end) => [end.cell, end]),
    );
  });
}

const ownLogistics = (survey: Survey, player: Player, id: string) =>
  survey.state.logistics.find((unit) => unit.id === id && unit.player === player);

export const moveLogistics: Order<'move-logistics'> = {
  needs,
  candidates: (survey, player) =>
    logisticsOf(survey, player)
      .filter(({ hasMoved }) => !hasMoved)
      .map(({ id, at }) =>
        menu(cellsAround(survey.board, survey.cell(at), rangeOf(survey)), (cell) => ({
          type: 'move-logistics',
          player,
          unit: id,
          to: survey.board.label(cell),
        })),
      ),
  check(survey, { player, unit: id, to }) {
    const unit = ownLogistics(survey, player, id);
    if (!unit) return refuse('unknown-unit', '§20.2', { unit: id });
    if (unit.hasMoved) return refuse('already-moved', '§20.2', { unit: id });
    return checkHex(
      survey,
      to,
      (cell) =>
        checkStop(survey, player, id, cell) ??
        checkManoeuvre(survey, unit, cell, 'march') ??
        (waysOf(survey, unit).has(cell)
          ? null
          : refuse('no-route', '§20.2', { unit: id, hex: to })),
    );
  },
  effect(umpire, { player, unit: id, to }, survey) {
    const unit = required(ownLogistics(survey, player, id));
    const path = pathTo(required(waysOf(survey, unit).get(survey.cell(to)))).map(
      survey.board.label,
    );
    const isDoomed = survey.zoneAgainst(player)[survey.cell(to)];
    umpire.emit?.({ type: 'moved', player, unit: id, from: unit.at, path, manner: 'march' });
    Object.assign(editLogistics(umpire, id), { at: survey.printed(to), hasMoved: true });
    if (isDoomed) removeLogistics(umpire, id, 'enemy-zoc');
  },
};
