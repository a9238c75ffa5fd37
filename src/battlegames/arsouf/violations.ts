import { boardFlaws, boardOf, startsOf } from './board.js';
import type { ArsoufState } from './model.js';
import { PLAYERS } from './tables.js';

function* census({ rules, units, offBoard }: ArsoufState): Iterable<string> {
  for (const [, problem] of boardFlaws(rules.board)) yield problem;
  const pieces = [...units, ...offBoard];
  if (pieces.length !== rules.pieces) {
    yield `there are ${pieces.length} pieces, not ${rules.pieces}.`;
  }
  const ids = new Set<string>();
  for (const { id, player, type } of pieces) {
    if (ids.has(id)) yield `two pieces have the id "${id}".`;
    if (!rules.armies[player][type]) yield `"${id}" is ${type}, which the ${player} do not have.`;
    ids.add(id);
  }
  const { cells } = boardOf(rules.board);
  for (const { id, at, chargeAt } of units) {
    if (Math.max(at, chargeAt ?? 0) >= cells.length) yield `"${id}" is off the board.`;
  }
}

/** §3, §4, §5 */
function* places({ rules, units, offBoard }: ArsoufState): Iterable<string> {
  const { label, isMarsh, isTown } = boardOf(rules.board);
  const taken = new Set<number>();
  for (const { id, at } of units) {
    if (taken.has(at)) yield `there are two pieces in ${label(at)}.`;
    if (isMarsh[at] || isTown[at]) {
      yield `"${id}" cannot stand in ${label(at)}, which is ${isMarsh[at] ? 'marsh' : 'Arsouf'}.`;
    }
    taken.add(at);
  }
  for (const { id, player, fate } of offBoard) {
    if (fate === 'arrived' && player !== 'crusaders') {
      yield `"${id}" cannot have arrived, since only the crusaders enter Arsouf.`;
    }
  }
}

/** §4 */
function* progress({ rules, units, offBoard, stack }: ArsoufState): Iterable<string> {
  for (const side of PLAYERS) {
    const waiting = offBoard.filter(
      ({ player, fate }) => player === side && fate === 'reserve',
    ).length;
    const room = startsOf(boardOf(rules.board), side).filter(
      (cell) => !units.some(({ at }) => at === cell),
    ).length;
    if (waiting > (stack[0]?.kind === 'deployment' ? room : 0)) {
      yield `the ${side} have ${waiting} pieces that they cannot all place.`;
    }
  }
}

/** §4, §6 */
function* sequence({ rules, turn, toMove, units, offBoard }: ArsoufState): Iterable<string> {
  if (turn > rules.turnLimit) yield `turn ${turn} is past the limit.`;
  for (const { id, movedOn, attackedOn } of units) {
    if (Math.max(movedOn, attackedOn) > turn) yield `"${id}" has acted in a turn to come.`;
  }
  const isSkipped = offBoard.some(
    ({ player, fate }) => player === 'crusaders' && fate === 'reserve',
  );
  if (isSkipped && toMove === 'moslems') yield 'the crusaders must place all their pieces first.';
}

export function violations(state: ArsoufState): string[] {
  // The other invariants take the census for granted.
  const found = [...census(state)];
  if (found.length === 0) found.push(...places(state), ...progress(state), ...sequence(state));
  return [...new Set(found)];
}
