import { opponentOf } from '../../model/names.js';
import { arrive, isAway } from '../../movement/arrivals.js';
import { beginGroupMove, beginMoveCard } from '../../movement/move-card.js';
import { specialCard } from '../special-cards.js';

/** The groups that wait for this card reach the table, with one segment in which to come on. */
export const reinforcementsArrive = specialCard(
  'reinforcements-arrive',
  'Special Event: Reinforcements Arrive',
  {
    play(referee, player) {
      const { officers } = referee.read();
      const due = officers.filter(
        (one) => one.player === player && isAway(one) && one.arrival?.by === 'event',
      );
      for (const { id, lost } of due.reverse()) {
        arrive(referee, id);
        if (lost) continue;
        beginGroupMove(referee, id, { segments: 1, wonEven: false, pace: 1, mayReroll: false });
      }
    },
  },
);

/** Turned by a colonial power, it gives its enemy a Move card. */
export const sneakyHeathens = specialCard('sneaky-heathens', 'Special Event: Sneaky Heathens', {
  imperialOnly: true,
  play: (referee, player) => beginMoveCard(referee, opponentOf(player), false),
});
