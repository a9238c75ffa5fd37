import type { Draft } from 'immer';
import type { Heading } from '../../../core/grid.js';
import { lineFrom, type Lists } from '../lists.js';
import type { TournamentReferee } from '../model/game.js';
import { ELIMINATED, type Knight } from '../model/state.js';

/** §8 The squares that are free in a straight line, up to a knight or the edge of the lists. */
export function clearRun(
  lists: Lists,
  knights: readonly Knight[],
  from: number,
  heading: Heading,
): number {
  const stride = lists.stride(heading);
  let run = lists.toEdge(from, heading);
  for (const { cell } of knights) {
    const steps = (cell - from) / stride;
    if (steps > 0 && steps <= run && Number.isInteger(steps) && cell !== ELIMINATED) {
      run = steps - 1;
    }
  }
  return run;
}

/** Moves a knight so many squares in a straight line, which may be none. */
export function ride(
  lists: Lists,
  referee: TournamentReferee,
  knight: Draft<Knight>,
  heading: Heading,
  squares: number,
): void {
  if (squares === 0) return;
  referee.emit?.({
    type: 'moved',
    player: knight.player,
    unit: knight.id,
    from: lists.grid.label(knight.cell),
    path: lineFrom(lists, knight.cell, heading, squares).map(lists.grid.label),
  });
  knight.cell += squares * lists.stride(heading);
}
