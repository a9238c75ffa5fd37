import { capitalised, inWords } from '../core/english.js';
import type { Player, UnitType } from './model/names.js';
import type { BattleView } from './model/view.js';

/** `Red's` */
export const ownerOf = (player: Player): string => `${capitalised(player)}'s`;

/** What a player calls a unit of a type: `infantry`, `armoured unit`, `face-down unit`. */
export function nounOf(type: UnitType | null): string {
  if (type === null) return 'face-down unit';
  return type === 'armoured' || type === 'reconnaissance' ? `${type} unit` : inWords(type);
}

/** `infantry`, `an armoured unit` */
export function oneOf(type: UnitType): string {
  const noun = nounOf(type);
  return noun.endsWith(' unit') ? `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}` : noun;
}

/** `Red's infantry`, on the board or lost. It is a plain `unit` if the view does not know it. */
export function nameOf({ player, unit }: { player: Player; unit: string }, view: BattleView) {
  const known = [...view.units, ...view.eliminated].find(({ id }) => id === unit);
  return `${ownerOf(player)} ${known ? nounOf(known.type) : 'unit'}`;
}

/** `Red's infantry in 0605`, where the view has it. Without a view, a unit goes by its id. */
export function placedName(unit: string, view?: BattleView): string {
  if (!view) return unit;
  const known = [...view.units, ...view.eliminated].find(({ id }) => id === unit);
  if (!known) return 'a unit';
  return `${ownerOf(known.player)} ${nounOf(known.type)}${'at' in known ? ` in ${known.at}` : ''}`;
}
