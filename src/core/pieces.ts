import { isDraft, original, type Draft } from 'immer';
import { required } from './errors.js';

/* Finding, placing and removing the pieces in a list of a state, or of its draft. */

interface Named {
  readonly id: string;
}

function indexOf(pieces: readonly Named[], id: string): number {
  for (let index = 0; index < pieces.length; index++) if (pieces[index]?.id === id) return index;
  return -1;
}

/** A plain search of a draft would make a draft of each piece that it passed. */
function placeIn(pieces: readonly Named[], id: string): number {
  const before = isDraft(pieces) ? indexOf(original<Named[]>(pieces as Named[]), id) : -1;
  return before >= 0 && pieces[before]?.id === id ? before : indexOf(pieces, id);
}

/** The piece with an id, if the list has one. From a draft's list it gives a draft, to write to. */
export function findById<Piece extends Named>(
  pieces: readonly Piece[],
  id: string,
): Piece | undefined {
  const index = placeIn(pieces, id);
  return index < 0 ? undefined : pieces[index];
}

/** `findById` for a piece that must be there. */
export function pieceById<Piece extends Named>(pieces: readonly Piece[], id: string): Piece {
  return required(findById(pieces, id), 'the piece');
}

/** A player's own piece. Another's id finds nothing, so that trying ids reveals nothing. */
export function ownPiece<Piece extends Named & { readonly player: string | null }>(
  pieces: readonly Piece[],
  player: string,
  id: string,
): Piece | undefined {
  for (const piece of pieces) if (piece.player === player && piece.id === id) return piece;
  return undefined;
}

/** The first piece that stands somewhere. */
export function pieceAt<Piece extends { readonly at: unknown }>(
  pieces: readonly Piece[],
  at: Piece['at'],
): Piece | undefined {
  for (const piece of pieces) if (piece.at === at) return piece;
  return undefined;
}

/** For each of a board's numbered cells, the piece on it, where no two share one. */
export function occupantsOf<Piece extends { readonly at: number }>(
  pieces: readonly Piece[],
  cells: number,
): (Piece | undefined)[] {
  // Filling the array would take longer than all the rest.
  const occupants = new Array<Piece | undefined>(cells);
  for (const piece of pieces) occupants[piece.at] = piece;
  return occupants;
}

/** Takes a piece out of a draft's list, and gives it. */
export function removePiece<Piece extends Named>(pieces: Piece[], id: string): Piece {
  const index = placeIn(pieces, id);
  return required(index < 0 ? undefined : pieces.splice(index, 1)[0], 'the piece');
}

/** Moves a piece from one of a draft's lists to the end of another, in the form that it has there. */
export function placePiece<From extends Named, To>(
  from: From[],
  id: string,
  to: To[],
  placed: (piece: From) => NoInfer<To>,
): void {
  to.push(placed(removePiece(from, id)));
}

/** The draft of a piece in `list`, which is the same list as it is read. It is quicker than by its id. */
export function draftOf<Piece>(
  drafts: Draft<Piece>[],
  list: readonly Piece[],
  piece: Piece,
): Draft<Piece> {
  return required(drafts[list.indexOf(piece)], 'the piece');
}

/** The items of a draft that pass a test in `list`, which is the same list as it is read. */
export function draftsWhere<Item>(
  drafts: Draft<Item>[],
  list: readonly Item[],
  test: (item: Item) => boolean,
): Draft<Item>[] {
  const found: Draft<Item>[] = [];
  list.forEach((item, index) => {
    if (test(item)) found.push(required(drafts[index]));
  });
  return found;
}

/**
 * A piece's number, from 1, among its player's pieces of its type, or `null` if it is the only one. It
 * follows the ids, so it lasts for the whole game if `pieces` includes those that have left the board.
 */
export function numberOf<Piece extends Named & { readonly player?: string; readonly type: string }>(
  pieces: readonly Piece[],
  { id, player, type }: Piece,
): number | null {
  const alike = pieces.filter((other) => other.player === player && other.type === type);
  if (alike.length < 2) return null;
  // The shorter comes first, so that `archers-9` is before `archers-10`.
  const isEarlier = (other: Piece) =>
    other.id.length === id.length ? other.id < id : other.id.length < id.length;
  return alike.filter(isEarlier).length + 1;
}
