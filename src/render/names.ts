import { inWords } from '../core/english.js';
import type { Scene, ScenePiece } from '../core/scene.js';
import type { PlaceId } from './places.js';

const spaced = (name: string): string => name.replace(/[A-Z]/g, (big) => ` ${big.toLowerCase()}`);

const cellOf = ({ at }: ScenePiece): string | null => (typeof at === 'string' ? at : null);

/** Those of a piece's figures in which any of its like differ, such as `strength 4, move 3`. */
function figuresOf({ figures }: ScenePiece, like: readonly ScenePiece[]): string {
  return Object.entries(figures)
    .filter(([name, value]) => value !== 0 && like.some((other) => other.figures[name] !== value))
    .map(([name, value]) => `${spaced(name)} ${value}`)
    .join(', ');
}

function pieceName({ pieces }: Scene, piece: ScenePiece): string {
  const { player, type } = piece;
  const cell = cellOf(piece);
  const like = pieces.filter(
    (other) => other.player === player && other.type === type && cellOf(other) === cell,
  );
  const figures = figuresOf(piece, like);
  const twins = like.filter((other) => figuresOf(other, like) === figures);
  return [
    inWords(type ?? 'unknown piece'),
    twins.length > 1 && twins.indexOf(piece) + 1,
    figures && `(${figures})`,
    cell && `in ${inWords(cell)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A place in words: `infantry in 0605`. Like pieces in one place are told by their figures, or numbered. */
export function nameIn(scene: Scene, { kind, id }: PlaceId): string {
  const piece = kind === 'piece' && scene.pieces.find((other) => other.id === id);
  if (piece) return pieceName(scene, piece);
  return kind === 'point' ? `(${id})` : inWords(id);
}
