import { inWords } from '../core/english.js';
import { findById, numberOf } from '../core/pieces.js';
import type { Scene } from '../core/scene.js';

/** A name for a piece of a game that gives none: `infantry no. 2 in 0605`. */
export function plainName(scene: Scene, id: string): string {
  const pieces = scene.pieces.map(({ player, type, ...piece }) => ({
    ...piece,
    player: player ?? '',
    type: type ?? 'unknown piece',
  }));
  const piece = findById(pieces, id);
  if (!piece) return id;
  const number = numberOf(pieces, piece);
  const place = typeof piece.at === 'string' ? ` in ${piece.at}` : '';
  return `${inWords(piece.type)}${number ? ` no. ${number}` : ''}${place}`;
}
