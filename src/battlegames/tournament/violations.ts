import { topFrame } from '../../core/engine/moment.js';
import { firstBroken } from '../../core/invariants.js';
import { findById } from '../../core/pieces.js';
import { boardOf } from './board.js';
import { courseFor } from './jousting/course.js';
import { hasKnights, isInPlay, playersLeft, playersOf } from './knights.js';
import { PHASES, tentOpposite } from './model/names.js';
import type { Knight, TournamentState as State } from './model/state.js';
import { catalogue } from './optional/catalogue.js';
import { courtesyJoust } from './optional/courtesy-joust.js';
import { phaseOf, postOf } from './sequence.js';

/** The cell in which the rules put a knight, unless that depends on how the third day has gone. */
export function placeOf(state: State, knight: Knight): number | null {
  const [{ kind }, frame, board] = [phaseOf(state), topFrame(state), boardOf(state)];
  if (kind === 'melee' || knight.tent === null) return null;
  if (kind === 'opening-joust') return knight.mounted ? postOf(board, knight, kind) : null;
  if (frame.kind === 'joust') {
    const { first, second } = courseFor(board, kind, knight);
    if (frame.first.unit === knight.id) return first.start;
    if (frame.second.unit === knight.id) return second.start;
  }
  return postOf(board, knight, kind);
}

const repeated = <T>(items: readonly T[]): T[] =>
  items.filter((item, index) => items.indexOf(item) < index);

function* sequence({ stack, turn, rules }: State) {
  const [phase, frame] = stack.map(({ kind }) => kind);
  const allowed = { challenge: ['throw', 'joust'], melee: ['throw'] }[String(phase)] ?? ['joust'];
  if (!PHASES.some((name) => name === phase)) yield 'no phase is in hand.';
  else if (frame && !allowed.includes(frame)) {
    yield `a ${frame} has no place in the phase "${phase}".`;
  }
  if (turn > rules.turnLimit) yield `turn ${turn} is past the limit.`;
  if (stack[0]?.kind === 'melee' && (stack[0].quietSince ?? turn) > turn + 1) {
    yield 'a knight has fallen in a turn to come.';
  }
  if (!catalogue.isResolved(rules.optionalRules)) {
    yield 'the optional rules are not those of this game.';
  }
  if (phase === 'courtesy' && !(courtesyJoust.id in rules.optionalRules)) {
    yield `the courtesy joust needs the optional rule "${courtesyJoust.id}".`;
  }
}

function* roster(state: State) {
  const { knights, rules } = state;
  const { grid } = boardOf(state);
  for (const id of repeated(knights.map(({ id }) => id))) yield `two knights are called ${id}.`;
  for (const tent of repeated(knights.flatMap(({ tent }) => tent ?? []))) {
    yield `two knights share tent ${tent}.`;
  }
  for (const knight of knights) {
    const { id, player } = knight;
    if (!playersOf(state).includes(player)) yield `${id} rides for ${player}, who is not playing.`;
    if (knight.prowess > rules.figures.prowess.most) {
      yield `${id} has a prowess above ${rules.figures.prowess.most}.`;
    }
    if (knight.mounted && !isInPlay(knight)) yield `${id} is out of the game, and still mounted.`;
    if (knight.cell >= grid.cells.length) yield `${id} is off the board.`;
    if (Math.max(knight.movedOn, knight.spentOn) > state.turn) {
      yield `${id} has acted in a turn to come.`;
    }
  }
}

function* players(state: State) {
  const [phase, frame] = [phaseOf(state), topFrame(state)];
  for (const player of [state.toMove, phase.kind === 'melee' ? phase.first : state.toMove]) {
    if (!playersOf(state).includes(player)) yield `${player} is to move, and is not playing.`;
  }
  const left = playersLeft(state).length;
  if (phase.kind === 'courtesy') {
    if (left !== 1) yield 'a courtesy joust is among the knights of one player.';
  } else if (left < 2 && !state.result) yield 'at least two players must have knights.';
  if (frame.kind !== 'throw') return;
  for (const player of repeated(frame.contenders)) yield `${player} throws twice.`;
  for (const player of frame.contenders) {
    if (!hasKnights(state, player)) yield `${player} throws, and has no knights.`;
  }
}

function* jousts(state: State) {
  const [phase, frame] = [phaseOf(state), topFrame(state)];
  const holder = phase.kind === 'challenge' ? phase.holder : null;
  if (holder !== null && !findById(state.knights, holder)?.mounted) {
    yield `the holder, ${holder}, is not a mounted knight.`;
  }
  if (phase.kind !== 'melee' && phase.kind !== 'courtesy') {
    for (const { id, tent } of state.knights) if (tent === null) yield `${id} needs a tent.`;
  }
  if (frame.kind !== 'joust') return;
  const ids = [frame.first.unit, frame.second.unit];
  const [one, other] = ids.map((id) => findById(state.knights, id));
  if (!one?.mounted || !other?.mounted || one === other) yield 'a joust needs two mounted knights.';
  else if (phase.kind === 'opening-joust' && one.tent !== tentOpposite(other.tent ?? 0)) {
    yield `${one.id} and ${other.id} are not opposite each other.`;
  }
  if (holder !== null && !ids.includes(holder)) yield `the holder, ${holder}, is not in the joust.`;
}

function* places(state: State) {
  const { kind } = phaseOf(state);
  const board = boardOf(state);
  const { label } = board.grid;
  const knights = state.knights.filter(isInPlay);
  const isThirdDay = kind === 'opening-joust' || kind === 'melee';
  for (const knight of knights) {
    const { id, cell, tent } = knight;
    const place = isThirdDay ? null : placeOf(state, knight);
    if (place !== null && place !== cell) {
      yield `${id} belongs in ${label(place)}, not ${label(cell)}.`;
    }
    if (place === null && !board.contains(cell)) {
      yield `${id} in ${label(cell)} is outside the lists.`;
    }
    if (kind !== 'opening-joust' || tent === null) continue;
    const { start, heading } = board.camp(tent).lane;
    const ridden = board.ahead(start, cell, heading);
    if (
      board.aside(start, cell, heading) > 0 ||
      ridden < 0 ||
      ridden > board.toEdge(start, heading)
    ) {
      yield `${id} in ${label(cell)} is out of his lane.`;
    }
  }
  if (!isThirdDay) return;
  for (const cell of repeated(knights.map(({ cell }) => cell))) {
    yield `two knights are in ${label(cell)}.`;
  }
}

export function violations(state: State): string[] {
  return firstBroken([[sequence, roster], [players, jousts], [places]], state);
}
