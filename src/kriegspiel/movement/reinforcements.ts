import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { isCapitalOccupied } from '../cities.js';
import type { Order, Refusal, Survey, Umpire } from '../model/game.js';
import type { OffBoardUnit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { changeStock, checkStock, stockOf } from '../stocks.js';
import { edit, onBoard, poolOf, putOnBoard } from '../units.js';
import { checkEntry, checkHex, checkManoeuvre, enter } from './entry.js';
import { marchingPaces } from './reach.js';

/** §7.1 Lets a faction bring in more units, though never more than its reserve holds. */
export function callUp(umpire: Umpire, player: OffBoardUnit['player'], count: number): void {
  const survey = umpire.survey();
  const uncalled =
    poolOf(survey, player, 'reserve').length - stockOf(survey, player, 'reinforcements');
  changeStock(umpire, player, 'reinforcements', Math.max(0, Math.min(count, uncalled)));
}

/** The cells in which a unit may enter the map now, if there is room. */
function entrancesOf(survey: Survey, unit: OffBoardUnit): readonly number[] {
  if (unit.pool === 'reserve') return survey.ground.capitals[unit.player].cells;
  return survey.hooks.entrances.flatMap((entrances) => entrances(survey, unit));
}

function checkTurn(survey: Survey, { player, pool }: OffBoardUnit): Refusal | null {
  const isByCapital = pool === 'reserve' || pool === 'returning';
  if (isByCapital && isCapitalOccupied(survey, player)) return refuse('capital-occupied', '§7.1');
  return pool === 'reserve' ? checkStock(survey, player, 'reinforcements', 1, '§7.1') : null;
}

/** §7.1, §16, §21 A unit enters the map, and may then march. */
export const reinforce: Order<'reinforce'> = {
  candidates(survey, player) {
    const isDue = stockOf(survey, player, 'reinforcements') > 0;
    if (!isDue && survey.hooks.entrances.length === 0) return [];
    return survey.state.offBoard
      .filter((unit) => unit.player === player && (isDue || unit.pool !== 'reserve'))
      .map((unit) =>
        menu(entrancesOf(survey, unit), (cell) => ({
          type: 'reinforce',
          player,
          unit: unit.id,
          to: survey.board.label(cell),
        })),
      );
  },

  check(survey, { player, unit: id, to }) {
    const unit = survey.state.offBoard.find((other) => other.id === id && other.player === player);
    if (!unit) return refuse('unknown-unit', '§7.1', { unit: id });
    return checkHex(survey, to, (cell) =>
      entrancesOf(survey, unit).includes(cell)
        ? (checkTurn(survey, unit) ??
          checkEntry(survey, onBoard(unit, to), cell) ??
          checkManoeuvre(survey, unit, cell, 'arrival'))
        : refuse('not-an-entry', '§7.1', { unit: id, hex: to }),
    );
  },

  effect(umpire, { player, unit: id, to }, survey) {
    const cell = survey.cell(to);
    const counter = required(survey.state.offBoard.find((unit) => unit.id === id));
    // §13.3 Not every zone of control stops every unit.
    const mustStop = marchingPaces(survey, onBoard(counter, to)).every(({ zone }) => zone[cell]);
    if (counter.pool === 'reserve') changeStock(umpire, player, 'reinforcements', -1);
    putOnBoard(umpire, id, survey.board.label(cell));
    edit(umpire, id).activity = mustStop ? 'moved' : 'arrived';
    enter(umpire, survey, { unit: id, from: null, path: [cell], manner: 'arrival' });
  },
};
