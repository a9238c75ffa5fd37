import { planned } from '../../../core/engine/frames.js';
import { pathTo, type Reached } from '../../../core/paths.js';
import { ownPiece, pieceById } from '../../../core/pieces.js';
import { cellsAround } from '../../../hex/board.js';
import type { ActionRules, Lookups } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { LogisticUnit } from '../../model/pieces.js';
import { checkHex, checkManoeuvre, isStruck, journeysTo } from '../../movement/entry.js';
import { refuse, type Refusal } from '../../refusals.js';
import { changeStock, checkStock, stockOf } from '../../stocks.js';
import { isWanted } from '../../units.js';
import { isInZone, zoneFor } from '../../zones.js';
import { termsOf } from '../hooks.js';
import { logisticSteps } from '../peace/withdrawal.js';
import { addLogistics, logisticsId, logisticsOf, removeLogistics, workingDepots } from './lines.js';
import { activeDepots, logisticUnits } from './logistic-units.js';

const needs = [logisticUnits];

/** §20.2 A logistic unit ignores terrain, but stops neither at sea nor among the enemy. */
function checkStop(lookups: Lookups, player: Player, unit: string, cell: number): Refusal | null {
  const hex = lookups.board.label(cell);
  if (lookups.board.surface[cell] === 'sea') {
    return refuse('prohibited-terrain', '§20.2', { unit, hex, terrain: 'sea' });
  }
  if (isStruck(lookups, cell)) return refuse('struck', '§19', { hex });
  return isEnemyHeld(lookups, player, cell) ? refuse('enemy-occupied', '§8.1.2', { hex }) : null;
}

function isEnemyHeld(lookups: Lookups, player: Player, cell: number): boolean {
  const theirs = lookups.once(
    'enemy logistics',
    () => new Set(logisticsOf(lookups, opponentOf(player)).map(({ at }) => lookups.cell(at))),
  );
  return theirs.has(cell) || lookups.holdsEnemyOf(player, cell);
}

/** §22.1 One granted by a peace deal may enter anywhere, if the faction has no installation. */
function entrances(lookups: Lookups, player: Player): readonly number[] {
  const isGranted = stockOf(lookups, player, 'grantedLogistics') > 0;
  if (isGranted && workingDepots(lookups, player).length === 0) return lookups.board.cells;
  return activeDepots(lookups).flatMap(({ hexes }) => hexes.map((hex) => lookups.cell(hex)));
}

function stockToUse(lookups: Lookups, player: Player) {
  const isOrdinary =
    workingDepots(lookups, player).length > 0 && stockOf(lookups, player, 'logistics') > 0;
  return isOrdinary || stockOf(lookups, player, 'grantedLogistics') === 0
    ? 'logistics'
    : 'grantedLogistics';
}

/** A logistic unit as house rules see it. */
const typed = (unit: LogisticUnit) => ({ ...unit, type: 'logistic' }) as const;

export const bringLogistics: ActionRules<'bring-logistics'> = {
  needs,
  candidates: (lookups, player) =>
    entrances(lookups, player).map((cell) => ({ to: lookups.board.label(cell) })),
  check(lookups, { player, to }) {
    const id = logisticsId(player, lookups.state.factions[player].logisticsMade + 1);
    return checkHex(lookups, to, (cell) =>
      entrances(lookups, player).includes(cell)
        ? (checkStock(lookups, player, stockToUse(lookups, player), 1, '§20.2') ??
          checkStop(lookups, player, id, cell) ??
          checkManoeuvre(lookups, { id, player }, cell, 'arrival'))
        : refuse('not-an-entry', '§20.2', { unit: id, hex: to }),
    );
  },
  effect(game, { player, to }, referee) {
    const lookups = referee.before;
    changeStock(referee, player, stockToUse(lookups, player), -1);
    const unit = addLogistics(game, player, lookups.printed(to));
    const { id, at } = unit;
    const isDoomed = isInZone(lookups, typed(unit), lookups.cell(to), 'move');
    referee.emit?.({ type: 'arrived', player, unit: id, at });
    if (isDoomed) removeLogistics(referee, id, 'enemy-zoc');
  },
};

const rangeOf = (lookups: Lookups): number =>
  Math.max(0, termsOf(lookups, logisticUnits).mf - lookups.board.climate.slows);

/** The enemy's zone destroys a logistic unit, so no way leads on from there. */
function waysOf(lookups: Lookups, unit: LogisticUnit) {
  const { id, player, at } = unit;
  // Only a house rule can tell two logistic units in a hex apart.
  const who = lookups.house.zoneOfControl.length > 0 ? id : at;
  return lookups.once(`logistics from ${who}`, () => {
    const start = lookups.cell(at);
    const zone = zoneFor(lookups, typed(unit), 'move');
    const mayStep = logisticSteps(lookups, player);
    const isClosed = (cell: number) =>
      isStruck(lookups, cell) || isEnemyHeld(lookups, player, cell);
    const cost = (from: number, to: number) =>
      (zone[from] && from !== start) || isClosed(to) || !mayStep(from, to) ? Infinity : 1;
    const ends = lookups.board.reachable(start, {
      budget: rangeOf(lookups),
      cheapestStep: 1,
      cost,
    });
    return new Map(ends.slice(1).map((end) => [end.cell, end]));
  });
}

export const moveLogistics: ActionRules<'move-logistics'> = planned({
  needs,
  candidates: (lookups, player, _frame, only) =>
    logisticsOf(lookups, player)
      .filter((unit) => !unit.hasMoved && isWanted(unit, only))
      .map((unit) => {
        const cells = cellsAround(lookups.board, lookups.cell(unit.at), rangeOf(lookups));
        return journeysTo(lookups, 'move-logistics', unit, cells);
      }),
  plan(lookups, { player, unit: id, to }) {
    const unit = ownPiece(lookups.state.logistics, player, id);
    if (!unit) return refuse('unknown-unit', '§20.2', { unit: id });
    if (unit.hasMoved) return refuse('already-moved', '§20.2', { unit: id });
    return checkHex(lookups, to, (cell) => {
      const refusal =
        checkStop(lookups, player, id, cell) ?? checkManoeuvre(lookups, unit, cell, 'march');
      if (refusal) return refusal;
      const end = waysOf(lookups, unit).get(cell);
      return end ? { unit, end } : refuse('no-route', '§20.2', { unit: id, hex: to });
    });
  },
  effect(_game, { unit, end }: { unit: LogisticUnit; end: Reached }, referee) {
    const { id, player, at } = unit;
    const { label } = referee.before.board;
    const isDoomed = isInZone(referee.before, typed(unit), end.cell, 'move');
    const path = pathTo(end).map(label);
    referee.emit?.({ type: 'moved', player, unit: id, from: at, path, manner: 'march' });
    Object.assign(pieceById(referee.game.logistics, id), { at: label(end.cell), hasMoved: true });
    if (isDoomed) removeLogistics(referee, id, 'enemy-zoc');
  },
});
