import { capitalised, findById, inWords, numberOf } from '../../core/index.js';
import type { ArsoufView } from './model.js';
import type { PieceType, Player } from './tables.js';

/** Each side, as it is called within a sentence. */
export const SIDE_NAMES: Readonly<Record<Player, string>> = {
  crusaders: 'the crusaders',
  moslems: 'the Moslems',
};

const PERSONS: readonly PieceType[] = ['richard', 'saladin'];
const ORDERS: readonly PieceType[] = ['templars', 'hospitallers'];

/** What a piece is called. Without a view that knows it, that is its id. */
export interface Name {
  /** `the crusaders' knights in I8` */
  readonly full: string;
  /** `their knights in I8`, for a sentence that has named the side. */
  readonly own: string;
  readonly isPlural: boolean;
}

/** A piece's name, with its hex if one is given. Pieces that have yet to be placed go by `number`. */
export function nameOf(
  view: ArsoufView | undefined,
  id: string,
  mark?: { readonly hex: string | undefined } | 'number',
): Name {
  const pieces = view ? [...view.units, ...view.offBoard] : [];
  const piece = findById(pieces, id);
  if (!piece) return { full: id, own: id, isPlural: false };

  const { player, type } = piece;
  const number = mark === 'number' ? numberOf(pieces, piece) : null;
  const hex = mark === 'number' ? undefined : mark?.hex;
  const tail = `${number ? ` no. ${number}` : ''}${hex ? ` in ${hex}` : ''}`;
  if (PERSONS.includes(type)) {
    const name = capitalised(type) + tail;
    return { full: name, own: name, isPlural: false };
  }
  const name = (ORDERS.includes(type) ? capitalised(type) : inWords(type)) + tail;
  return {
    full: `${SIDE_NAMES[player]}' ${name}`,
    own: `their ${name}`,
    isPlural: type !== 'baggage',
  };
}

/** A piece by its hex, or by its number while it is off the board. */
export function pieceName(view: ArsoufView, id: string): string {
  const hex = findById(view.units, id)?.at;
  return nameOf(view, id, hex ? { hex } : 'number').full;
}

/** The players and the like, as they are called within a sentence. */
export const NAMES = { ...SIDE_NAMES, 'arsouf-reached': 'Arsouf reached' };
