import type { BattleAction } from '../model/actions.js';
import type { BattleError } from '../model/game.js';
import type { BattleView } from '../model/view.js';
import { refuse } from '../refusals.js';

/** §4.4 How far a face-down unit can go, and whether it can make room, is for its owner alone to know. */
export function checkPreview({ units }: BattleView, action: BattleAction): BattleError | null {
  if (action.type !== 'move') return null;
  const hidden = units.find(
    ({ id, player, type, at }) =>
      type === null && player === action.player && (id === action.unit || at === action.to),
  );
  return hidden ? refuse('face-down', '§4.4', { at: hidden.at }) : null;
}
