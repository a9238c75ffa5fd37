import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { castleOf } from '../board/castle.js';
import { bringOn, checkOnBoard, cellOf, isInReserve, unitAt } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { Siege, SiegeError } from '../model/game.js';
import { UNIT_TYPES } from '../model/names.js';
import type { SiegeState } from '../model/state.js';
import { refuse } from '../refusals.js';

type Entry = ActionOf<Siege, 'enter'>;

/** The ways in which the side to move can bring a man on. */
export function listEntries(state: SiegeState): SiegeAction[] {
  const entries: SiegeAction[] = [];
  const player = state.toMove;
  if (player === 'defender' || state.reserve.length === 0) return entries;
  const { grid, entrances } = castleOf(state.rules);
  for (const cell of entrances) {
    if (unitAt(state, cell)) continue;
    for (const unitType of UNIT_TYPES) {
      if (isInReserve(state, player, unitType)) {
        entries.push({ type: 'enter', player, unitType, to: grid.label(cell) });
      }
    }
  }
  return entries;
}

function checkEntry(state: SiegeState, { player, unitType, to: square }: Entry): SiegeError | null {
  const cell = cellOf(state, square);
  if (!isInReserve(state, player, unitType)) {
    return refuse('not-in-reserve', '§5', { piece: unitType });
  }
  if (!castleOf(state.rules).entrances.includes(cell)) {
    return refuse('not-an-entrance', '§5', { square });
  }
  if (unitAt(state, cell)) return refuse('occupied', '§5', { square });
  return null;
}

/** §5 Entering is a man's move, so he fills the entrance, and only one a turn comes through it. */
export const enter: ActionRules<Siege, Entry, FrameOf<Siege, 'movement'>> = {
  check: (state, entry) => checkOnBoard(state, entry.to, '§5') ?? checkEntry(state, entry),
  effect(game, entry, referee) {
    const { player, unitType, to } = entry;
    const unit = bringOn(game, referee.read(), entry, game.turn);
    referee.emit?.({ type: 'entered', unit, player, unitType, at: to });
  },
};
