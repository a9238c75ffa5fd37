import { itsPlayer } from '../../core/engine/frames.js';
import { contest, contestOf, pass, raised, roll, type Advantages } from '../contests.js';
import { disorder, loseIntegrity } from '../losses.js';
import type { FrameRules, Lookups } from '../model/game.js';
import { blowOf } from '../table/contact.js';
import { giveGround } from './forced.js';

/** §3.2 A unit that has been contacted may try to get away. */
export const evasion: FrameRules<'evasion'> = {
  toAct: itsPlayer,
  actions: {
    evade: {
      effect(game, { player }, _referee, { unit, from }) {
        game.stack.pop();
        game.stack.push({ kind: 'evasion-roll', ...contestOf(player), unit, from });
      },
    },
    pass,
  },
};

/** §3.2 The Defense Dice of a unit that evades, and of the enemy that it evades. */
export function evasionDice(
  lookups: Lookups,
  { unit, from }: { unit: string; from: string },
  played: Advantages,
) {
  return raised([lookups.unit(unit).defenseDie, lookups.unit(from).defenseDie], played);
}

export const evasionRoll = contest<'evasion-roll'>((referee, frame, played) => {
  const lookups = referee.lookups();
  const unit = lookups.unit(frame.unit);
  const mover = lookups.unit(frame.from);
  const { id, status } = unit;
  const away = blowOf(mover, unit);
  const dice = evasionDice(lookups, frame, played);
  const { margin } = roll(referee, 'evasion', frame.player, id, dice);
  if (margin <= 0) {
    if (status === 'ordered') disorder(referee, id);
    else if (!loseIntegrity(referee, id, 1, 'evasion')) return;
  }
  if (margin !== 0) giveGround(referee, id, away, Math.abs(margin), 'evasion');
});
