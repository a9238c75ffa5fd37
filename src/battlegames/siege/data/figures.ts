import type { SiegeFigures } from '../model/state.js';

/** All as printed. The book's notes on the pieces give two of each weapon. */
export const FIGURES: SiegeFigures = {
  days: 40,
  knights: { attacker: 19, defender: 10 },
  weapons: { 'greek-fire': 2, 'boiling-oil': 2, rocks: 2 },
  catapultBonus: 1,
  contactBonus: 2,
  assaultMargin: 3,
  menThroughGate: 2,
  weaponValue: 3,
  winningThrow: 3,
};
