import { inWords } from '../../core/english.js';
import { findById } from '../../core/pieces.js';
import type { Player, UnitType, Weapon } from './model/names.js';
import type { SiegeView } from './model/view.js';

/** §1 Each side's leader, as he is called within a sentence. */
export const LEADER_NAMES: Readonly<Record<Player, string>> = {
  attacker: "d'Assault",
  defender: 'de Fender',
};

/** §1 Each kind of weapon piece, as it is called within a sentence. */
export const WEAPON_NAMES: Readonly<Record<Weapon, string>> = {
  'greek-fire': 'Greek fire',
  'boiling-oil': 'boiling oil',
  rocks: 'rocks',
};

/** A leader's name, or `the attacker's knight`. */
export function titleOf({ player, type }: { player: Player; type: UnitType }): string {
  return type === 'leader' ? LEADER_NAMES[player] : `the ${player}'s knight`;
}

/** A man's name, with his square if one is given. Without a view that knows him, it is his id. */
export function manName(view: SiegeView | undefined, id: string, square?: string): string {
  const man = view && findById([...view.units, ...view.reserve, ...view.eliminated], id);
  if (!man) return id;
  return square ? `${titleOf(man)} in ${square}` : titleOf(man);
}

/** `tower 1`, as the picture has it. Without a view, it is the engine's id. */
export function engineName(view: SiegeView | undefined, id: string): string {
  return view ? inWords(id) : id;
}

/** The players and the like, as they are called within a sentence. */
export const NAMES = {
  attacker: 'the attacker',
  defender: 'the defender',
  'de-fender-seized': 'de Fender seized',
};
