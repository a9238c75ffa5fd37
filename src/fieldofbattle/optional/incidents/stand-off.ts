import { isEven } from '../../arithmetic/fighters.js';
import { giveGround } from '../../movement/forced.js';
import { blowOf } from '../../table/contact.js';
import { givesWay } from '../giving-way.js';
import { incident } from '../special-cards.js';

/** On a tie, they draw just far enough apart to be out of contact. */
const LEAST = 0.25;

/** A round with two odd faces and no loss ends the melee, and both sides draw back by the difference. */
export const standOff = incident('stand-off', 'Incident: Stand Off', {
  afterRound: {
    follows: ({ state }, { face, againstFace }) =>
      !isEven(face) && !isEven(againstFace) && state.incidents.includes('stand-off'),
    befall(referee, { attacker, defender, support }, { margin }) {
      const lookups = referee.lookups();
      const [one, other] = [lookups.unit(attacker.unit), lookups.unit(defender.unit)];
      const pairs = [[one, other] as const, [other, one] as const];
      if (support !== null) pairs.push([lookups.unit(support), other]);
      const retreats = pairs
        .filter(([unit]) => givesWay(lookups, unit))
        .map(([unit, foe]) => ({ id: unit.id, away: blowOf(foe, unit) }));
      referee.game.stack.pop();
      referee.emit?.({ type: 'melee-ended', winner: null });
      for (const { id, away } of retreats) {
        giveGround(referee, id, away, Math.max(Math.abs(margin), LEAST), 'fall-back');
      }
    },
  },
});
