import { pieceById, type Referee } from '../../core/index.js';
import type { Arsouf } from './game.js';
import type { Lookups } from './lookups.js';
import type { Piece } from './model.js';
import { enemyOf, type Player } from './tables.js';
import { judge } from './victory.js';

export const sideToMove = ({ state }: Lookups): readonly Player[] => [state.toMove];

function isThreatened({ state, rules, board }: Lookups, { player, at }: Piece): boolean {
  return state.units.some(
    (other) =>
      other.player !== player && board.distance(at, other.at) <= rules.figures.recoveryDistance,
  );
}

/** §6 A wounded piece recovers once no enemy is near. */
function recover(referee: Referee<Arsouf>): void {
  const lookups = referee.lookups();
  for (const piece of lookups.state.units) {
    if (!piece.wounded || isThreatened(lookups, piece)) continue;
    pieceById(referee.game.units, piece.id).wounded = false;
    const at = lookups.board.label(piece.at);
    referee.emit?.({ type: 'recovered', player: piece.player, unit: piece.id, at });
  }
}

export function beginPhase(referee: Referee<Arsouf>, phase: 'movement' | 'combat'): void {
  const { game } = referee;
  recover(referee);
  game.stack[0] = { kind: phase };
  referee.emit?.({ type: 'phase-began', turn: game.turn, player: game.toMove, phase });
}

/** A turn is the crusaders' moves and attacks, and then the Moslems'. */
export function handOver(referee: Referee<Arsouf>): void {
  const { game } = referee;
  if (game.toMove === 'moslems') {
    // A position may have been set up with too few crusaders.
    judge(referee);
    if (game.result) return;
    // §3 The Moslems need only stop the march.
    if (game.turn >= game.rules.turnLimit) return referee.finish(['moslems'], 'turn-limit');
    game.turn++;
  }
  game.toMove = enemyOf(game.toMove);
  beginPhase(referee, 'movement');
}
