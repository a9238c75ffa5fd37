import { firstRefusal } from '../../../core/optional-rules.js';
import { countTo } from '../../agenda.js';
import type { ActionRules, Lookups } from '../../model/game.js';
import { WEAPONS, type Weapon } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { termsOf } from '../hooks.js';
import { isNuclearPower, nuclearWeapons } from './nuclear-weapons.js';

const costOf = (lookups: Lookups, weapon: Weapon): number =>
  termsOf(lookups, nuclearWeapons).cost[weapon];

/** §19 A weapon is paid for with any mix of replacement factors and air factors. */
export const build: ActionRules<'build'> = {
  needs: [nuclearWeapons],

  candidates: (lookups) =>
    WEAPONS.flatMap((weapon) =>
      countTo(costOf(lookups, weapon), 0).map((airFactors) => ({ weapon, airFactors })),
    ),

  check(lookups, { player, weapon, airFactors }) {
    const cost = costOf(lookups, weapon);
    const { turn, factions } = lookups.state;
    const due =
      factions[player].builtOn[weapon] + termsOf(lookups, nuclearWeapons).interval[weapon];
    if (!isNuclearPower(lookups, player) || turn < due) {
      return refuse('cannot-build', '§19', { weapon });
    }
    return (
      checkChoice('§19', `${airFactors}`, countTo(cost, 0).map(String)) ??
      checkStock(lookups, player, 'airFactors', airFactors, '§19') ??
      checkStock(lookups, player, 'replacementFactors', cost - airFactors, '§19') ??
      firstRefusal(lookups.hooks.checkBuilding, (check) => check(lookups, player))
    );
  },

  effect(game, { player, weapon, airFactors }, referee) {
    changeStock(referee, player, 'airFactors', -airFactors);
    changeStock(referee, player, 'replacementFactors', airFactors - costOf(referee.before, weapon));
    changeStock(referee, player, weapon, 1);
    game.factions[player].builtOn[weapon] = game.turn;
  },
};

/** §19 A faction may destroy its own weapons, to keep them from the enemy. */
export const disarm: ActionRules<'disarm'> = {
  needs: [nuclearWeapons],
  candidates: () => WEAPONS.map((weapon) => ({ weapon })),
  check: (lookups, { player, weapon }) => checkStock(lookups, player, weapon, 1, '§19'),
  effect: (_game, { player, weapon }, referee) => changeStock(referee, player, weapon, -1),
};
