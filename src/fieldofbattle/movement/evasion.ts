import { shifted } from '../../core/dice/ladder.js';
import { only } from '../../core/engine/procedures.js';
import { isFoot, isMounted } from '../arithmetic/fighters.js';
import { contest, contestOf, itsPlayer, pass, roll } from '../contests.js';
import { disorder, loseIntegrity } from '../losses.js';
import type { Procedure, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { blowOf } from '../table/contact.js';
import { isSkirmishing } from '../table/footprint.js';
import { giveGround } from './forced.js';

/** §3.2 Horse may evade any foot, and skirmishers may evade formed foot. */
export function mayEvade(survey: Survey, unit: Unit, mover: Unit): boolean {
  const drawn = (one: Unit) => ({ arm: survey.profile(one).arm, formation: one.formation });
  if (!isFoot(drawn(mover)) || unit.town !== null || survey.squareOf(unit)) return false;
  return isMounted(drawn(unit)) || (isSkirmishing(survey, unit) && !isSkirmishing(survey, mover));
}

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

export const evasionRoll = contest<'evasion-roll'>((umpire, frame, [own, enemy]) => {
  const survey = umpire.survey();
  const unit = survey.unit(frame.unit);
  const mover = survey.unit(frame.from);
  const { id, status } = unit;
  const away = blowOf(mover, unit);
  const { margin } = roll(umpire, 'evasion', frame.player, id, [
    shifted(unit.defenseDie, Number(own)),
    shifted(mover.defenseDie, Number(enemy)),
  ]);
  if (margin <= 0) {
    if (status === 'ordered') disorder(umpire, id);
    else if (!loseIntegrity(umpire, id, 1, 'evasion')) return;
  }
  if (margin !== 0) giveGround(umpire, id, away, Math.abs(margin), 'evasion');
});
