import { friendlyCityCells } from '../../cities.js';
import type { ActionRules, Lookups } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { addDepot } from './depots.js';
import { workingDepots } from './lines.js';
import { logisticUnits } from './logistic-units.js';

/** §20.2 Where a faction that has captured all of the enemy's installations may place one more. */
function sitesForDepot(lookups: Lookups, player: Player): string[] {
  const { depots } = lookups.state;
  const theirs = depots.filter((depot) => depot.player !== player && !depot.isExtra);
  const hasOne = depots.some((depot) => depot.player === player && depot.isExtra);
  if (hasOne || theirs.length === 0 || theirs.some(({ isWorking }) => isWorking)) return [];
  const taken = workingDepots(lookups, player).flatMap(({ hexes }) => hexes);
  return friendlyCityCells(lookups, player)
    .map(lookups.board.label)
    .filter((hex) => !taken.includes(hex));
}

export const placeSupply: ActionRules<'place-supply'> = {
  needs: [logisticUnits],
  candidates: (lookups, player) => sitesForDepot(lookups, player).map((hex) => ({ hex })),
  check(lookups, { player, hex }) {
    const sites = sitesForDepot(lookups, player);
    return sites.length === 0
      ? refuse('no-installation-won', '§20.2')
      : checkChoice('§20.2', hex, sites);
  },
  effect(game, { player, hex }, referee) {
    addDepot(game, player, [hex], true);
    referee.emit?.({ type: 'supply-changed', player, hexes: [hex], isWorking: true });
  },
};
