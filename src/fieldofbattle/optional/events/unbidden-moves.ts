import type { Survey } from '../../model/game.js';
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
  moversOf: (survey: Survey, command: string) => Unit[],
) {
  return specialCard(id, title, {
    play(umpire, player) {
      const officers = umpire
        .survey()
        .state.officers.filter((one) => one.player === player && !one.isCommander);
      beginTests(umpire, player, id, officers);
    },
    test: {
      dice(survey, command) {
        const officer = survey.findOfficer(command);
        if (!officer?.die || officer.lost) return null;
        return moversOf(survey, command).length > 0 ? [officer.die, 'D6'] : null;
      },
      settle(umpire, command, { margin }) {
        if (margin > 0) return;
        compel(umpire, moversOf(umpire.survey(), command), {
          way,
          segments: 1,
          inches: null,
          rash: false,
        });
      },
    },
  });
}

/** Units in towns or works stay where they are, and so does a group that has only artillery. */
export const advance = unbidden('advance', 'Special Event: Advance', 'ahead', (survey, command) => {
  const group = survey.group(command);
  if (group.every((unit) => survey.profile(unit).arm === 'artillery')) return [];
  return group.filter(({ town, at }) => town === null && !isInArea(survey.ground, 'works', at));
});

export const withdraw = unbidden('withdraw', 'Special Event: Withdraw', 'back', (survey, command) =>
  survey.group(command),
);
