import { scoring } from '../../../bots/index.js';
import type { ActionOf } from '../../../core/index.js';
import { cellOf } from '../board.js';
import type { Arsouf } from '../game.js';
import type { ArsoufAction, ArsoufState } from '../model.js';
import { enemyOf } from '../tables.js';
import { strikeInPlace } from './blows.js';
import { Field, type Fighter } from './field.js';
import { Posts } from './posts.js';
import { WEIGHTS } from './weights.js';

type Move = ActionOf<Arsouf, 'move'>;

/** A move, and how much better its piece would stand for it. */
interface Option {
  readonly move: Move;
  readonly gain: number;
}

/** How many moves of each piece a search tries before the rest. */
const SHORTLIST = 2;

/** A leader moves first, so that his men can form on him. Then the front ranks make room for those behind. */
function inMarchingOrder(field: Field, army: readonly Fighter[]): Fighter[] {
  const { board, ground, state } = field;
  const foes = field.armyOf(enemyOf(state.toMove));
  const rankOf = ({ troop, side, at }: Fighter) => {
    if (troop.leadership) return -Number.MAX_VALUE;
    if (side === 'crusaders') return ground.march(at) - troop.value;
    return (
      scoring.least(foes, (foe) => board.distance(foe.at, at), ground.longestMarch) -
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
  field: Field,
  actions: readonly ArsoufAction[],
): Generator<Option[]> {
  const { board, state } = field;
  const army = field.armyOf(state.toMove);
  const movesOf = new Map(army.map(({ piece }) => [piece.id, [] as Move[]]));
  for (const action of actions) if (action.type === 'move') movesOf.get(action.unit)?.push(action);
  for (const fighter of army) if (fighter.hasMoved) strikeInPlace(field, fighter);

  const posts = new Posts(field, state.toMove);
  const waiting = army.filter(({ hasMoved }) => !hasMoved);
  for (const [place, fighter] of inMarchingOrder(field, waiting).entries()) {
    const moves = movesOf.get(fighter.piece.id) ?? [];
    if (moves.length > 0) {
      const cells = [fighter.at, ...moves.map(({ to }) => cellOf(board, to))];
      const toCome = (waiting.length - place - 1) / army.length;
      const [now = 0, ...worths] = posts.worthsOf(fighter, cells, toCome);
      yield moves.map((move, index) => ({ move, gain: (worths[index] ?? 0) - now }));
    }
    strikeInPlace(field, fighter);
  }
}

/** The best few moves of each piece. */
export function likelyMoves(state: ArsoufState, actions: readonly ArsoufAction[]): Move[] {
  const field = new Field(state, WEIGHTS[state.toMove]);
  return [...optionsByPiece(field, actions)].flatMap((options) =>
    options
      .sort((a, b) => b.gain - a.gain)
      .slice(0, SHORTLIST)
      .map(({ move }) => move),
  );
}
