import { menu } from '../../../core/engine/procedures.js';
import { loseOfficer } from '../../leadership/officers.js';
import type { Procedure, Survey } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import { refuse } from '../../refusals.js';
import { specialCard } from '../special-cards.js';

/** An enemy officer other than the commander falls on a 1 of a D12. */
export const sniper = specialCard('sniper', 'Special Event: Sniper', {
  play: ({ game }, player) => void game.stack.push({ kind: 'sniper', player }),
});

const marksFor = ({ state }: Survey, player: Player): string[] =>
  state.officers
    .filter((one) => one.player !== player && !one.isCommander && !one.lost && one.at)
    .map(({ id }) => id);

export const sniping: Procedure<'sniper'> = {
  toAct: (survey, { player }) => (marksFor(survey, player).length > 0 ? [player] : []),
  orders: {
    snipe: {
      candidates: (survey, player) => [
        menu(marksFor(survey, player), (officer) => ({ type: 'snipe', player, officer })),
      ],
      check: (survey, { player, officer }) =>
        marksFor(survey, player).includes(officer)
          ? null
          : refuse('unknown-officer', '§7.2', { officer }),
      effect(umpire, { player, officer }) {
        umpire.game.stack.pop();
        const die = { sides: 12, player, purpose: 'sniper' };
        if (umpire.dice.pool([die], (face) => Number(face === 1))) {
          loseOfficer(umpire, officer, 'sniper');
        }
      },
    },
  },
};
