import { planned, type FrameRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { menu } from '../../../core/engine/menus.js';
import { pieceAt } from '../../../core/pieces.js';
import { castleOf } from '../board/castle.js';
import { bringOn, findCell, nextInReserve, type Arrival } from '../men.js';
import type { Siege, SiegeError } from '../model/game.js';
import { UNIT_TYPES, type UnitType } from '../model/names.js';
import type { SiegeState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { ALONE, beginPhase } from '../sequence.js';

/** §4 Why a defender may not start in a square. */
function objection(state: SiegeState, type: UnitType, cell: number) {
  const { square, donjon } = castleOf(state.rules);
  const isDonjon = square(cell).terrain === 'donjon';
  if (!square(cell).isInside) return 'outside-castle';
  if (pieceAt(state.units, cell)) return 'occupied';
  if (type === 'leader') return isDonjon ? null : 'outside-donjon';
  if (!isDonjon || !nextInReserve(state, 'defender', 'leader')) return null;
  return donjon.some((other) => other !== cell && !pieceAt(state.units, other))
    ? null
    : 'de-fender-first';
}

function planDeployment(
  state: SiegeState,
  { player, unitType, to: square }: ActionOf<Siege, 'deploy'>,
): Arrival | SiegeError {
  const cell = findCell(state, square);
  const man = nextInReserve(state, player, unitType);
  if (cell === undefined) return refuse('off-board', '§4', { square });
  if (!man) return refuse('not-in-reserve', '§4', { piece: unitType });
  const code = objection(state, unitType, cell);
  return code ? refuse(code, '§4', { square }) : { man, cell };
}

/** §4 The defender places his men, in the open and in any order. Then the attacker begins (§5). */
export const deployment: FrameRules<Siege, 'deployment'> = {
  toAct: ({ reserve }) => (reserve.some((man) => man.player === 'defender') ? ALONE.defender : []),

  actions: {
    deploy: planned({
      candidates(state, player) {
        const { grid, inside } = castleOf(state.rules);
        return UNIT_TYPES.filter((type) => nextInReserve(state, player, type)).map((unitType) =>
          menu(inside, (cell) => ({ type: 'deploy', player, unitType, to: grid.label(cell) })),
        );
      },
      plan: planDeployment,
      effect: (_game, arrival, referee) => bringOn(referee, arrival, 'deployed'),
    }),
  },

  resolve: (_game, referee) => beginPhase(referee, 'attacker', 'combat'),
};
