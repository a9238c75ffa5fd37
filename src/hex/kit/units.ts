import type { Referee } from '../../core/engine/frames.js';
import { pieceById, removePiece } from '../../core/pieces.js';
import type { HexCounter, KitGame } from './fields.js';

/** As much of a referee as the kit's own effects need. */
export type HexReferee = Pick<Referee<KitGame>, 'emit' | 'finish'> & {
  readonly game: Omit<Referee<KitGame>['game'], 'stack'>;
};

export const idsOf = (units: readonly HexCounter[]): string[] => units.map(({ id }) => id);

/** Puts a unit that is on the map in a hex, which its player then holds if it is a victory hex. */
export function place({ game, emit }: HexReferee, id: string, hex: string): void {
  const unit = pieceById(game.units, id);
  const { player } = unit;
  unit.at = hex;
  if (game.tables.victory.hexes[hex] === undefined || game.control[hex] === player) return;
  game.control[hex] = player;
  emit?.({ type: 'captured', player, hex });
}

/** Takes a unit off the map for good. The `cause` is for the log. */
export function eliminate({ game, emit }: HexReferee, id: string, cause: string): void {
  const { at, ...counter } = removePiece(game.units, id);
  game.eliminated.push(counter);
  emit?.({ type: 'eliminated', player: counter.player, unit: id, at, cause });
}
