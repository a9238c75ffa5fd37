import { fieldOf } from './field.js';
import type { ArsoufState, GameDraft, Piece, Umpire } from './model.js';
import type { Player } from './tables.js';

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
    if (game.turn >= game.rules.turnLimit) return umpire.finish([], 'turn-limit');
    game.turn++;
  }
  game.toMove = game.toMove === 'moslems' ? 'crusaders' : 'moslems';
  beginPhase(game, umpire, 'movement');
}

/** §3 The crusaders win once enough have arrived, and the Moslems once too few are left to. */
function judge(umpire: Umpire): void {
  const { rules, units, offBoard } = umpire.read();
  const { baggageNeeded, othersNeeded } = rules.figures;
  const isEnough = (pieces: readonly Pick<Piece, 'player' | 'type'>[]) => {
    const own = pieces.filter(({ player }) => player === 'crusaders');
    return (
      own.length >= baggageNeeded + othersNeeded &&
      own.filter(({ type }) => type === 'baggage').length >= baggageNeeded
    );
  };
  if (isEnough(offBoard.filter(({ fate }) => fate === 'arrived'))) {
    umpire.finish(['crusaders'], 'arsouf-reached');
  }
  if (!isEnough([...units, ...offBoard.filter(({ fate }) => fate !== 'eliminated')])) {
    umpire.finish(['moslems'], 'march-stopped');
  }
}

/** Takes a piece off the board, which may decide the game. */
export function takeOff(
  game: GameDraft,
  umpire: Umpire,
  { id, player, type }: Piece,
  fate: 'arrived' | 'eliminated',
): void {
  game.units.splice(
    umpire.read().units.findIndex((piece) => piece.id === id),
    1,
  );
  game.offBoard.push({ id, player, type, fate });
  if (player === 'crusaders') judge(umpire);
}
