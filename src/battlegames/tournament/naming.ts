import { capitalised } from '../../core/english.js';
import { findById } from '../../core/pieces.js';
import type { Player } from './model/names.js';
import type { TournamentView } from './model/view.js';

/** A knight's id is his name: `sir-kay` is Sir Kay. */
export const properName = (id: string): string => id.split('-').map(capitalised).join(' ');

/** `Red's Flanders` */
export function titleOf({ unit, player }: { unit: string; player: Player }): string {
  return `${capitalised(player)}'s ${properName(unit)}`;
}

/** A knight's name, with his player's. Without a view that knows him, it is his id. */
export function knightName(view: TournamentView | undefined, id: string): string {
  const knights = view ? [...view.units, ...view.eliminated] : [];
  const knight = findById(knights, id);
  if (!knight) return id;
  const { player } = knight;
  const namesakes = knights.filter((other) => properName(other.id) === properName(id));
  return namesakes.length > 1 ? `${capitalised(player)}'s "${id}"` : titleOf({ unit: id, player });
}

/** The players and the like, as they are called within a sentence. */
export const NAMES = {
  red: 'Red',
  blue: 'Blue',
  green: 'Green',
  yellow: 'Yellow',
  'knock-out': 'knock-out',
};
