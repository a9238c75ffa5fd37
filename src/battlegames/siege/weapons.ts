import type { FrameRules } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import { required } from '../../core/errors.js';
import { castleOf } from './board/castle.js';
import { cellOf, findCell } from './men.js';
import type { SiegeAction } from './model/actions.js';
import type { Siege, SiegeError } from './model/game.js';
import { WEAPONS, type Weapon } from './model/names.js';
import type { SiegeState } from './model/state.js';
import { refuse } from './refusals.js';
import { endDay, sideToMove } from './sequence.js';

/** The weapon piece in a square. */
export function weaponAt({ weapons }: SiegeState, cell: number): Weapon | null {
  for (const piece of weapons) if (piece.at === cell) return piece.weapon;
  return null;
}

/** How many pieces of a kind are still at the side of the board. */
export function stockOf({ rules, weapons }: SiegeState, weapon: Weapon): number {
  let left = rules.figures.weapons[weapon];
  for (const piece of weapons) if (piece.weapon === weapon) left--;
  return left;
}

/** §7 Once no piece is left, the defender's turn ends with his moves. */
export function hasWeaponsLeft(state: SiegeState): boolean {
  return WEAPONS.some((weapon) => stockOf(state, weapon) > 0);
}

function checkPlacing(
  state: SiegeState,
  { weapon, to: square }: ActionOf<Siege, 'place-weapon'>,
): SiegeError | null {
  const cell = findCell(state, square);
  if (cell === undefined) return refuse('off-board', '§7', { square });
  if (stockOf(state, weapon) === 0) return refuse('not-in-reserve', '§7', { piece: weapon });
  if (!castleOf(state.rules).square(cell).isWall) return refuse('not-a-wall', '§7', { square });
  if (weaponAt(state, cell)) return refuse('weapon-there', '§7', { square });
  return null;
}

/** §7 The defender ends his turn by placing any of his weapon pieces on the walls. */
export const weaponsPhase: FrameRules<Siege, 'weapons'> = {
  toAct: sideToMove,

  actions: {
    'place-weapon': {
      candidates(state, player) {
        const { grid, walls } = castleOf(state.rules);
        const kinds = WEAPONS.filter((weapon) => stockOf(state, weapon) > 0);
        const actionAt = (place: number): SiegeAction => ({
          type: 'place-weapon',
          player,
          weapon: required(kinds[place % kinds.length]),
          to: grid.label(required(walls[Math.floor(place / kinds.length)])),
        });
        return [{ size: walls.length * kinds.length, actionAt }];
      },
      check: checkPlacing,
      effect(game, { weapon, to }, referee) {
        game.weapons.push({ weapon, at: cellOf(referee.before, to) });
        referee.emit?.({ type: 'weapon-placed', weapon, at: to });
      },
    },
    'end-phase': { effect: (_game, _action, referee) => endDay(referee) },
  },
};
