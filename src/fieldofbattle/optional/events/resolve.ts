import { sidesOf } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { boxOf, distanceBetween } from '../../geometry/boxes.js';
import { disorder } from '../../losses.js';
import type { Survey } from '../../model/game.js';
import type { Unit } from '../../model/pieces.js';
import { giveGround } from '../../movement/forced.js';
import { bearingBetween, nearestEnemy } from '../../table/contact.js';
import { givesWay } from '../giving-way.js';
import { beginTests, specialCard } from '../special-cards.js';

/** The nearest enemy that is within as many inches as its Defense Die has sides. */
function menaceTo(survey: Survey, unit: Unit): Unit | undefined {
  const isMenace = (enemy: Unit) =>
    enemy.status !== 'routed' &&
    distanceBetween(boxOf(unit), boxOf(enemy)) <= survey.scaled(sidesOf(enemy.defenseDie));
  return unit.status === 'routed' || survey.has(unit, 'gunboat')
    ? undefined
    : nearestEnemy(survey, unit, isMenace);
}

/** Each unit near the enemy sets its Defense Die against theirs, and gives way if it rolls lower. */
export const resolve = specialCard('resolve', 'Special Event: Resolve', {
  play: (umpire, player) => beginTests(umpire, player, 'resolve', umpire.survey().unitsOf(player)),
  test: {
    dice(survey, id) {
      const unit = survey.find(id);
      const enemy = unit && menaceTo(survey, unit);
      return enemy ? [unit.defenseDie, enemy.defenseDie] : null;
    },
    settle(umpire, id, { margin }) {
      if (margin >= 0) return;
      const survey = umpire.survey();
      const unit = survey.unit(id);
      const away = bearingBetween(required(menaceTo(survey, unit)), unit);
      const moves = givesWay(survey, unit);
      disorder(umpire, id);
      if (moves) giveGround(umpire, id, away, -margin, 'fall-back', true);
    },
  },
});
