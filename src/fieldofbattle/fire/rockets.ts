import { rocketPath } from '../arithmetic/fire.js';
import { contest, contestOf, raised, roll, type Advantages } from '../contests.js';
import { boxAround } from '../geometry/boxes.js';
import { along, directionTo } from '../geometry/points.js';
import { passageOf, slideBetween } from '../geometry/sweeps.js';
import { disorder } from '../losses.js';
import type { Frame } from '../model/frames.js';
import type { FrameRules, Lookups } from '../model/game.js';

/** §10.0 A rocket may disorder anyone under its path, and hits its target only if it flies straight. */
export const rocket: FrameRules<'rocket'> = {
  resolve(game, { before: lookups, dice, emit }, { player, unit, from, to: aim }) {
    game.stack.pop();
    const veer = rocketPath(player)(dice);
    const inches = veer && dice.roll({ sides: Math.abs(veer), player, purpose: 'rocket-veer' });
    const { x, y } = directionTo(from, aim);
    const to = along(aim, { x: -y, y: x }, lookups.scaled(Math.sign(veer) * inches));
    emit?.({ type: 'rocket-flew', unit, to, onTarget: veer === 0 });

    const path = slideBetween(boxAround(from), from, to);
    const beneath = lookups.bodies.filter(
      (body) =>
        body.unit.id !== unit && body.unit.status === 'ordered' && passageOf(path, body.box),
    );
    const isItsShot = (top?: Frame) => top?.kind === 'shot' && top.unit === unit;
    while (veer !== 0 && isItsShot(game.stack.at(-1))) game.stack.pop();
    for (const { unit: under } of beneath.reverse()) {
      game.stack.push({ kind: 'rocket-roll', ...contestOf(under.player), unit: under.id });
    }
  },
};

/** §10.0 The dice of a unit under a rocket's path. */
export const rocketDice = (lookups: Lookups, unit: string, played: Advantages) =>
  raised([lookups.unit(unit).defenseDie, 'D8'], played);

/** §10.0 A unit under a rocket is disordered if its Defense Die rolls less than a D8. */
export const rocketRoll = contest<'rocket-roll'>((referee, { player, unit }, played) => {
  const dice = rocketDice(referee.lookups(), unit, played);
  if (roll(referee, 'rocket', player, unit, dice).margin < 0) disorder(referee, unit);
});
