import { counted } from '../core/previews.js';
import type { Offer, Weapon } from './model/names.js';

/* The rulebook's words for what the library knows by a code. */

/** §19 */
export const WEAPON_NAMES: Readonly<Record<Weapon, string>> = { rocket: 'rocket', icbm: 'ICBM' };

/** §22.1 */
export const OFFER_NAMES: Readonly<Record<Offer, string>> = {
  'nuclear-ban': 'a nuclear ban',
  'prisoner-exchange': 'a prisoner exchange',
  'de-escalation': 'de-escalation',
};

/** `1 hex`, `2 hexes` */
export const hexCount = (count: number): string => counted(count, 'hex', 'hexes');

/** §9.3, §23.2 What one code of the combat table does. */
export function meaningOf(code: string): string {
  if (code === 'EX') return 'the weaker side is eliminated, and the other loses as many factors';
  const side = code.startsWith('A') ? 'the attacker' : 'the defender';
  const number = Number(code.replace(/\D/g, ''));
  const fates: Partial<Record<string, string>> = {
    E: 'is eliminated',
    S: 'loses a step',
    R: `retreats ${number}`,
    A: `advances ${number}`,
  };
  return `${side} ${fates[code.charAt(1)] ?? `loses ${counted(number, 'factor')}`}`;
}
