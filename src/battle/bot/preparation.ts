import { best, ofType } from '../../bots/scoring.js';
import type { Random } from '../../core/random.js';
import { cellOf } from '../bare-board.js';
import { abilitiesOf, boardOf, strengthAt } from '../board.js';
import type { BattleAction } from '../model/actions.js';
import type { Player } from '../model/names.js';
import type { BattleView } from '../model/view.js';

/** Spends all that it can, favouring strength and speed for the price. */
export function choosePurchase(
  view: BattleView,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  return best(ofType(actions, 'buy'), ({ unitType }) => {
    const { strength, move, cost } = abilitiesOf(view.rules.card, unitType);
    return (((strength.clear ?? 0) + move) / (cost + 1)) * (0.5 + random.fraction());
  });
}

/** Tiles go near the middle of the board, the headquarters far back, and the army between. */
export function choosePlacement(
  view: BattleView,
  player: Player,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const board = boardOf(view);
  const middle = Math.floor(board.cells.length / 2);
  const enemyHeadquarters = view.units.find((unit) => unit.player !== player);
  const goal = enemyHeadquarters ? cellOf(board, enemyHeadquarters.at) : middle;
  const remoteness = (hex: string) => board.distance(cellOf(board, hex), goal);

  return best(actions, (action) => {
    const whim = 3 * random.fraction();
    if (action.type === 'place-tile') return whim - Math.max(...action.hexes.map(remoteness));
    if (action.type !== 'deploy') return -Infinity;
    if (action.unitType === 'headquarters') return whim + remoteness(action.to);
    return (
      whim -
      remoteness(action.to) +
      0.2 * strengthAt(board, action.unitType, cellOf(board, action.to))
    );
  });
}
