import { refuseFlaws, refuseOption } from '../../core/option-errors.js';
import { pieceById } from '../../core/pieces.js';
import { cellOf } from '../bare-board.js';
import { boardOf, type Board } from '../board.js';
import { crossingPenalty } from '../combat/strength.js';
import { opponentOf } from '../model/names.js';
import type { BattleState, Frame, Unit } from '../model/state.js';
import { strangeType } from '../unit-types.js';
import { newUnit } from '../units.js';
import type { Position } from './options.js';

function unitsOf(board: Board, position: Position, turn: number): Unit[] {
  const { moved = [], spent = [], defended = [], vacated = [] } = position;
  const victors = vacated.flatMap(({ attackers }) => attackers);
  const stamp = (ids: readonly string[], id: string) => (ids.includes(id) ? turn : 0);
  return position.units.map(({ id, player, type, at }, index) => {
    const cell = board.find(at);
    if (cell === undefined) {
      return refuseOption(
        `/position/units/${index}/at`,
        `"${id}" is off the board, which has no hex ${at}.`,
      );
    }
    if (type === null) {
      return refuseOption(
        `/position/units/${index}/type`,
        `the unit in ${at} needs a type. A view gives none for an enemy that is face down.`,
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
    if (
      position.units.some(
        ({ id, type }) =>
          type === 'headquarters' && list !== 'defended' && position[list]?.includes(id),
      )
    ) {
      refuseOption(`/position/${list}`, 'a headquarters neither moves nor attacks (§2.2).');
    }
  }
}

function phaseOf({ phase = 'movement', vacated = [] }: Position): Frame {
  if (phase !== 'movement') return { kind: phase, vacated };
  if (vacated.length > 0) refuseOption('/position/vacated', 'no combat comes before movement.');
  return { kind: phase, seconds: 0 };
}

/** §6 A position that is otherwise sound gives no advance to a unit that a river kept from attacking. */
export function refuseBarredVictors(state: BattleState): void {
  const board = boardOf(state);
  const [phase] = state.stack;
  for (const { hex, attackers } of phase && 'vacated' in phase ? phase.vacated : []) {
    for (const id of attackers) {
      if (crossingPenalty(board, pieceById(state.units, id).at, cellOf(board, hex)) !== null) {
        continue;
      }
      refuseOption('/position/vacated', `"${id}" cannot have attacked ${hex} across the river.`);
    }
  }
}

/** A blank game with a position put on it. The caller checks the result for violations. */
export function withPosition(blank: BattleState, position: Position): BattleState {
  const { turn = 1, toMove = 'red', eliminated = [] } = position;
  const { turnLimit, optionalRules } = blank.rules;
  const lastTurn = Math.min(turnLimit, Number(optionalRules['victory-points']?.turns ?? turnLimit));
  if (turn > lastTurn) refuseOption('/position/turn', `it is past the turn limit of ${lastTurn}.`);
  for (const list of ['units', 'eliminated'] as const) {
    for (const [index, { type }] of (position[list] ?? []).entries()) {
      if (type) {
        refuseFlaws('/position', strangeType(blank.rules.card, `/${list}/${index}/type`, type));
      }
    }
  }
  refuseStrangers(position);
  const units = unitsOf(boardOf(blank), position, turn);
  return {
    ...blank,
    turn,
    toMove,
    units,
    eliminated,
    stack: [phaseOf(position), { kind: 'opening' }],
  };
}
