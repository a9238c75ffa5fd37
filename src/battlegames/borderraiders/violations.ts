import { firstBroken } from '../../core/invariants.js';
import { admits, admitsAnimals, boardOf } from './board.js';
import { refugesFrom } from './fighting/retreat.js';
import { countIn, hasRoom, isContested } from './men.js';
import { opponentOf } from './model/names.js';
import type { BorderRaidersState as State } from './model/state.js';
import { animalsOf } from './setup/position.js';
import { rulesFlaws } from './setup/soundness.js';
import { verdictOn } from './victory.js';

function* soundRules({ rules }: State): Generator<string> {
  for (const [, problem] of rulesFlaws(rules)) yield problem;
}

function* onTheBoard({ rules, units, animals, destroyed, stack }: State): Generator<string> {
  const { grid } = boardOf(rules);
  const isOff = (cell: number): boolean => cell >= grid.cells.length;
  for (const { id, at } of [...units, ...animals]) if (isOff(at)) yield `${id} is off the board.`;
  if (destroyed.some(isOff)) yield 'a marker is off the board.';
  for (const frame of stack) {
    if ('at' in frame && grid.find(frame.at) === undefined) yield `${frame.at} is off the board.`;
  }
}

function* distinctMen({ units, eliminated }: State): Generator<string> {
  const seen = new Set<string>();
  for (const { id } of [...units, ...eliminated]) {
    if (seen.has(id)) yield `two pieces have the id ${id}.`;
    seen.add(id);
  }
}

/** §5, §6, §8 */
function* menInPlace(state: State): Generator<string> {
  const board = boardOf(state.rules);
  for (const { id, player, type, at, shakenUntil } of state.units) {
    const square = board.grid.label(at);
    if (!admits(board, player, type, at)) yield `${id} may not be in ${square} (§6).`;
    if (!hasRoom(state, player, at, 0)) yield `${square} holds too many of ${player}'s men (§5).`;
    const longest = player === 'karl' ? state.turn + 1 : 0;
    if (shakenUntil > longest) yield `no retreat could have left ${id} shaken so long (§8).`;
  }
}

/** §7 */
function* propertyInPlace({ rules, animals, destroyed }: State): Generator<string> {
  const board = boardOf(rules);
  const { grid, terrainAt } = board;
  const roster = (list: State['animals']): string =>
    list.map(({ id, type, home }) => `${id} ${type} ${home}`).join();
  if (roster(animals) !== roster(animalsOf(rules))) yield "the animals are not the board's own.";
  for (const { id, at } of animals) {
    if (!admitsAnimals(board, at)) yield `${id} may not be in ${grid.label(at)} (§7).`;
  }
  for (const cell of destroyed) {
    if (terrainAt(cell) === 'field' || terrainAt(cell) === 'village') continue;
    yield `${grid.label(cell)} has no field or village to destroy (§7).`;
  }
  if (new Set(destroyed).size < destroyed.length) yield 'a space is destroyed twice (§7).';
}

/** §4 */
function* roomToDeploy(state: State): Generator<string> {
  if (state.reserve.length === 0) return;
  if (state.stack[0]?.kind !== 'deployment') yield "some of Conrad's men were never placed (§4).";
  const { town, all } = boardOf(state.rules);
  const inTown = Math.max(0, state.rules.figures.townGarrison - countIn(state, 'conrad', town));
  const empty = all('castle').filter((cell) => countIn(state, 'conrad', cell) === 0);
  if (state.reserve.length > inTown + empty.length) yield "Conrad's men have too few places (§4).";
}

function* inSequence(state: State): Generator<string> {
  const [phase, aftermath] = state.stack;
  if (state.turn > state.rules.turnLimit) yield 'the turn is past the limit.';
  if (!phase || 'at' in phase || (aftermath && (phase.kind !== 'combat' || !('at' in aftermath)))) {
    yield 'the decisions in hand are out of order.';
  }
  // A fight's dead are all counted before the game is judged.
  if (!state.result && aftermath?.kind !== 'casualties' && verdictOn(state)) {
    yield 'the game is decided, but has no result (§3).';
  }
}

/** §8, §9 */
function* answerable(state: State): Generator<string> {
  const [, frame] = state.stack;
  const { cellOf } = boardOf(state.rules);
  if (frame?.kind === 'hit' && countIn(state, opponentOf(state.toMove), cellOf(frame.at)) === 0) {
    yield `the arrow has nobody to kill in ${frame.at} (§9).`;
  }
  if (frame?.kind !== 'retreat') return;
  if (!isContested(state, cellOf(frame.at)) || refugesFrom(state, frame).length === 0) {
    yield `there is no retreat to make from ${frame.at} (§8).`;
  }
}

/** The invariants that a state breaks. */
export function violations(state: State): string[] {
  const placed = [distinctMen, menInPlace, propertyInPlace, roomToDeploy];
  return firstBroken([[soundRules], [onTheBoard], placed, [inSequence], [answerable]], state);
}
