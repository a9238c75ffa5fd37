import { fieldOf } from './field.js';
import type { ArsoufState, GameDraft, Piece, Umpire } from './model.js';
import type { Player } from './tables.js';
import { judge } from './victory.js';

export const sideToMove = ({ toMove }: ArsoufState): readonly Player[] => [toMove];

/** §6 A wounded piece recovers once no enemy is near. */
function recover(game: GameDraft, umpire: Umpire): void {
  const { rules, units } = umpire.read();
  const { board } = fieldOf(rules.board);
  const isThreatened = ({ player, at }: Piece) =>
    units.some(
      (other) =>
        other.player !== player && board.distance(at, other.at) <= rules.figures.recoveryDistance,
    );
  units.forEach((piece, index) => {
    const healed = piece.wounded && !isThreatened(piece) ? game.units[index] : undefined;
    if (!healed) return;
    healed.wounded = false;
    umpire.emit?.({ type: 'recovered', player: piece.player, unit: piece.id });
  });
}

export function beginPhase(game: GameDraft, umpire: Umpire, phase: 'movement' | 'combat'): void {
  recover(game, umpire);
  game.stack[0] = { kind: phase };
  umpire.emit?.({ type: 'phase-began', turn: game.turn, player: game.toMove, phase });
}

/** A turn is the crusaders' moves and attacks, and then the Moslems'. */
export function handOver(game: GameDraft, umpire: Umpire): void {
  if (game.toMove === 'moslems') {
    // A position may have been set up with too few crusaders.
    judge(umpire);
    if (game.result) return;
    // §3 The Moslems need only stop the march.
    if (game.turn >= game.rules.turnLimit) return umpire.finish(['moslems'], 'turn-limit');
    game.turn++;
  }
  game.toMove = game.toMove === 'moslems' ? 'crusaders' : 'moslems';
  beginPhase(game, umpire, 'movement');
}
