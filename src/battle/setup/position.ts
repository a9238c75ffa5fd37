import { refuseOption } from '../../core/option-errors.js';
import { fieldOf, type Field } from '../field.js';
import type { BattleState, Frame, Unit } from '../model/state.js';
import { opponentOf } from '../model/names.js';
import { newUnit } from '../units.js';
import type { Position } from './options.js';

function unitsOf(field: Field, position: Position, turn: number): Unit[] {
  const { moved = [], spent = [], defended = [], vacated = [] } = position;
  const victors = vacated.flatMap(({ attackers }) => attackers);
  const stamp = (ids: readonly string[], id: string) => (ids.includes(id) ? turn : 0);
  return position.units.map(({ id, player, type, at }, index) => {
    const cell = field.board.find(at);
    if (cell === undefined) {
      return refuseOption(
        `/position/units/${index}/at`,
        `"${id}" is off the board, which has no hex ${at}.`,
      );
    }
    return {
      ...newUnit(player, type, cell),
      id,
      movedOn: stamp(moved, id),
      spentOn: stamp(spent, id) || stamp(victors, id),
      defendedOn: stamp(defended, id),
    };
  });
}

function refuseStrangers(position: Position): void {
  const { toMove = 'red' } = position;
  const owners = { moved: toMove, spent: toMove, defended: opponentOf(toMove) };
  for (const list of ['moved', 'spent', 'defended'] as const) {
    const stranger = position[list]?.find(
      (id) => !position.units.some((unit) => unit.id === id && unit.player === owners[list]),
    );
    if (stranger) {
      refuseOption(`/position/${list}`, `there is no ${owners[list]} unit "${stranger}".`);
    }
  }
}

function phaseOf({ phase = 'movement', vacated = [] }: Position): Frame {
  if (phase !== 'movement') return { kind: phase, vacated };
  if (vacated.length > 0) refuseOption('/position/vacated', 'no combat comes before movement.');
  return { kind: phase, seconds: 0 };
}

/** A blank game with a position put on it. The caller checks the result for violations. */
export function withPosition(blank: BattleState, position: Position): BattleState {
  const { turn = 1, toMove = 'red', eliminated = [] } = position;
  if (turn > blank.rules.turnLimit) {
    refuseOption('/position/turn', `it is past the turn limit of ${blank.rules.turnLimit}.`);
  }
  refuseStrangers(position);
  const units = unitsOf(fieldOf(blank), position, turn);
  return {
    ...blank,
    turn,
    toMove,
    units,
    eliminated,
    stack: [phaseOf(position), { kind: 'opening' }],
  };
}
