import { menu } from '../../../core/engine/procedures.js';
import { firstRefusal } from '../../../core/optional-rules.js';
import { countTo } from '../../agenda.js';
import type { Order } from '../../model/game.js';
import { WEAPONS } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { termsOf } from '../hooks.js';
import { isNuclearPower, nuclearWeapons } from './nuclear-weapons.js';

/** §19 A weapon is paid for with any mix of replacement factors and air factors. */
export const build: Order<'build'> = {
  needs: [nuclearWeapons],

  candidates: (survey, player) =>
    WEAPONS.map((weapon) =>
      menu(countTo(termsOf(survey, nuclearWeapons).cost[weapon], 0), (airFactors) => ({
        type: 'build',
        player,
        weapon,
        airFactors,
      })),
    ),

  check(survey, { player, weapon, airFactors }) {
    const { cost, interval } = termsOf(survey, nuclearWeapons);
    const { turn, factions } = survey.state;
    if (
      !isNuclearPower(survey, player) ||
      turn < factions[player].builtOn[weapon] + interval[weapon]
    ) {
      return refuse('cannot-build', '§19', { weapon });
    }
    return (
      checkChoice('§19', `${airFactors}`, countTo(cost[weapon], 0).map(String)) ??
      checkStock(survey, player, 'airFactors', airFactors, '§19') ??
      checkStock(survey, player, 'replacementFactors', cost[weapon] - airFactors, '§19') ??
      firstRefusal(survey.hooks.checkBuilding, (check) => check(survey, player))
    );
  },

  effect(umpire, { player, weapon, airFactors }, survey) {
    changeStock(umpire, player, 'airFactors', -airFactors);
    changeStock(
      umpire,
      player,
      'replacementFactors',
      airFactors - termsOf(survey, nuclearWeapons).cost[weapon],
    );
    changeStock(umpire, player, weapon, 1);
    umpire.game.factions[player].builtOn[weapon] = umpire.game.turn;
  },
};

/** §19 A faction may destroy its own weapons, to keep them from the enemy. */
export const disarm: Order<'disarm'> = {
  needs: [nuclearWeapons],
  candidates: (_survey, player) => [
    menu(WEAPONS, (weapon) => ({ type: 'disarm', player, weapon })),
  ],
  check: (survey, { player, weapon }) => checkStock(survey, player, weapon, 1, '§19'),
  effect: (umpire, { player, weapon }) => changeStock(umpire, player, weapon, -1),
};
