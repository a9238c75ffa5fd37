import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { pieceAt } from '../../../core/pieces.js';
import { castleOf } from '../board/castle.js';
import { bringOn, findCell, nextInReserve, type Arrival } from '../men.js';
import type { Siege, SiegeError } from '../model/game.js';
import { UNIT_TYPES } from '../model/names.js';
import type { SiegeState } from '../model/state.js';
import { refuse } from '../refusals.js';

type Entry = ActionOf<Siege, 'enter'>;

function planEntry(
  state: SiegeState,
  { player, unitType, to: square }: Entry,
): Arrival | SiegeError {
  const cell = findCell(state, square);
  const man = nextInReserve(state, player, unitType);
  if (cell === undefined) return refuse('off-board', '§5', { square });
  if (!man) return refuse('not-in-reserve', '§5', { piece: unitType });
  if (!castleOf(state.rules).entrances.includes(cell)) {
    return refuse('not-an-entrance', '§5', { square });
  }
  return pieceAt(state.units, cell) ? refuse('occupied', '§5', { square }) : { man, cell };
}

/** §5 Entering is a man's move, so he fills the entrance, and only one a turn comes through it. */
export const enter: ActionRules<Siege, Entry, FrameOf<Siege, 'movement'>> = planned({
  candidates(state, player, _frame, unit) {
    if (player === 'defender' || state.reserve.length === 0 || unit !== undefined) return [];
    const { grid, entrances } = castleOf(state.rules);
    const actionAt = (place: number): Entry | null => {
      const cell = required(entrances[Math.floor(place / UNIT_TYPES.length)]);
      const unitType = required(UNIT_TYPES[place % UNIT_TYPES.length]);
      if (pieceAt(state.units, cell)) return null;
      return { type: 'enter', player, unitType, to: grid.label(cell) };
    };
    return [{ size: entrances.length * UNIT_TYPES.length, actionAt }];
  },
  plan: planEntry,
  effect: (_game, arrival, referee) => bringOn(referee, arrival, 'entered'),
});
