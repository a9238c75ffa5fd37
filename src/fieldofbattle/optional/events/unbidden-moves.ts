import type { Lookups } from '../../model/game.js';
import type { Card } from '../../model/names.js';
import type { Unit } from '../../model/pieces.js';
import { compel } from '../../movement/compulsion.js';
import { isInArea } from '../../table/board.js';
import { beginTests, specialCard } from '../special-cards.js';

/** An event on which each group moves a segment, unless its officer beats a D6. */
function unbidden<const Id extends Card>(
  id: Id,
  title: string,
  way: 'ahead' | 'back',
  moversOf: (lookups: Lookups, command: string) => Unit[],
) {
  return specialCard(id, title, {
    play(referee, player) {
      const { officers } = referee.read();
      const leaders = officers.filter((one) => one.player === player && !one.isCommander);
      beginTests(referee, player, id, leaders);
    },
    test: {
      dice(lookups, command) {
        const officer = lookups.findOfficer(command);
        if (!officer?.die || officer.lost) return null;
        return moversOf(lookups, command).length > 0 ? [officer.die, 'D6'] : null;
      },
      settle(referee, command, { margin }) {
        const terms = { way, segments: 1, inches: null, rash: false };
        if (margin <= 0) compel(referee, moversOf(referee.lookups(), command), terms);
      },
    },
  });
}

/**
 * Each group whose leader does not beat a D6 goes one segment ahead. Units in towns or works stay where
 * they are, and so does a group that has only artillery.
 */
export const advance = unbidden(
  'advance',
  'Special Event: Advance',
  'ahead',
  (lookups, command) => {
    const group = lookups.group(command);
    if (group.every((unit) => lookups.profile(unit).arm === 'artillery')) return [];
    return group.filter(({ town, at }) => town === null && !isInArea(lookups.board, 'works', at));
  },
);

/** Each group whose leader does not beat a D6 goes one segment back. */
export const withdraw = unbidden(
  'withdraw',
  'Special Event: Withdraw',
  'back',
  (lookups, command) => lookups.group(command),
);
