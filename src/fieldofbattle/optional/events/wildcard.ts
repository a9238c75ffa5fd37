import { leaveFrame } from '../../../core/engine/frames.js';
import type { FrameRules, Lookups } from '../../model/game.js';
import type { Card, Player } from '../../model/names.js';
import { refuse } from '../../refusals.js';
import { playCard } from '../../sequence/cards.js';
import { specialCard } from '../special-cards.js';

/** It stands for any other card of the army's deck. */
export const wildcard = specialCard('wildcard', 'Special Event: Wildcard', {
  play: ({ game }, player) => void game.stack.push({ kind: 'wildcard', player }),
});

const choicesOf = ({ state }: Lookups, player: Player): Card[] =>
  [...new Set(state.armies[player].deck)].filter((card) => card !== 'wildcard');

export const choosingCard: FrameRules<'wildcard'> = {
  toAct: (lookups, { player }) => (choicesOf(lookups, player).length > 0 ? [player] : []),
  actions: {
    'choose-card': {
      candidates: (lookups, player) => choicesOf(lookups, player).map((card) => ({ card })),
      check: (lookups, { player, card }) =>
        choicesOf(lookups, player).includes(card)
          ? null
          : refuse('not-a-choice', '§7.2', { choice: card }),
      effect(game, { player, card }, referee) {
        game.stack.pop();
        game.card = card;
        referee.emit?.({ type: 'card-chosen', player, card });
        playCard(referee, player, card);
      },
    },
  },
  resolve: leaveFrame,
};
