import type { GameDraft, Piece, Umpire } from './model.js';

/** §3 The crusaders win once enough have arrived, and the Moslems once too few are left to. */
export function judge(umpire: Umpire): void {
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
