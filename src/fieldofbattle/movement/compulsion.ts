import { bearingTo } from '../geometry/bearings.js';
import { aheadOf, boxOf } from '../geometry/boxes.js';
import { TOUCH } from '../geometry/points.js';
import { oweMelee } from '../interruptions.js';
import { unitIn } from '../losses.js';
import type { FrameOf, FrameRules, Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { enemiesTouching, isFrontAgainst, nearestEnemy } from '../table/contact.js';
import { checkRoom } from '../table/footprint.js';
import { canSee } from '../table/sight.js';
import { chargeCourse } from './approach.js';
import { plot } from './course.js';
import { meetEnemies } from './encounters.js';
import { applyChange } from './maneuver.js';
import { allowanceOf, isMobile } from './pace.js';
import { changed } from './pivots.js';
import { setOff } from './stride.js';

type Terms = Pick<FrameOf<'compulsion'>, 'way' | 'segments' | 'inches' | 'rash'>;

/** A move of so many inches goes on through every stop, so it is given more segments than it needs. */
const AMPLE = 99;

/** §7.2 Makes some units move. Those in the lead go first, so as not to block the others. */
export function compel(referee: Referee, units: readonly Unit[], terms: Terms): void {
  const [first] = units;
  const lead = (unit: Unit) =>
    (first ? aheadOf(boxOf(first), unit.at) : 0) * (terms.way === 'back' ? -1 : 1);
  for (const { id, player } of [...units].sort((a, b) => lead(a) - lead(b))) {
    referee.game.stack.push({ kind: 'compulsion', player, unit: id, ...terms });
  }
}

/** The nearest enemy that a unit can see. */
export const quarryOf = (lookups: Lookups, unit: Unit): Unit | undefined =>
  nearestEnemy(lookups, unit, (enemy) => canSee(lookups, unit, enemy));

const isEngaged = (lookups: Lookups, unit: Unit): boolean =>
  enemiesTouching(lookups, unit).some((enemy) => isFrontAgainst(unit, enemy));

function turnOn(referee: Referee, lookups: Lookups, unit: Unit, enemy: Unit): void {
  const facing = bearingTo(boxOf(unit), boxOf(enemy));
  const after = changed(lookups, unit, { formation: unit.formation, facing, pivot: 'centre' });
  if (facing !== unit.facing && !checkRoom(lookups, '§7.2', after, unit)) {
    applyChange(referee, after);
  }
}

export const compulsion: FrameRules<'compulsion'> = {
  resolve(game, referee, { unit: id, way, segments, inches, rash }) {
    game.stack.pop();
    const before = referee.lookups();
    const found = before.find(id);
    if (!found || !isMobile(before, found) || before.squareOf(found)) return;
    if (way === 'at-enemy' && isEngaged(before, found)) {
      if (rash) oweMelee(game, found);
      unitIn(game, id).charging = false;
      return;
    }
    const enemy =
      way === 'at-enemy' ? (quarryOf(before, found) ?? nearestEnemy(before, found)) : undefined;
    if (enemy) turnOn(referee, before, found, enemy);

    const lookups = referee.lookups();
    const unit = lookups.unit(id);
    if (enemy && isEngaged(lookups, unit)) return meetEnemies(referee, id, rash);
    const own = allowanceOf(lookups, unit);
    const allowance = { ...own, back: way === 'back' ? own.ahead : 0 };
    const leave = {
      segments: inches === null ? segments : AMPLE,
      wonEven: false,
      mingled: null,
      allowance,
    };
    const length =
      (inches === null ? own.ahead * segments : lookups.scaled(inches)) * (way === 'back' ? -1 : 1);
    const course =
      (enemy && chargeCourse(lookups, unit, enemy, leave)) ?? plot(lookups, unit, length, 0, leave);
    if (course.length > TOUCH) setOff(referee, unit, course, rash);
  },
};
