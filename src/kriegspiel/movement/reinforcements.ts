import { ownPiece, pieceById } from '../../core/pieces.js';
import { isCapitalOccupied } from '../cities.js';
import type { ActionRules, Lookups, Referee } from '../model/game.js';
import type { OffBoardUnit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { changeStock, checkStock, stockOf } from '../stocks.js';
import { edit, isWanted, onBoard, poolOf, putOnBoard } from '../units.js';
import { checkEntry, checkHex, checkManoeuvre, enter, journeysTo } from './entry.js';
import { marchingPaces } from './reach.js';

/** §7.1 Lets a faction bring in more units, though never more than its reserve holds. */
export function callUp(referee: Referee, player: OffBoardUnit['player'], count: number): void {
  const lookups = referee.lookups();
  const uncalled =
    poolOf(lookups, player, 'reserve').length - stockOf(lookups, player, 'reinforcements');
  changeStock(referee, player, 'reinforcements', Math.max(0, Math.min(count, uncalled)));
}

/** The cells in which a unit may enter the map now, if there is room. */
function entrancesOf(lookups: Lookups, unit: OffBoardUnit): readonly number[] {
  if (unit.pool === 'reserve') return lookups.board.capitals[unit.player].cells;
  return lookups.hooks.entrances.flatMap((entrances) => entrances(lookups, unit));
}

function checkTurn(lookups: Lookups, { player, pool }: OffBoardUnit): Refusal | null {
  const isByCapital = pool === 'reserve' || pool === 'returning';
  if (isByCapital && isCapitalOccupied(lookups, player)) return refuse('capital-occupied', '§7.1');
  return pool === 'reserve' ? checkStock(lookups, player, 'reinforcements', 1, '§7.1') : null;
}

/** §7.1, §16, §21 A unit enters the map, and may then march. */
export const reinforce: ActionRules<'reinforce'> = {
  candidates(lookups, player, _frame, only) {
    const isDue = stockOf(lookups, player, 'reinforcements') > 0;
    if (!isDue && lookups.hooks.entrances.length === 0) return [];
    return lookups.state.offBoard
      .filter(
        (unit) =>
          unit.player === player && (isDue || unit.pool !== 'reserve') && isWanted(unit, only),
      )
      .map((unit) => journeysTo(lookups, 'reinforce', unit, entrancesOf(lookups, unit)));
  },

  check(lookups, { player, unit: id, to }) {
    const unit = ownPiece(lookups.state.offBoard, player, id);
    if (!unit) return refuse('unknown-unit', '§7.1', { unit: id });
    return checkHex(lookups, to, (cell) =>
      entrancesOf(lookups, unit).includes(cell)
        ? (checkTurn(lookups, unit) ??
          checkEntry(lookups, onBoard(unit, to), cell) ??
          checkManoeuvre(lookups, unit, cell, 'arrival'))
        : refuse('not-an-entry', '§7.1', { unit: id, hex: to }),
    );
  },

  effect(_game, { player, unit: id, to }, referee) {
    const lookups = referee.before;
    const cell = lookups.cell(to);
    const counter = pieceById(lookups.state.offBoard, id);
    // §13.3 Not every zone of control stops every unit.
    const mustStop = marchingPaces(lookups, onBoard(counter, to)).every(({ zone }) => zone[cell]);
    if (counter.pool === 'reserve') changeStock(referee, player, 'reinforcements', -1);
    putOnBoard(referee, id, lookups.board.label(cell));
    edit(referee, id).activity = mustStop ? 'moved' : 'arrived';
    enter(referee, { unit: id, from: null, path: [cell], manner: 'arrival' });
  },
};
