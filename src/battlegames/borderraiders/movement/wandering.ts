import { pathTo } from '../../../core/paths.js';
import { pieceById } from '../../../core/pieces.js';
import { admitsAnimals, boardOf, type Board } from '../board.js';
import { countIn } from '../men.js';
import type { RaidReferee } from '../model/game.js';
import { HERDERS } from '../model/names.js';
import type { Animal, BorderRaidersState as State } from '../model/state.js';

/** The shortest way back to an animal's pasture. It takes no notice of men. */
function wayHome(board: Board, { at, home }: Animal): number[] {
  const { grid, castleGrimmigen } = board;
  const walk = {
    budget: grid.cells.length,
    cost: (_: number, to: number) =>
      to !== castleGrimmigen && admitsAnimals(board, to) ? 1 : Infinity,
  };
  const way = grid.cheapest(at, home, walk, (cell) => grid.distance(cell, home));
  return way ? pathTo(way) : [];
}

/** §7 The animals that lack two herders of their own. Men keep the one that they have just driven. */
function straysOf(state: State): Animal[] {
  const { castleGrimmigen } = boardOf(state.rules);
  const away = state.animals.filter(({ at, home }) => at !== home && at !== castleGrimmigen);
  if (away.length === 0) return away;
  const driven = away.filter(({ herdedOn }) => herdedOn === state.turn);
  const others = away.filter(({ herdedOn }) => herdedOn !== state.turn);
  const held: Animal[] = [];
  for (const animal of [...driven, ...others]) {
    const busy = HERDERS * held.filter(({ at }) => at === animal.at).length;
    if (countIn(state, 'karl', animal.at) - busy >= HERDERS) held.push(animal);
  }
  return away.filter((animal) => !held.includes(animal));
}

/** §7 Once in a turn, each animal that lacks two herders of its own heads for home. */
export function wander(referee: RaidReferee): void {
  const state = referee.read();
  const board = boardOf(state.rules);
  const { label } = board.grid;
  for (const animal of straysOf(state)) {
    const { id, at } = animal;
    const path = wayHome(board, animal).slice(0, state.rules.figures.wanderingMoves);
    const end = path.at(-1);
    if (end === undefined) continue;
    pieceById(referee.game.animals, id).at = end;
    referee.emit?.({ type: 'wandered', animal: id, from: label(at), path: path.map(label) });
  }
}
