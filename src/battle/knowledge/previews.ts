import type { BattleAction } from '../model/actions.js';
import type { BattleError } from '../model/game.js';
import type { BattleView } from '../model/view.js';
import { refuse } from '../refusals.js';

/** §4.4 What a face-down unit can do, and whether it can make room, is for its owner alone to know. */
export function checkPreview({ units }: BattleView, action: BattleAction): BattleError | null {
  const takesPart = ({ id, at }: BattleView['units'][number]): boolean => {
    if (action.type === 'attack') return action.attackers.includes(id);
    return action.type === 'move' && (id === action.unit || at === action.to);
  };
  const hidden = units.find(
    (unit) => unit.type === null && unit.player === action.player && takesPart(unit),
  );
  return hidden ? refuse('face-down', '§4.4', { at: hidden.at }) : null;
}
