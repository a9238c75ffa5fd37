import * as c from '../../core/codec/index.js';
import { PLAYERS } from '../../core/red-and-blue.js';

export { opponentOf, player, PLAYERS, type Player } from '../../core/red-and-blue.js';

export const TERRAINS = ['clear', 'city', 'beach', 'woods', 'mountain', 'river', 'sea'] as const;

/** §1.1 What fills a hex. */
export type Terrain = (typeof TERRAINS)[number];

export const UNIT_TYPES = [
  'infantry',
  'combined-arms',
  'armoured',
  'airborne',
  'special-operations',
  'reconnaissance',
  'mountaineer',
  'field-artillery',
  'amphibious',
  'air-assault',
] as const;

/** Table 2: the types of ground unit. */
export type UnitType = (typeof UNIT_TYPES)[number];

export const OFFENCES = [
  'engage',
  'engage-and-hold',
  'assault',
  'escalating-assault',
  'blitzkrieg',
] as const;
export const DEFENCES = [
  'abandon-position',
  'fighting-retreat',
  'standfast',
  'hold-at-all-cost',
] as const;

/** §9.3, §23.2 An attacker's tactic. */
export type Offence = (typeof OFFENCES)[number];

/** §9.3 A defender's tactic. */
export type Defence = (typeof DEFENCES)[number];

export const EDGES = ['west', 'east', 'north', 'south'] as const;

/** An edge of a half-map that lies with its first column to the west and its low numbers north. */
export type Edge = (typeof EDGES)[number];

export const WEATHERS = ['clear', 'mud', 'snow'] as const;

/** §14 */
export type Weather = (typeof WEATHERS)[number];

export const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
] as const;

export const WEAPONS = ['rocket', 'icbm'] as const;

/** §19 A kind of nuclear weapon. */
export type Weapon = (typeof WEAPONS)[number];

export const OFFERS = ['nuclear-ban', 'prisoner-exchange', 'de-escalation'] as const;
export const COUNTER_OFFERS = ['a', 'b', 'c', 'd'] as const;

/** §22.1 What the attacker may offer in peace talks. */
export type Offer = (typeof OFFERS)[number];

/** §22.1 What the defender may answer. */
export type CounterOffer = (typeof COUNTER_OFFERS)[number];

export const TURN_PHASES = ['preparation', 'movement', 'combat'] as const;

export const unitType = c.oneOf('unit type', UNIT_TYPES);
export const offence = c.oneOf('offensive tactic', OFFENCES);
export const defence = c.oneOf('defensive tactic', DEFENCES);
export const tactic = c.oneOf('tactic', [...OFFENCES, ...DEFENCES]);
export const edge = c.oneOf('edge', EDGES);
export const weather = c.oneOf('weather', WEATHERS);
export const month = c.oneOf('month', MONTHS);
export const weapon = c.oneOf('weapon', WEAPONS);
export const offer = c.oneOf('peace offer', OFFERS);
export const counterOffer = c.oneOf('counter offer', COUNTER_OFFERS);
export const phase = c.oneOf('phase', ['map', 'deployment', ...TURN_PHASES]);

/** The faction that goes first, by agreement or by the toss of a coin. */
export const firstFaction = c.oneOf('faction', [...PLAYERS, 'random']);

export function tidyLabel(text: string): string | null {
  const [, column, number] = /^([A-Z]{1,3}) ?(\d{1,3})$/.exec(text.trim().toUpperCase()) ?? [];
  return column && number ? `${column}${Number(number)}` : null;
}

export const label = c.formatted('a hex label such as "D4" or "DD17"', tidyLabel, {
  pattern: '^[A-Z]{1,3}[0-9]{1,3}$',
});
export const labels = c.array(label);
export const ids = c.array(c.text);

/** The name of a corps, or of a unit in the order of battle. */
export const designation = c.formatted(
  'a name such as "II" or "R10"',
  (text) => text.trim().toUpperCase() || null,
  { pattern: '\\S' },
);
