import { inWords, listed } from '../core/english.js';
import { findById } from '../core/pieces.js';
import { PLAYERS, type Player, type UnitType } from './model/names.js';
import type { LogisticUnit, OffBoardUnit, Unit } from './model/pieces.js';
import type { KriegspielView } from './model/state.js';
import { logisticsId } from './optional/supply/lines.js';
import { firstCf } from './units.js';

/* Pieces in a player's words: "red's 4-4 infantry in J11". */

type Counter = Unit | OffBoardUnit;
type Piece = Counter | LogisticUnit;

const NOUNS: Partial<Record<UnitType, string>> = {
  infantry: 'infantry',
  armoured: 'armour',
  'field-artillery': 'field artillery',
};

/** The combat and movement factors on the side of a counter that is up. */
export function factorsOf(unit: Omit<OffBoardUnit, 'pool'>): string {
  return `${firstCf(unit)}-${Math.max(0, unit.mf - Number(unit.reduced))}`;
}

function kindOf(piece: Piece): string {
  if (!('type' in piece)) return 'logistic unit';
  return `${factorsOf(piece)} ${NOUNS[piece.type] ?? `${inWords(piece.type)} unit`}`;
}

const hexOf = (piece: Piece): string | null => ('at' in piece ? piece.at : null);

function pieceIn({ units, offBoard, logistics }: KriegspielView, id: string): Piece | undefined {
  return findById(units, id) ?? findById(offBoard, id) ?? findById(logistics, id);
}

/** The pieces of one faction and type. */
function fellowsOf(view: KriegspielView, piece: Piece): Piece[] {
  if (!('type' in piece)) return view.logistics.filter(({ player }) => player === piece.player);
  return [...view.units, ...view.offBoard].filter(
    ({ player, type }) => player === piece.player && type === piece.type,
  );
}

/** The number on a piece's chit. Pieces with ids of the user's own are counted off instead. */
function numberAmong(fellows: readonly Piece[], piece: Piece): number {
  const prefix =
    'type' in piece ? piece.player.charAt(0).toUpperCase() : logisticsId(piece.player, '');
  const chitOf = ({ id }: Piece) => Number(id.slice(prefix.length));
  if (fellows.every((fellow) => fellow.id === `${prefix}${chitOf(fellow)}`)) return chitOf(piece);
  return fellows.filter(({ id }) => id <= piece.id).length;
}

/** The number that tells a piece from the others of its faction and type. */
export function numberOf(view: KriegspielView, piece: Piece): number {
  return numberAmong(fellowsOf(view, piece), piece);
}

/** A piece as it is now, with its hex, and with its number if a like one is in the same place. */
export function titleOf(view: KriegspielView, piece: Piece, isNumbered = false): string {
  const [kind, hex] = [kindOf(piece), hexOf(piece)];
  const fellows = fellowsOf(view, piece);
  const isTwin = (other: Piece) =>
    other !== piece && hexOf(other) === hex && kindOf(other) === kind;
  const number = isNumbered || fellows.some(isTwin) ? ` no. ${numberAmong(fellows, piece)}` : '';
  return `${kind}${number}${hex ? ` in ${hex}` : ''}`;
}

/** What is said of a piece that the view does not have, such as a logistic unit that is gone. */
function stranger(id: string): string {
  const owner = PLAYERS.find((player) => id.startsWith(logisticsId(player, '')));
  return owner ? `${owner}'s logistic unit` : 'a unit';
}

/** Names pieces for one sentence. Without a view, it gives their ids. */
export interface Names {
  /** Whether the names are ids, and so short enough for several facts to share a line. */
  readonly areIds: boolean;
  /** A piece where it is now. */
  one(id: string): string;
  all(ids: readonly string[]): string;
  /** A piece in an event, which may be long past: by its chit, and by its number if no hex is told. */
  past(id: string, hex?: string): string;
  /** As `past`, for a sentence that tells the hex in its own way. */
  chit(id: string): string;
}

/** The names of a view's pieces. Those of the sentence's `subject` are "its". */
export function namesIn(view: KriegspielView | undefined, subject?: Player): Names {
  const naming = (id: string, title: (view: KriegspielView, piece: Piece) => string) => {
    if (!view) return id;
    const piece = pieceIn(view, id);
    if (!piece) return stranger(id);
    return `${piece.player === subject ? 'its' : `${piece.player}'s`} ${title(view, piece)}`;
  };
  const atFullStrength = (piece: Piece) =>
    kindOf('type' in piece ? { ...piece, reduced: false } : piece);
  const one = (id: string) => naming(id, titleOf);
  const chit = (id: string) => naming(id, (_view, piece) => atFullStrength(piece));
  const numbered = (id: string) =>
    naming(id, (known, piece) => `${atFullStrength(piece)} no. ${numberOf(known, piece)}`);
  return {
    areIds: !view,
    one,
    all: (ids) => listed(ids.map(one)),
    past: (id, hex) => (hex ? `${chit(id)} in ${hex}` : numbered(id)),
    chit,
  };
}
