import { shifted } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { movementResult } from '../../arithmetic/movement.js';
import { unitIn } from '../../losses.js';
import type { Survey } from '../../model/game.js';
import type { Unit } from '../../model/pieces.js';
import { compel, quarryOf } from '../../movement/compulsion.js';
import { isMobile } from '../../movement/pace.js';
import { beginTests, specialCard } from '../special-cards.js';

/** A unit that is on the table and could set off at the enemy. */
function chargerOf(survey: Survey, id: string): Unit | undefined {
  const unit = survey.find(id);
  const isAble =
    unit &&
    isMobile(survey, unit) &&
    !survey.squareOf(unit) &&
    survey.profile(unit).arm !== 'artillery';
  return isAble ? unit : undefined;
}

/** Each native unit that sees an enemy makes for the nearest, rolling its Defense Die Up 3 to move. */
export const fanaticAction = specialCard('fanatic-action', 'Special Event: Fanatic Action', {
  play(umpire, player) {
    const survey = umpire.survey();
    const fanatics = survey
      .unitsOf(player)
      .filter((unit) => survey.has(unit, 'native') && quarryOf(survey, unit));
    beginTests(umpire, player, 'fanatic-action', fanatics);
  },
  test: {
    dice(survey, id) {
      const unit = chargerOf(survey, id);
      return unit ? [shifted(unit.defenseDie, 3), 'D6'] : null;
    },
    settle(umpire, id, roll) {
      const survey = umpire.survey();
      const unit = survey.unit(id);
      const { segments, wonEven } = movementResult(roll);
      const rash =
        wonEven && survey.profile(unit).immediateMelee?.includes(unit.formation) === true;
      if (segments > 0) compel(umpire, [unit], { way: 'at-enemy', segments, inches: null, rash });
    },
  },
});

/** Horse and foot that see an enemy charge, now and on each Move card, until contact or a rally. */
export const uncontrolledCharge = specialCard(
  'uncontrolled-charge',
  'Special Event: Uncontrolled Charge',
  {
    play(umpire, player) {
      const survey = umpire.survey();
      const chargers = survey
        .unitsOf(player)
        .filter((unit) => chargerOf(survey, unit.id) && quarryOf(survey, unit));
      beginTests(umpire, player, 'uncontrolled-charge', chargers);
      for (const { id } of chargers) unitIn(umpire.game, id).charging = true;
    },
    onMoveCard(umpire, player) {
      const chargers = umpire
        .survey()
        .unitsOf(player)
        .filter(({ charging }) => charging);
      if (chargers.length === 0) return;
      // They go after the groups, or one that made contact could move again with its own.
      const place = umpire.game.stack.findLastIndex(({ kind }) => kind === 'move-card');
      beginTests(umpire, player, 'uncontrolled-charge', chargers, place);
    },
    test: {
      dice(survey, id) {
        const unit = chargerOf(survey, id);
        return unit?.charging ? [required(unit.combatDie), 'D6'] : null;
      },
      settle(umpire, id, roll) {
        const { segments } = movementResult(roll);
        if (segments > 0) {
          compel(umpire, [umpire.survey().unit(id)], {
            way: 'at-enemy',
            segments,
            inches: null,
            rash: true,
          });
        }
      },
    },
  },
);
