import { matchName } from '../../core/codec/names.js';
import { required } from '../../core/errors.js';
import { entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { routine } from '../agenda.js';
import { withControl } from '../cities.js';
import { STANDARD_CHITS } from '../data/order-of-battle.js';
import { theatreOf } from '../map/theatre.js';
import type { GameDraft } from '../model/game.js';
import type { OffBoardUnit } from '../model/pieces.js';
import type { OrderOfBattle } from '../model/tables.js';
import { addLogistics } from '../optional/supply/lines.js';
import { offBoard, onBoard } from '../units.js';
import type { Piece, Position } from './options.js';

/** A unit of a position, with what it leaves out taken from the order of battle. */
export function counterFor(
  orderOfBattle: OrderOfBattle,
  piece: Piece,
  index: number,
): OffBoardUnit {
  const listedId = matchName(piece.id, Object.keys(orderOfBattle));
  const listed = listedId === undefined ? undefined : orderOfBattle[listedId];
  const { player = listed?.player, type = listed?.type } = piece;
  const wrong = (problem: string) =>
    refuseOption(`/position/units/${index}`, `"${piece.id}" ${problem}`);
  if (!player || !type) {
    return wrong('is not in the order of battle, so it needs a player and a type.');
  }

  const isAsListed = listed?.player === player && listed.type === type;
  const usual = isAsListed
    ? listed
    : (STANDARD_CHITS[player][type] ?? STANDARD_CHITS.red[type] ?? STANDARD_CHITS.blue[type]);
  const { cf, mf, ...rest } = { corps: '-', reduced: false, ...usual, ...piece, player, type };
  if (cf === undefined || mf === undefined) {
    return wrong(`needs a cf and an mf: the book has no ${type} unit.`);
  }
  if (piece.at ? piece.pool : piece.fortified) {
    return wrong('cannot be both on the map and off it.');
  }
  return offBoard(
    { ...rest, cf, mf, id: isAsListed ? required(listedId) : piece.id },
    piece.pool ?? 'reserve',
  );
}

/** Puts a position on a new game, which is plain data. The caller checks it for violations. */
export function setOut(
  game: GameDraft,
  position: Position,
  counters: readonly OffBoardUnit[],
): void {
  const { board } = theatreOf(game.rules.maps, game.join);
  const cellOf = (hex: string, path: string): number =>
    board.find(hex) ?? refuseOption(`/position/${path}`, `${hex} is not a whole hex of the map.`);

  for (const [player, hexes] of entriesOf(position.control ?? {})) {
    game.control = withControl(
      game.control,
      player,
      hexes.map((hex) => cellOf(hex, `control/${player}`)),
    );
  }
  for (const [index, { at, fortified = false, turnsCutOff = 0 }] of position.units.entries()) {
    const counter = required(counters[index]);
    if (at === undefined) {
      game.offBoard.push(counter);
      continue;
    }
    const cell = cellOf(at, `units/${index}/at`);
    game.units.push({ ...onBoard(counter, board.label(cell)), fortified, turnsCutOff });
    game.control = withControl(game.control, counter.player, [cell]);
  }
  for (const [index, { player, at }] of (position.logistics ?? []).entries()) {
    addLogistics(game, player, board.label(cellOf(at, `logistics/${index}/at`)));
  }
  for (const [player, stocks] of entriesOf(position.stocks ?? {})) {
    Object.assign(game.factions[player].stocks, stocks);
  }

  game.captured = [...(position.captured ?? [])];
  for (const depot of game.depots) {
    depot.isWorking = !depot.hexes.some((hex) => game.captured.includes(hex));
  }
  game.toMove = position.toMove ?? 'red';
  game.first = position.first ?? game.toMove;
  game.weather = position.weather ?? 'clear';
  game.stack = [routine(`start-${position.phase ?? 'movement'}`)] as GameDraft['stack'];
}
