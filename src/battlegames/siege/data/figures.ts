import type { Provenance } from '../../../core/ruleset.js';
import type { SiegeFigures } from '../model/state.js';

/** All of these are printed, apart from how the six weapon pieces divide among their kinds. */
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

/** Listed for as long as the weapon pieces above are the ones in use. */
export const WEAPONS_PROVENANCE: Provenance = {
  path: '/figures/weapons',
  status: 'reconstructed',
  note: 'Two weapon pieces of each kind. Only their total of 6 is printed, and the kinds play alike.',
};
