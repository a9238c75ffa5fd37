import { optionChecks, signsOf, type Flaw, type Idle } from '../../core/index.js';
import { findHexside } from '../../hex/index.js';
import { boardOf } from './board.js';
import { ARMIES, FIGURES } from './data/armies.js';
import { BOARD } from './data/board.js';
import { troopOf } from './lookups.js';
import type { ArsoufState } from './model.js';
import { PLAYERS, troopsIn, type ArsoufBoard, type Player, type Troop } from './tables.js';

const isFromPosition = ({ stack }: ArsoufState): boolean => stack[0]?.kind !== 'deployment';

/** A side's pieces that will take part. */
function forceOf({ units, offBoard }: ArsoufState, side: Player) {
  const reserve = offBoard.filter(({ fate }) => fate === 'reserve');
  return [...units, ...reserve].filter(({ player }) => player === side);
}

const troopsOf = (state: ArsoufState, side: Player): Troop[] =>
  forceOf(state, side).map((piece) => troopOf(state.rules, piece));

const isUnopposed = (state: ArsoufState): boolean =>
  PLAYERS.some((side) => forceOf(state, side).length === 0);

const rangeOf = ({ move, roadMove = 0 }: Troop): number => Math.max(move, roadMove);

function* idleInArmy(state: ArsoufState, side: Player): Iterable<Idle> {
  const { cells, neighbours, isRoad } = boardOf(state.rules.board);
  const hasRoad = cells.some(
    (cell) => isRoad[cell] && neighbours(cell).some((next) => isRoad[next]),
  );
  const force = forceOf(state, side);
  if (isFromPosition(state)) {
    const counts = Object.keys(ARMIES[side]).map((type) => `/armies/${side}/${type}/count`);
    yield ['a position names its own pieces', ...counts];
  }
  for (const [type, troop] of troopsIn(state.rules.armies[side])) {
    const usual = ARMIES[side][type];
    const at = (...names: (keyof Troop)[]) =>
      names.map((name) => `/armies/${side}/${type}/${name}`);
    // A position needs a row for a type of its own, even if those pieces are dead.
    const isNamed = [...force, ...state.offBoard].some(
      (piece) => piece.player === side && piece.type === type,
    );
    if (!usual && isNamed && !force.some((piece) => piece.type === type)) continue;
    if (!force.some((piece) => piece.type === type)) {
      yield [
        `the ${side} have no ${type} in play`,
        ...at('value', 'move', 'roadMove', 'leadership', 'charge'),
      ];
    }
    if (!hasRoad) yield ['the board has no road', ...at('roadMove')];
    if (Math.max(troop.roadMove ?? 0, usual?.roadMove ?? 0) <= troop.move) {
      yield [`${type} move ${troop.move} off the road too`, ...at('roadMove')];
    }
    if (rangeOf(troop) < 2) {
      yield [`${type} cannot move the two spaces of a charge`, ...at('charge')];
    }
    if (force.length < 2) yield [`the ${side} have no other piece to lead`, ...at('leadership')];
    if (usual && isUnopposed(state)) {
      yield ['one side has no pieces', ...at('value', 'leadership', 'charge')];
    }
  }
}

function* idleFigures(state: ArsoufState): Iterable<Idle> {
  const troops = PLAYERS.map((side) => troopsOf(state, side));
  const fastest = Math.max(0, ...troops.flat().map(({ move }) => move));
  if (optionChecks.isSameUpTo(fastest, state.rules.figures.woundedMove, FIGURES.woundedMove)) {
    yield [`no piece moves more than ${fastest} unwounded`, '/figures/woundedMove'];
  }
  if (isUnopposed(state)) {
    yield ['one side has no pieces', '/figures/recoveryDistance'];
    if (!state.units.some(({ wounded }) => wounded)) {
      yield ['one side has no pieces', '/figures/woundedMove'];
    }
  }
  if (!troops.some((own) => own.length > 1 && own.some((troop) => rangeOf(troop) > 1))) {
    yield ['no piece has both a friend and the two spaces to pass him', '/passThroughFriends'];
  }
}

function* idleOnBoard(state: ArsoufState): Iterable<Idle> {
  const { drawing, river, ford } = state.rules.board;
  const keepsToRoad = PLAYERS.some((side) =>
    troopsOf(state, side).some((troop) => rangeOf(troop) > troop.move),
  );
  const meaningOf = (sign: string) => {
    const placed = isFromPosition(state) ? sign.replace(/[cm]/, '') : sign;
    return (keepsToRoad ? placed : placed.replace('=', '')) || '.';
  };
  if (optionChecks.isOnlyRedrawn(drawing, BOARD.drawing, meaningOf)) {
    yield ['it changes only roads or starting areas that no piece uses', '/board/drawing'];
  }
  const isPrinted = signsOf(drawing).join() === signsOf(BOARD.drawing).join();
  const isRiverAsPrinted =
    river.length === BOARD.river.length &&
    river.every((side) => BOARD.river.includes(side) && !ford.includes(side));
  if (isPrinted && isRiverAsPrinted && ford.length < BOARD.ford.length) {
    yield ['a hexside is open unless "river" lists it', '/board/ford'];
  }
}

/** The settings on which a game from this start could not depend. */
export function* idleSettings(state: ArsoufState): Iterable<Idle> {
  for (const side of PLAYERS) yield* idleInArmy(state, side);
  yield* idleFigures(state);
  yield* idleOnBoard(state);
}

/** The hexsides of a board, apart from the printed ones, that would neither stop nor let through anyone. */
export function* idleHexsides(plan: ArsoufBoard): Iterable<Flaw> {
  const board = boardOf(plan);
  for (const kind of ['river', 'ford'] as const) {
    for (const [index, side] of plan[kind].entries()) {
      const idle = (cause: string): Flaw => [
        `/${kind}/${index}`,
        `it would have no effect, since ${cause}.`,
      ];
      if (plan[kind].indexOf(side) < index) yield idle(`${side} is listed already`);
      if (BOARD[kind].includes(side)) continue;
      if (findHexside(board, side)?.some((cell) => board.isMarsh[cell])) {
        yield idle(`nobody enters the marsh beside ${side}`);
      }
      if (kind === 'ford' && !plan.river.includes(side)) {
        yield idle(`"river" does not list ${side}`);
      }
    }
  }
}

/** §7 The charges of a position that no attack could use. */
export function* idleCharges({ rules, units }: ArsoufState): Iterable<Flaw> {
  const board = boardOf(rules.board);
  for (const piece of units) {
    if (piece.chargeAt === null) continue;
    if (!troopOf(rules, piece).charge) {
      yield ['', `"${piece.id}" is ${piece.type}, which cannot charge.`];
    }
    if (!board.areAdjacent(piece.at, piece.chargeAt)) {
      yield ['', `"${piece.id}" is not next to ${board.label(piece.chargeAt)}.`];
    }
  }
}
