import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { castleOf, type Way } from '../board/castle.js';
import { cellOf, checkOnBoard, labelOf, ownUnit, unitOf, writable } from '../men.js';
import type { Siege, SiegeError } from '../model/game.js';
import type { SiegeState, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { engineCompleted, obstacle, retakes, takeStep } from './steps.js';

type Move = ActionOf<Siege, 'move'>;
type Movement = FrameOf<Siege, 'movement'>;

/** §6 Two men a turn go through a gate. */
export function isGateFull({ rules }: SiegeState, { passed }: Movement, { gate }: Way): boolean {
  if (!gate) return false;
  return passed.filter((key) => key === gate.key).length >= rules.figures.menThroughGate;
}

function wayTo({ rules }: SiegeState, unit: Unit, cell: number): Way | undefined {
  return castleOf(rules)
    .waysFrom(unit.at)
    .find(({ to }) => to === cell);
}

/** Why the board has no way for a man to a cell. */
function noWay(state: SiegeState, { id: unit, player, at }: Unit, cell: number): SiegeError {
  const castle = castleOf(state.rules);
  const square = castle.grid.label(cell);
  const [from, to] = [castle.square(at), castle.square(cell)];
  if (!castle.grid.areAdjacent(at, cell)) return refuse('not-adjacent', '§5', { unit, square });
  if (to.ground === 'moat') {
    return refuse('prohibited-terrain', '§5', { square, terrain: to.ground });
  }
  if (from.isInside === to.isInside) return refuse('no-ladder', '§6', { unit, square });
  return refuse(player === 'defender' ? 'outside-castle' : 'no-engine', '§6', { square });
}

function checkWay(state: SiegeState, unit: Unit, way: Way): SiegeError | null {
  const square = labelOf(state, way.to);
  const code = obstacle(state, unit, way);
  switch (code) {
    case null:
      return null;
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

function checkMove(state: SiegeState, move: Move, frame: Movement): SiegeError | null {
  const unit = ownUnit(state, move.player, move.unit);
  if (!unit) return refuse('unknown-unit', '§5', { unit: move.unit });
  if (unit.movedOn === state.turn) return refuse('already-moved', '§5', { unit: unit.id });
  const cell = cellOf(state, move.to);
  const way = wayTo(state, unit, cell);
  if (!way) return noWay(state, unit, cell);
  if (isGateFull(state, frame, way)) {
    return refuse('gate-full', '§6', { limit: state.rules.figures.menThroughGate });
  }
  return checkWay(state, unit, way);
}

function meansOf({ rules }: SiegeState, from: number, { to, engine, gate }: Way) {
  const { square } = castleOf(rules);
  if (gate) return 'gate';
  if (engine) return 'engine';
  return square(from).level === square(to).level ? 'ground' : 'ladder';
}

/** §5 A man moves one square a turn, along a row or a column. */
export const move: ActionRules<Siege, Move, Movement> = {
  check: (state, action, frame) =>
    checkOnBoard(state, action.to, '§5') ?? checkMove(state, action, frame),

  preview(state, action) {
    const unit = unitOf(state, action.unit);
    const way = required(wayTo(state, unit, cellOf(state, action.to)));
    const mans = engineCompleted(state, unit, way.to)?.id ?? null;
    return {
      kind: 'move',
      path: [action.to],
      cost: 1,
      by: meansOf(state, unit.at, way),
      mans,
      ...(retakes(state, unit, way.to) && { retakes: true }),
    };
  },

  effect(game, action, referee, frame) {
    const state = referee.read();
    const unit = unitOf(state, action.unit);
    const { to, gate } = required(wayTo(state, unit, cellOf(state, action.to)));
    if (gate) frame.passed.push(gate.key);
    writable(game, state, unit).movedOn = state.turn;
    takeStep(game, referee, state, unit, to, 'moved');
  },
};
