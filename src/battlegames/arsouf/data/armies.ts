import type { ArsoufArmies, ArsoufFigures } from '../tables.js';

/** §1, §6 and §7 */
// prettier-ignore
export const ARMIES: ArsoufArmies = {
  crusaders: {
    richard:      { count: 1, value: 2, move: 2, leadership: 2 },
    templars:     { count: 1, value: 4, move: 2, charge: 1 },
    hospitallers: { count: 1, value: 4, move: 2, charge: 1 },
    knights:      { count: 3, value: 3, move: 2, charge: 1 },
    infantry:     { count: 6, value: 2, move: 1, roadMove: 2 },
    baggage:      { count: 4, value: 1, move: 1, roadMove: 2 },
  },
  moslems: {
    saladin:         { count: 1, value: 2, move: 3, leadership: 2 },
    mamelukes:       { count: 4, value: 3, move: 3 },
    'horse-archers': { count: 6, value: 2, move: 3 },
    skirmishers:     { count: 5, value: 1, move: 3 },
  },
};

/** §3 and §6 */
export const FIGURES: ArsoufFigures = {
  baggageNeeded: 2,
  othersNeeded: 2,
  woundedMove: 1,
  recoveryDistance: 3,
};
