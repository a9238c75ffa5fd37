import { menu } from '../../../core/engine/procedures.js';
import { friendlyCityCells } from '../../cities.js';
import type { Order, Survey } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { addDepot } from './depots.js';
import { workingDepots } from './lines.js';
import { logisticUnits } from './logistic-units.js';

/** §20.2 Where a faction that has captured all of the enemy's installations may place one more. */
function sitesForDepot(survey: Survey, player: Player): string[] {
  const { depots } = survey.state;
  const theirs = depots.filter((depot) => depot.player !== player && !depot.isExtra);
  const hasOne = depots.some((depot) => depot.player === player && depot.isExtra);
  if (hasOne || theirs.length === 0 || theirs.some(({ isWorking }) => isWorking)) return [];
  const taken = workingDepots(survey, player).flatMap(({ hexes }) => hexes);
  return friendlyCityCells(survey, player)
    .map(survey.board.label)
    .filter((hex) => !taken.includes(hex));
}

export const placeSupply: Order<'place-supply'> = {
  needs: [logisticUnits],
  candidates: (survey, player) => [
    menu(sitesForDepot(survey, player), (hex) => ({ type: 'place-supply', player, hex })),
  ],
  check(survey, { player, hex }) {
    const sites = sitesForDepot(survey, player);
    return sites.length === 0
      ? refuse('no-installation-won', '§20.2')
      : checkChoice('§20.2', hex, sites);
  },
  effect(umpire, { player, hex }) {
    addDepot(umpire.game, player, [hex], true);
    umpire.emit?.({ type: 'supply-changed', player, hexes: [hex], isWorking: true });
  },
};
