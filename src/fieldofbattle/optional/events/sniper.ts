import { leaveFrame } from '../../../core/engine/frames.js';
import { loseOfficer } from '../../leadership/officers.js';
import type { FrameRules, Lookups } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import { refuse } from '../../refusals.js';
import { specialCard } from '../special-cards.js';

/** An enemy officer other than the commander falls on a 1 of a D12. */
export const sniper = specialCard('sniper', 'Special Event: Sniper', {
  play: ({ game }, player) => void game.stack.push({ kind: 'sniper', player }),
});

const marksFor = ({ state }: Lookups, player: Player): string[] =>
  state.officers
    .filter((one) => one.player !== player && !one.isCommander && !one.lost && one.at)
    .map(({ id }) => id);

export const sniping: FrameRules<'sniper'> = {
  toAct: (lookups, { player }) => (marksFor(lookups, player).length > 0 ? [player] : []),
  actions: {
    snipe: {
      candidates: (lookups, player) => marksFor(lookups, player).map((officer) => ({ officer })),
      check: (lookups, { player, officer }) =>
        marksFor(lookups, player).includes(officer)
          ? null
          : refuse('unknown-officer', '§7.2', { officer }),
      effect(game, { player, officer }, referee) {
        game.stack.pop();
        const die = { sides: 12, player, purpose: 'sniper' };
        if (referee.dice.pool([die], (face) => Number(face === 1))) {
          loseOfficer(referee, officer, 'sniper');
        }
      },
    },
  },
  resolve: leaveFrame,
};
