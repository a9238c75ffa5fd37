import type { RulesInForce } from '../../core/optional-rules.js';
import type { Player } from '../model/names.js';
import type { Battlefield } from '../model/state.js';
import { catalogue } from '../optional/catalogue.js';

/** §10.0 A number of units, as an army counts it for morale under the optional rules. */
export const raisedStrength = (inForce: RulesInForce, units: number, isImperial: boolean): number =>
  catalogue.hooks(inForce).strength.reduce((count, raise) => raise(count, isImperial), units);

/** §2.51 The number of units that an army rolls its morale for, its secret groups included. */
export function strengthOf(
  { rules, units, offTable }: Pick<Battlefield, 'rules' | 'units' | 'offTable'>,
  player: Player,
): number {
  const { strength, understated, imperial } = rules.sides[player];
  if (!understated) return strength;
  const all = [...units, ...offTable].filter((unit) => unit.player === player);
  return raisedStrength(rules.optionalRules, all.length, imperial);
}
