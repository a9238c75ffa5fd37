import { firstBroken } from '../../core/invariants.js';
import type { Lookups } from '../model/game.js';
import { soundFrames } from './frames.js';
import { census, fortifications, holdings, onTheMap, places } from './pieces.js';
import { soundSequence } from './sequence.js';
import { soundTables, underTheirRules } from './tables.js';

/** Each group can be checked only once those before it hold. */
const INVARIANTS: readonly (readonly ((lookups: Lookups) => Iterable<string>)[])[] = [
  [soundTables],
  [onTheMap, census],
  [places, fortifications, holdings, underTheirRules, soundSequence],
  [soundFrames],
];

export function violations(lookups: Lookups): string[] {
  return firstBroken(INVARIANTS, lookups);
}
