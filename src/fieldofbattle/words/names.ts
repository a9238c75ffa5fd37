import { capitalised, inWords } from '../../core/english.js';
import type { Player } from '../model/names.js';

/** A unit or an officer, with all that it takes to name it. */
export type Piece = {
  readonly id: string;
  readonly player: Player;
  /** A troop type, `officer` or `commander`. */
  readonly type: string;
  /** What its id says besides its side: `12` for `R12`. A commander without a name has none. */
  readonly label: string;
};

type Owned = Pick<Piece, 'id' | 'player'>;

/** The pieces of a battle's view, or of a campaign's rosters. */
interface Pieces {
  readonly units: readonly (Owned & { readonly type: string })[];
  readonly offTable: Pieces['units'];
  readonly officers: readonly (Owned & { readonly isCommander: boolean })[];
}

const SIDE_PREFIXES = { red: /^(R-?(?=\d)|R-|red-)(?=.)/, blue: /^(B-?(?=\d)|B-|blue-)(?=.)/ };

const labelOf = (id: string, player: Player): string =>
  inWords(id.replace(SIDE_PREFIXES[player], ''));

/** The piece with an id, on the table or off it, if the view knows of one. */
export function pieceIn({ units, offTable, officers }: Pieces, id: string): Piece | undefined {
  const all = [...units, ...offTable, ...officers];
  const found = all.find((one) => one.id === id);
  if (!found) return undefined;

  const { player } = found;
  const type = 'type' in found ? found.type : found.isCommander ? 'commander' : 'officer';
  const label = labelOf(id, player);
  if (type === 'commander') return { id, player, type, label: label === type ? '' : label };
  const isShared = all.some(
    (other) =>
      other !== found &&
      other.player === player &&
      'type' in other === 'type' in found &&
      labelOf(other.id, player) === label,
  );
  return { id, player, type, label: isShared ? id : label };
}

/** `Red's infantry no. 12`, `Blue's officer "left"`, `Red's commander` */
export function nameOf({ player, type, label }: Piece): string {
  // A type in the plural, such as dragoons, would not agree with its verb.
  const noun = /(s|men)$/.test(type) ? `unit of ${inWords(type)}` : inWords(type);
  const kind = `${capitalised(player)}'s ${noun}`;
  if (label === '') return kind;
  return /^\d+$/.test(label) ? `${kind} no. ${label}` : `${kind} "${label}"`;
}

/** The command group that an officer leads: `Blue's group "left"`. */
export const groupName = (officer: Piece): string => nameOf({ ...officer, type: 'group' });

/** `the town section "north farm"` */
export const townName = (id: string): string => `the town section "${inWords(id)}"`;

/** What a sentence calls the things that have ids. */
export interface Names {
  readonly piece: (id: string) => string;
  readonly group: (id: string) => string;
  readonly town: (id: string) => string;
}

/** A player's names for what a view shows. Anything else goes by its id. */
export function namesIn(view?: Pieces): Names {
  const named = (id: string, say: (piece: Piece) => string) => {
    const piece = view && pieceIn(view, id);
    return piece && say(piece);
  };
  return {
    piece: (id) => named(id, nameOf) ?? id,
    group: (id) => named(id, groupName) ?? `the group of ${id}`,
    town: (id) => (view ? townName(id) : id),
  };
}
