import { testSurvival } from '../../leadership/survival.js';
import type { Failing } from '../../model/events.js';
import type { Hooks, MovementIncident, Referee } from '../../model/game.js';
import type { Officer, Unit } from '../../model/pieces.js';
import { compel } from '../../movement/compulsion.js';
import { incident } from '../special-cards.js';
import { isMishap } from './bad-fire.js';

type Temperament = NonNullable<Officer['temperament']>;

/** §7.2 Each with the highest face of the D20 that gives it. One roll settles all three. */
const TEMPERAMENTS: readonly (readonly [Temperament, number])[] = [
  ['timid', 5],
  ['coward', 7],
  ['steady', 15],
  ['rash', 20],
];

const temperament: Hooks['temperament'] = (dice, player) => {
  const index = dice.pool([{ sides: 20, player, purpose: 'temperament' }], (face) =>
    TEMPERAMENTS.findIndex(([, highest]) => face <= highest),
  );
  return TEMPERAMENTS[index]?.[0] ?? 'steady';
};

/** The units of a group that its movement roll governs. */
const ledBy = (referee: Referee, command: string): Unit[] =>
  referee.read().units.filter((unit) => unit.command === command && !unit.charging);

function failing<const Id extends Failing>(
  id: Id,
  title: string,
  trait: Temperament,
  effect: Omit<MovementIncident, 'follows'>,
) {
  return incident(id, title, {
    temperament,
    onMovementRoll: {
      follows: (lookups, officer, roll) =>
        officer.temperament === trait && isMishap(lookups, id, roll),
      ...effect,
    },
  });
}

/** The group goes ahead by the sum of the dice and attacks what it meets, at some risk to its leader. */
export const rashAdvance = failing('rash-advance', 'Incident: Rash Advance', 'rash', {
  outcome: ({ face, againstFace }) => ({
    segments: 0,
    wonEven: false,
    incident: 'rash-advance',
    distance: face + againstFace,
  }),
  compel(referee, command, officer, { distance: inches = 0 }) {
    compel(referee, ledBy(referee, command), { way: 'ahead', segments: 0, inches, rash: true });
    testSurvival(referee, officer, 1, 'survival-test');
  },
});

/** The group has one segment, at half speed. */
export const timidAdvance = failing('timid-advance', 'Incident: Timid Advance', 'timid', {
  outcome: () => ({ segments: 1, wonEven: false, incident: 'timid-advance' }),
});

/** The group goes back a segment, at full speed. */
export const cowardlyRetreat = failing('cowardly-retreat', 'Incident: Cowardly Retreat', 'coward', {
  outcome: () => ({ segments: 0, wonEven: false, incident: 'cowardly-retreat' }),
  compel(referee, command) {
    compel(referee, ledBy(referee, command), {
      way: 'back',
      segments: 1,
      inches: null,
      rash: false,
    });
  },
});
