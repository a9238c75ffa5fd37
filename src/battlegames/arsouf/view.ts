import { required, type ViewHeader } from '../../core/index.js';
import { boardOf, cellOf } from './board.js';
import type { ArsoufState, ArsoufView } from './model.js';

export function view(state: ArsoufState, header: ViewHeader): ArsoufView {
  const { rules, turn, toMove, offBoard } = state;
  const { label } = boardOf(rules.board);
  const { kind } = required(state.stack[0]);
  const units = Array.from(state.units);
  const own = units.filter(({ player }) => player === toMove);
  const moved = own.filter(({ movedOn }) => movedOn === turn);
  return {
    ...header,
    rules,
    turn,
    toMove,
    offBoard,
    phase: kind,
    decision: header.toAct.some((player) => player === header.viewer) ? { kind } : null,
    units: units.map(({ id, player, type, at, wounded }) => ({
      id,
      player,
      type,
      at: label(at),
      wounded,
    })),
    moved: moved.map(({ id }) => id),
    spent: own.filter(({ attackedOn }) => attackedOn === turn).map(({ id }) => id),
    charges: moved
      .filter(({ chargeAt }) => chargeAt !== null)
      .map(({ id, chargeAt }) => ({ unit: id, at: label(required(chargeAt)) })),
  };
}

/** A view hides nothing but the dice to come. */
export function stateOf(seen: ArsoufView): Omit<ArsoufState, 'rng'> {
  const { rules, turn, toMove, offBoard, result, phase } = seen;
  const board = boardOf(rules.board);
  const units = seen.units.map((unit) => {
    const charge = seen.charges.find((other) => other.unit === unit.id);
    return {
      id: unit.id,
      player: unit.player,
      type: unit.type,
      at: cellOf(board, unit.at),
      wounded: unit.wounded,
      movedOn: seen.moved.includes(unit.id) ? turn : 0,
      attackedOn: seen.spent.includes(unit.id) ? turn : 0,
      chargeAt: charge ? cellOf(board, charge.at) : null,
    };
  });
  return { result, rules, turn, toMove, offBoard, stack: [{ kind: phase }], units };
}
