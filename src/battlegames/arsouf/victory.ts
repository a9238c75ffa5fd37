import { placePiece, type Referee } from '../../core/index.js';
import type { Arsouf } from './game.js';
import type { Piece } from './model.js';

/** §3 The crusaders win once enough have arrived, and the Moslems once too few are left to. */
export function judge(referee: Referee<Arsouf>): void {
  const { rules, units, offBoard } = referee.read();
  const { baggageNeeded, othersNeeded } = rules.figures;
  const isEnough = (pieces: readonly Pick<Piece, 'player' | 'type'>[]) => {
    const own = pieces.filter(({ player }) => player === 'crusaders');
    return (
      own.length >= baggageNeeded + othersNeeded &&
      own.filter(({ type }) => type === 'baggage').length >= baggageNeeded
    );
  };
  if (isEnough(offBoard.filter(({ fate }) => fate === 'arrived'))) {
    referee.finish(['crusaders'], 'arsouf-reached');
  }
  if (!isEnough([...units, ...offBoard.filter(({ fate }) => fate !== 'eliminated')])) {
    referee.finish(['moslems'], 'march-stopped');
  }
}

/** Takes a piece off the board, which may decide the game. */
export function takeOff(
  referee: Referee<Arsouf>,
  { id, player, type }: Piece,
  fate: 'arrived' | 'eliminated',
): void {
  const { units, offBoard } = referee.game;
  placePiece(units, id, offBoard, () => ({ id, player, type, fate }));
  if (player === 'crusaders') judge(referee);
}
