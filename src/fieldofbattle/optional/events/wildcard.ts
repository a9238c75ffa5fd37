import { itsPlayer, menu } from '../../../core/engine/procedures.js';
import type { Procedure, Survey } from '../../model/game.js';
import type { Card, Player } from '../../model/names.js';
import { refuse } from '../../refusals.js';
import { playCard } from '../../sequence/cards.js';
import { specialCard } from '../special-cards.js';

/** It stands for any other card of the army's deck. */
export const wildcard = specialCard('wildcard', 'Special Event: Wildcard', {
  play: ({ game }, player) => void game.stack.push({ kind: 'wildcard', player }),
});

const choicesOf = ({ state }: Survey, player: Player): Card[] =>
  [...new Set(state.armies[player].deck)].filter((card) => card !== 'wildcard');

export const choosingCard: Procedure<'wildcard'> = {
  toAct: (survey, frame) =>
    choicesOf(survey, frame.player).length > 0 ? itsPlayer(survey, frame) : [],
  orders: {
    'choose-card': {
      candidates: (survey, player) => [
        menu(choicesOf(survey, player), (card) => ({ type: 'choose-card', player, card })),
      ],
      check: (survey, { player, card }) =>
        choicesOf(survey, player).includes(card)
          ? null
          : refuse('not-a-choice', '§7.2', { choice: card }),
      effect(umpire, { player, card }) {
        umpire.game.stack.pop();
        umpire.game.card = card;
        umpire.emit?.({ type: 'card-chosen', player, card });
        playCard(umpire, player, card);
      },
    },
  },
};
