import { capitalised } from '../../core/english.js';
import { findById, numberOf } from '../../core/pieces.js';
import type { Player, UnitType } from './model/names.js';
import type { BorderRaidersView as View } from './model/view.js';

const LEADERS = { karl: 'Karl the Black', conrad: 'Duke Conrad' };

/** What a man or an animal is called. Without a view that knows it, that is its id. */
export interface Name {
  /** `Karl's archers no. 2`, or `flock no. 1` */
  readonly text: string;
  /** It tells like pieces apart, and the picture shows it. The only one of a kind has none. */
  readonly number: number | null;
  readonly isPlural: boolean;
}

const numbered = (name: string, number: number | null): string =>
  number === null ? name : `${name} no. ${number}`;

const unknown = (id: string): Name => ({ text: id, number: null, isPlural: false });

/** A leader's name, or `Karl's archers`. */
export function titleOf(player: Player, type: UnitType): string {
  return type === 'leader' ? LEADERS[player] : `${capitalised(player)}'s ${type}`;
}

/** The name of a man, alive or dead. */
export function manName(view: View | undefined, id: string): Name {
  const men = view ? [...view.units, ...view.eliminated] : [];
  const man = findById(men, id);
  if (!man) return unknown(id);
  const { player, type } = man;
  const number = numberOf(men, man);
  return { text: numbered(titleOf(player, type), number), number, isPlural: type !== 'leader' };
}

/** The name of a flock or a herd. */
export function animalName(view: View | undefined, id: string): Name {
  const animal = view && findById(view.animals, id);
  if (!animal) return unknown(id);
  const number = numberOf(view.animals, animal);
  const text = number === null ? `the ${animal.type}` : numbered(animal.type, number);
  return { text, number, isPlural: false };
}

/** The players and the like, as they are called within a sentence. */
export const NAMES = { karl: 'Karl', conrad: 'Conrad' };
