import { Chess } from 'chessops/chess';
import { createRandom } from 'sandtable';

/** The yardstick: a random game of chess from the start position, all moves listed at each ply. */
export function playChess(seed) {
  const random = createRandom(seed);
  const position = Chess.default();
  let plies = 0;
  while (position.halfmoves < 100 && !position.isInsufficientMaterial()) {
    const moves = [];
    for (const [from, destinations] of position.allDests()) {
      for (const to of destinations) moves.push({ from, to });
    }
    if (moves.length === 0) break;
    const move = random.pick(moves);
    const promotes = position.board.pawn.has(move.from) && (move.to < 8 || move.to >= 56);
    position.play(promotes ? { ...move, promotion: 'queen' } : move);
    plies++;
  }
  return plies;
}
