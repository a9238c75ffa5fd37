import { shifted } from '../../../core/dice/ladder.js';
import { required } from '../../../core/errors.js';
import { movementResult } from '../../arithmetic/movement.js';
import { unitIn } from '../../losses.js';
import type { Lookups } from '../../model/game.js';
import type { Unit } from '../../model/pieces.js';
import { compel, quarryOf } from '../../movement/compulsion.js';
import { isMobile } from '../../movement/pace.js';
import { beginTests, specialCard } from '../special-cards.js';

/** A unit that is on the table and could set off at the enemy. */
function chargerOf(lookups: Lookups, id: string): Unit | undefined {
  const unit = lookups.find(id);
  const isAble =
    unit &&
    isMobile(lookups, unit) &&
    !lookups.squareOf(unit) &&
    lookups.profile(unit).arm !== 'artillery';
  return isAble ? unit : undefined;
}

/** Each native unit that sees an enemy makes for the nearest, rolling its Defense Die Up 3 to move. */
export const fanaticAction = specialCard('fanatic-action', 'Special Event: Fanatic Action', {
  play(referee, player) {
    const lookups = referee.lookups();
    const fanatics = lookups
      .unitsOf(player)
      .filter((unit) => lookups.has(unit, 'native') && quarryOf(lookups, unit));
    beginTests(referee, player, 'fanatic-action', fanatics);
  },
  test: {
    dice(lookups, id) {
      const unit = chargerOf(lookups, id);
      return unit ? [shifted(unit.defenseDie, 3), 'D6'] : null;
    },
    settle(referee, id, roll) {
      const lookups = referee.lookups();
      const unit = lookups.unit(id);
      const { segments, wonEven } = movementResult(roll);
      const rash =
        wonEven && lookups.profile(unit).immediateMelee?.includes(unit.formation) === true;
      if (segments > 0) compel(referee, [unit], { way: 'at-enemy', segments, inches: null, rash });
    },
  },
});

/** Horse and foot that see an enemy charge, now and on each Move card, until contact or a rally. */
export const uncontrolledCharge = specialCard(
  'uncontrolled-charge',
  'Special Event: Uncontrolled Charge',
  {
    play(referee, player) {
      const lookups = referee.lookups();
      const chargers = lookups
        .unitsOf(player)
        .filter((unit) => chargerOf(lookups, unit.id) && quarryOf(lookups, unit));
      beginTests(referee, player, 'uncontrolled-charge', chargers);
      for (const { id } of chargers) unitIn(referee.game, id).charging = true;
    },
    onMoveCard(referee, player) {
      const chargers = referee
        .read()
        .units.filter((unit) => unit.player === player && unit.charging);
      if (chargers.length === 0) return;
      // They go after the groups, or one that made contact could move again with its own.
      const place = referee.game.stack.findLastIndex(({ kind }) => kind === 'move-card');
      beginTests(referee, player, 'uncontrolled-charge', chargers, place);
    },
    test: {
      dice(lookups, id) {
        const unit = chargerOf(lookups, id);
        return unit?.charging ? [required(unit.combatDie), 'D6'] : null;
      },
      settle(referee, id, roll) {
        const { segments } = movementResult(roll);
        const terms = { way: 'at-enemy', segments, inches: null, rash: true } as const;
        if (segments > 0) compel(referee, [referee.lookups().unit(id)], terms);
      },
    },
  },
);
