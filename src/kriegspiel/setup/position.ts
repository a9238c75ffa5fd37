import { matchName } from '../../core/codec/names.js';
import { required } from '../../core/errors.js';
import { copyJson, entriesOf } from '../../core/json.js';
import { refuseOption } from '../../core/option-errors.js';
import { routine } from '../agenda.js';
import { withControl } from '../cities.js';
import { STANDARD_CHITS } from '../data/order-of-battle.js';
import { theatreOf } from '../map/theatre.js';
import type { GameDraft } from '../model/game.js';
import { opponentOf, PLAYERS, WEAPONS, type Player, type TURN_PHASES } from '../model/names.js';
import type { OffBoardUnit } from '../model/pieces.js';
import type { OrderOfBattle } from '../model/tables.js';
import { fixedOrder } from '../optional/fixed-order.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { logisticsId } from '../optional/supply/lines.js';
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
  const { fortified, beach, activity, engaged, displaced, outOfCommand, curb } = piece;
  const marks = [fortified, beach, activity, engaged, displaced, outOfCommand, curb];
  if (piece.at ? piece.pool : marks.some(Boolean)) {
    return wrong('cannot be both on the map and off it.');
  }
  return offBoard(
    { ...rest, cf, mf, id: isAsListed ? required(listedId) : piece.id },
    piece.pool ?? 'reserve',
  );
}

/** A hex of a position, by the label under which states keep it. */
function hexAt({ rules, join }: GameDraft, hex: string, path: string): string {
  const board = theatreOf(rules.maps, join);
  return board.label(
    board.find(hex) ?? refuseOption(`/position/${path}`, `${hex} is not a whole hex of the map.`),
  );
}

function placeUnits(game: GameDraft, position: Position, counters: readonly OffBoardUnit[]): void {
  for (const [index, piece] of position.units.entries()) {
    const { at, beach, curb, fortified = false, turnsCutOff = 0 } = piece;
    const { activity = beach ? 'moved' : 'ready', displaced = false, outOfCommand = false } = piece;
    const counter = required(counters[index]);
    if (at === undefined) {
      game.offBoard.push(counter);
      continue;
    }
    const unit = {
      ...onBoard(counter, hexAt(game, at, `units/${index}/at`)),
      fortified,
      turnsCutOff,
      activity,
      displaced,
      outOfCommand,
      ...(curb && { curb }),
    };
    if (beach) unit.beach = hexAt(game, beach, `units/${index}/beach`);
    game.units.push(unit);
  }
}

/** §20.2 Those without an id are numbered on from the last that has one. */
function placeLogistics(game: GameDraft, { logistics = [] }: Position): void {
  for (const [index, { id, player }] of logistics.entries()) {
    if (id === undefined) continue;
    const number = Number(/\d{1,8}$/.exec(id)?.[0]);
    if (id !== logisticsId(player, number)) {
      refuseOption(
        `/position/logistics/${index}/id`,
        `it must be like "${logisticsId(player, 1)}".`,
      );
    }
    const faction = game.factions[player];
    faction.logisticsMade = Math.max(faction.logisticsMade, number);
  }
  for (const [index, piece] of logistics.entries()) {
    const { player, hasMoved = false, isUsed = false, isConverted = false } = piece;
    const id = piece.id ?? logisticsId(player, ++game.factions[player].logisticsMade);
    const at = hexAt(game, piece.at, `logistics/${index}/at`);
    game.logistics.push({ id, player, at, hasMoved, isUsed, isConverted });
  }
}

/** §5 A capture brings control with it, unless the position says otherwise or a unit stands there. */
function shareOutHexes(game: GameDraft, { control = {}, captured = [] }: Position): void {
  const board = theatreOf(game.rules.maps, game.join);
  const { nation, terrain } = board;
  const cellOf = (hex: string, path: string) => required(board.find(hexAt(game, hex, path)));
  const launchSites = PLAYERS.flatMap((player) =>
    WEAPONS.map((weapon) => game.factions[player].sites[weapon]),
  );
  game.captured = captured.filter(
    (hex) => terrain[cellOf(hex, 'captured')] === 'city' || !launchSites.includes(hex),
  );
  const give = (player: Player, cells: readonly number[]): void => {
    game.control = withControl(game.control, player, cells);
  };
  const taken = captured.map((hex) => cellOf(hex, 'captured'));
  for (const player of PLAYERS) {
    const conquests = taken.filter((cell) => nation[cell] === opponentOf(player));
    give(player, conquests);
  }
  for (const [player, hexes] of entriesOf(control)) {
    const cells = hexes.map((hex) => cellOf(hex, `control/${player}`));
    give(player, cells);
  }
  for (const { player, at } of game.units) give(player, [cellOf(at, 'units')]);
  for (const depot of game.depots) {
    depot.isWorking = !depot.hexes.some((hex) => game.captured.includes(hex));
  }
}

/** §19, §21, §22 What the factions have in hand, and the marks that the war has left. */
function keepBooks(game: GameDraft, position: Position): void {
  for (const player of PLAYERS) {
    const faction = game.factions[player];
    Object.assign(faction.stocks, position.stocks?.[player]);
    Object.assign(faction.builtOn, position.builtOn?.[player]);
    const camp = position.camps?.[player];
    if (camp) faction.sites.camp = hexAt(game, camp, `camps/${player}`);
    for (const weapon of WEAPONS) {
      if (position.captured?.some((hex) => hex === faction.sites[weapon])) {
        faction.sites[weapon] = null;
      }
    }
  }
  game.strikes = (position.strikes ?? []).map(({ hex, by }, index) => ({
    hex: hexAt(game, hex, `strikes/${index}/hex`),
    by,
  }));
  game.weaponsUsed = position.weaponsUsed ?? 0;
  game.deals = copyJson(position.deals ?? []) as GameDraft['deals'];
  game.talksHeld = game.deals.reduce((last, { id }) => Math.max(last, id), 0);
}

/** The phase of a position, which is one of a turn. */
export function phaseOf({ phase, units }: Position): (typeof TURN_PHASES)[number] {
  if (phase === 'map' || phase === 'deployment') {
    return refuseOption(
      '/position/phase',
      'a position is of a turn, which comes after deployment.',
    );
  }
  return phase ?? (units.some(({ engaged }) => engaged) ? 'combat' : 'movement');
}

/** The faction whose units say that they have acted. §20.2 A halted one may be the defender's. */
function activeIn(game: GameDraft, { units }: Position): Player {
  const pieces = units.filter(({ at }) => at);
  const active = game.units.find(
    ({ activity, curb }, index) =>
      pieces[index]?.activity && activity !== 'ready' && curb !== 'halted',
  );
  return active?.player ?? 'red';
}

/** Puts a position on a new game, which is plain data. The caller checks it for violations. */
export function setOut(
  game: GameDraft,
  position: Position,
  counters: readonly OffBoardUnit[],
): void {
  placeUnits(game, position, counters);
  placeLogistics(game, position);
  shareOutHexes(game, position);
  keepBooks(game, position);
  const agreed = isInForce(game, fixedOrder) ? termsOf(game, fixedOrder).first : 'random';
  game.toMove = position.toMove ?? activeIn(game, position);
  game.first = position.first ?? (agreed === 'random' ? game.toMove : agreed);
  game.weather = position.weather ?? 'clear';
  game.stack = [routine(`start-${phaseOf(position)}`)] as GameDraft['stack'];
}
