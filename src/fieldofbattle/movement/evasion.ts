import { itsPlayer, only } from '../../core/engine/procedures.js';
import { contest, contestOf, pass, raised, roll } from '../contests.js';
import { disorder, loseIntegrity } from '../losses.js';
import type { Procedure } from '../model/game.js';
import { blowOf } from '../table/contact.js';
import { giveGround } from './forced.js';

/** §3.2 A unit that has been contacted may try to get away. */
export const evasion: Procedure<'evasion'> = {
  toAct: itsPlayer,
  orders: {
    evade: {
      candidates: (_survey, player) => only({ type: 'evade', player }),
      effect({ game }, { player }, _survey, { unit, from }) {
        game.stack.pop();
        game.stack.push({ kind: 'evasion-roll', ...contestOf(player), unit, from });
      },
    },
    pass,
  },
};

export const evasionRoll = contest<'evasion-roll'>((umpire, frame, played) => {
  const survey = umpire.survey();
  const unit = survey.unit(frame.unit);
  const mover = survey.unit(frame.from);
  const { id, status } = unit;
  const away = blowOf(mover, unit);
  const dice = raised([unit.defenseDie, mover.defenseDie], played);
  const { margin } = roll(umpire, 'evasion', frame.player, id, dice);
  if (margin <= 0) {
    if (status === 'ordered') disorder(umpire, id);
    else if (!loseIntegrity(umpire, id, 1, 'evasion')) return;
  }
  if (margin !== 0) giveGround(umpire, id, away, Math.abs(margin), 'evasion');
});
