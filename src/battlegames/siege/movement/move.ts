import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import type { Menu } from '../../../core/engine/menus.js';
import { required } from '../../../core/errors.js';
import { draftOf, ownPiece } from '../../../core/pieces.js';
import { castleOf, type Way } from '../board/castle.js';
import { labelOf } from '../men.js';
import type { Siege, SiegeError } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { engineCompleted, obstacle, retakes, takeStep } from './steps.js';

type Move = ActionOf<Siege, 'move'>;
type Movement = FrameOf<Siege, 'movement'>;

interface Step {
  readonly unit: Unit;
  readonly way: Way;
}

/** §6 Two men a turn go through a gate. */
function isGateFull({ rules }: SiegeState, { passed }: Movement, { gate }: Way): boolean {
  if (!gate) return false;
  return passed.filter((key) => key === gate.key).length >= rules.figures.menThroughGate;
}

/** Why the board has no way for a man to a cell. */
function noWay(state: SiegeState, { id: unit, player, at }: Unit, cell: number): SiegeError {
  const castle = castleOf(state.rules);
  const square = castle.grid.label(cell);
  const [from, to] = [castle.square(at), castle.square(cell)];
  if (!castle.grid.areAdjacent(at, cell)) return refuse('not-adjacent', '§5', { unit, square });
  if (to.terrain === 'moat') {
    return refuse('prohibited-terrain', '§5', { square, terrain: to.terrain });
  }
  if (from.isInside === to.isInside) return refuse('no-ladder', '§6', { unit, square });
  return refuse(player === 'defender' ? 'outside-castle' : 'no-engine', '§6', { square });
}

function checkWay(state: SiegeState, unit: Unit, way: Way): SiegeError | null {
  const code = obstacle(state, unit, way);
  if (!code) return null;
  const square = labelOf(state, way.to);
  switch (code) {
    case 'not-manned':
      return refuse(code, '§6', { engine: required(way.engine).id });
    case 'gate-shut':
      return refuse(code, '§6');
    case 'occupied':
      return refuse(code, '§5', { square });
    case 'outside-donjon':
      return refuse(code, '§4', { square });
    default:
      return refuse(code, '§6', { square });
  }
}

function planMove(state: SiegeState, move: Move, frame: Movement): Step | SiegeError {
  const { grid, waysFrom } = castleOf(state.rules);
  const cell = grid.find(move.to);
  const unit = ownPiece(state.units, move.player, move.unit);
  if (cell === undefined) return refuse('off-board', '§5', { square: move.to });
  if (!unit) return refuse('unknown-unit', '§5', { unit: move.unit });
  if (unit.movedOn === state.turn) return refuse('already-moved', '§5', { unit: unit.id });
  const way = waysFrom(unit.at).find(({ to }) => to === cell);
  if (!way) return noWay(state, unit, cell);
  if (isGateFull(state, frame, way)) {
    return refuse('gate-full', '§6', { limit: state.rules.figures.menThroughGate });
  }
  return checkWay(state, unit, way) ?? { unit, way };
}

/** Each man who has yet to move has a place for every way that a square might have. */
function movesOf(
  state: SiegeState,
  player: Player,
  frame: Movement,
  wanted?: string,
): Menu<Move, Step> {
  const { grid, waysFrom, mostWays } = castleOf(state.rules);
  const men: Unit[] = [];
  for (const unit of state.units) {
    if (unit.movedOn === state.turn || unit.player !== player) continue;
    if (wanted === undefined || unit.id === wanted) men.push(unit);
  }
  return {
    size: men.length * mostWays,
    planAt(place) {
      const unit = required(men[Math.floor(place / mostWays)]);
      const way = waysFrom(unit.at)[place % mostWays];
      if (!way || obstacle(state, unit, way) || isGateFull(state, frame, way)) return null;
      return { unit, way };
    },
    actionAt(place) {
      const { id, at } = required(men[Math.floor(place / mostWays)]);
      const { to } = required(waysFrom(at)[place % mostWays]);
      return { type: 'move', player, unit: id, to: grid.label(to) };
    },
  };
}

function meansOf({ rules }: SiegeState, from: number, { to, engine, gate }: Way) {
  const { square } = castleOf(rules);
  if (gate) return 'gate';
  if (engine) return 'engine';
  return square(from).level === square(to).level ? 'ground' : 'ladder';
}

/** §5 A man moves one square a turn, along a row or a column. */
export const move: ActionRules<Siege, Move, Movement> = planned({
  candidates: (state, player, frame, unit) => [movesOf(state, player, frame, unit)],
  plan: planMove,

  preview: (state, { unit, way }) => ({
    kind: 'move',
    path: [labelOf(state, way.to)],
    cost: 1,
    by: meansOf(state, unit.at, way),
    mans: engineCompleted(state, unit, way.to)?.id ?? null,
    ...(retakes(state, unit, way.to) && { retakes: true }),
  }),

  effect(game, { unit, way }, referee, frame) {
    if (way.gate) frame.passed.push(way.gate.key);
    draftOf(game.units, referee.before.units, unit).movedOn = game.turn;
    takeStep(referee, referee.before, unit, way.to, 'moved');
  },
});
