import { either, listed } from '../../core/english.js';
import { refusal, type RuleError } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';

type Step = { unit: string; hex: string };

/** For each code, the heading in the kit's reference under which its rule is, and its English. */
const REFUSALS = {
  'unknown-unit': [
    'Units',
    ({ unit }: { unit: string }) => `You have no unit ${unit} that can do that.`,
  ],
  'off-board': ['The map', ({ hex }: { hex: string }) => `The map has no hex ${hex}.`],
  'already-moved': ['Movement', ({ unit }: { unit: string }) => `${unit} has moved in this phase.`],
  'already-there': ['Movement', ({ unit, hex }: Step) => `${unit} is in ${hex} already.`],
  'enemy-hex': ['Movement', ({ hex }: { hex: string }) => `The enemy holds ${hex}.`],
  'prohibited-terrain': [
    'Movement',
    ({ unit, hex }: Step) => `${unit} may not enter the terrain in ${hex}.`,
  ],
  'out-of-reach': [
    'Movement',
    ({ unit, hex }: Step) => `${unit} has too few movement points to reach ${hex}.`,
  ],
  'no-way': [
    'Movement',
    ({ unit, hex }: Step) => `${unit} has no open way to ${hex} within its movement points.`,
  ],
  'way-barred': [
    'Zones of control',
    ({ unit, hex }: Step) =>
      `Enemy units or their zones of control bar the way of ${unit} to ${hex}.`,
  ],
  'locked-in-zoc': [
    'Zones of control',
    ({ unit }: { unit: string }) => `${unit} may not leave an enemy zone of control.`,
  ],
  overstacked: ['Stacking', ({ unit, hex }: Step) => `There is no room for ${unit} in ${hex}.`],
  'not-due': [
    'Reinforcements',
    ({ unit, turn }: { unit: string; turn: number }) => `${unit} arrives in turn ${turn}.`,
  ],
  'not-an-entry': [
    'Reinforcements',
    ({ unit, hexes }: { unit: string; hexes: string[] }) => `${unit} enters in ${either(hexes)}.`,
  ],
  'no-enemy': [
    'Combat',
    ({ hex }: { hex: string }) => `${hex} has no enemy that has yet to be attacked.`,
  ],
  'named-twice': ['Combat', ({ name }: { name: string }) => `${name} is named twice.`],
  'already-fought': [
    'Combat',
    ({ unit }: { unit: string }) => `${unit} has attacked in this phase.`,
  ],
  'cannot-attack': ['Combat', ({ unit, hex }: Step) => `${unit} may not attack ${hex}.`],
  'out-of-range': ['Combat', ({ unit, hex }: Step) => `${hex} is out of the range of ${unit}.`],
  'hexside-blocks': [
    'Combat',
    ({ unit, hex }: Step) => `${unit} may not attack across the hexside to ${hex}.`,
  ],
  'one-hex-only': [
    'Combat',
    () => 'Only a unit that must fight them all may attack several hexes at once.',
  ],
  'large-attack': [
    'Combat',
    () => 'So many units can make this attack that they are committed one at a time.',
  ],
  'small-attack': [
    'Combat',
    () => 'So few units can make this attack that it is declared all at once.',
  ],
  'attack-begun': [
    'Combat',
    ({ units, hexes }: { units: string[]; hexes: string[] }) =>
      `First finish the attack of ${listed(units)} on ${listed(hexes)}.`,
  ],
  engaged: [
    'Fire at range',
    ({ unit }: { unit: string }) => `${unit} is next to an enemy, and may not fire at range.`,
  ],
  'no-line-of-sight': ['Fire at range', ({ unit, hex }: Step) => `${unit} cannot see ${hex}.`],
  'targets-apart': [
    'Mandatory combat',
    ({ hexes }: { hexes: string[] }) =>
      `The hexes of one attack must touch, and ${listed(hexes)} do not.`,
  ],
  'leaves-unfought': [
    'Mandatory combat',
    ({ units }: { units: string[] }) =>
      `That would leave no legal combat for ${units.length > 1 ? 'one of ' : ''}${listed(units)}.`,
  ],
  'must-attack': [
    'Mandatory combat',
    ({ units }: { units: string[] }) => `${listed(units)} must still attack.`,
  ],
  'needless-loss': [
    'Results',
    ({ unit }: { unit: string }) =>
      `Losing ${unit} would give up more units than the exchange needs.`,
  ],
  'cannot-retreat': [
    'Retreat',
    ({ unit, hex, hexes }: Step & { hexes: number }) =>
      `${unit} has no open way to ${hex} that ends ${hexes} away.`,
  ],
  'cannot-advance': [
    'Advance',
    ({ unit, hex }: Step) =>
      `${unit} may advance only into a hex next to it that the enemy has left and that it can enter, and ${hex} is none.`,
  ],
} as const;

/** The codes with which the kit refuses an action. */
export type HexErrorCode = keyof typeof REFUSALS;

/** A refusal of the kit's. */
export type Refusal = RuleError<HexErrorCode>;

/** Refuses with a code and its details. */
export function refuse<Code extends HexErrorCode>(
  code: Code,
  ...given: Parameters<(typeof REFUSALS)[Code][1]>
): Refusal {
  const [details = {}] = given as unknown as [JsonObject?];
  const [rule, say] = REFUSALS[code] as unknown as [string, (details: JsonObject) => string];
  return refusal(code, rule, say(details), details);
}
