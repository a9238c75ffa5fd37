import { sidesOf } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { boxOf, distanceBetween } from '../../geometry/boxes.js';
import { disorder } from '../../losses.js';
import type { Lookups } from '../../model/game.js';
import type { Unit } from '../../model/pieces.js';
import { giveGround } from '../../movement/forced.js';
import { bearingBetween, nearestEnemy } from '../../table/contact.js';
import { givesWay } from '../giving-way.js';
import { beginTests, specialCard } from '../special-cards.js';

/** The nearest enemy that is within as many inches as its Defense Die has sides. */
function menaceTo(lookups: Lookups, unit: Unit): Unit | undefined {
  const isMenace = (enemy: Unit) =>
    enemy.status !== 'routed' &&
    distanceBetween(boxOf(unit), boxOf(enemy)) <= lookups.scaled(sidesOf(enemy.defenseDie));
  return unit.status === 'routed' || lookups.has(unit, 'gunboat')
    ? undefined
    : nearestEnemy(lookups, unit, isMenace);
}

/** Each unit near the enemy sets its Defense Die against theirs, and gives way if it rolls lower. */
export const resolve = specialCard('resolve', 'Special Event: Resolve', {
  play: (referee, player) =>
    beginTests(referee, player, 'resolve', referee.lookups().unitsOf(player)),
  test: {
    dice(lookups, id) {
      const unit = lookups.find(id);
      const enemy = unit && menaceTo(lookups, unit);
      return enemy ? [unit.defenseDie, enemy.defenseDie] : null;
    },
    settle(referee, id, { margin }) {
      if (margin >= 0) return;
      const lookups = referee.lookups();
      const unit = lookups.unit(id);
      const away = bearingBetween(required(menaceTo(lookups, unit)), unit);
      const moves = givesWay(lookups, unit);
      disorder(referee, id);
      if (moves) giveGround(referee, id, away, -margin, 'fall-back', true);
    },
  },
});
