import { scoring } from '../../../bots/index.js';
import type { ArsoufAction, ArsoufState } from '../model.js';
import { enemyOf } from '../tables.js';
import { strikeInPlace } from './blows.js';
import { Sketch, type Fighter } from './sketch.js';
import { Posts, type Move, type Option } from './posts.js';
import { WEIGHTS } from './weights.js';

/** How many moves of each piece a search tries before the rest. */
const SHORTLIST = 2;

/** A leader moves first, so that his men can form on him. Then the front ranks make room for those behind. */
function inMarchingOrder(sketch: Sketch, army: readonly Fighter[]): Fighter[] {
  const { board, ways, state } = sketch;
  const foes = sketch.armyOf(enemyOf(state.toMove));
  const rankOf = ({ troop, side, at }: Fighter) => {
    if (troop.leadership) return -Number.MAX_VALUE;
    if (side === 'crusaders') return ways.march(at) - troop.value;
    return (
      scoring.least(foes, (foe) => board.distance(foe.at, at), ways.longestMarch) -
      1.5 * troop.value
    );
  };
  return army
    .map((fighter) => ({ fighter, rank: rankOf(fighter) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ fighter }) => fighter);
}

/** The options of each piece, in marching order. Those of a later piece suppose that the earlier ones stay. */
export function* optionsByPiece(
  sketch: Sketch,
  actions: readonly ArsoufAction[],
  slack = Infinity,
): Generator<Option[]> {
  const { state } = sketch;
  const army = sketch.armyOf(state.toMove);
  for (const fighter of army) if (fighter.hasMoved) strikeInPlace(sketch, fighter);

  const posts = new Posts(sketch, state.toMove);
  const waiting = army.filter(({ hasMoved }) => !hasMoved);
  for (const [place, fighter] of inMarchingOrder(sketch, waiting).entries()) {
    const moves = actions.filter(
      (action): action is Move => action.type === 'move' && action.unit === fighter.piece.id,
    );
    if (moves.length > 0) {
      const toCome = (waiting.length - place - 1) / army.length;
      yield posts.optionsOf(fighter, moves, toCome, slack);
    }
    strikeInPlace(sketch, fighter);
  }
}

/** The best few moves of each piece. */
export function likelyMoves(state: ArsoufState, actions: readonly ArsoufAction[]): Move[] {
  const sketch = new Sketch(state, WEIGHTS[state.toMove]);
  return [...optionsByPiece(sketch, actions)].flatMap((options) =>
    options
      .sort((a, b) => b.gain - a.gain)
      .slice(0, SHORTLIST)
      .map(({ move }) => move),
  );
}
