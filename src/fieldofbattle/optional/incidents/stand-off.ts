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
    befall(umpire, { attacker, defender, support }, { margin }) {
      const survey = umpire.survey();
      const [one, other] = [survey.unit(attacker.unit), survey.unit(defender.unit)];
      const pairs = [[one, other] as const, [other, one] as const];
      if (support !== null) pairs.push([survey.unit(support), other]);
      const retreats = pairs
        .filter(([unit]) => givesWay(survey, unit))
        .map(([unit, foe]) => ({ id: unit.id, away: blowOf(foe, unit) }));
      umpire.game.stack.pop();
      umpire.emit?.({ type: 'melee-ended', winner: null });
      for (const { id, away } of retreats) {
        giveGround(umpire, id, away, Math.max(Math.abs(margin), LEAST), 'fall-back');
      }
    },
  },
});
