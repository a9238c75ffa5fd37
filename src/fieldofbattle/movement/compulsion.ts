import { bearingTo } from '../geometry/bearings.js';
import { aheadOf, boxOf } from '../geometry/boxes.js';
import { TOUCH } from '../geometry/points.js';
import { unitIn } from '../losses.js';
import { oweMelee } from '../melee/onset.js';
import type { Pending, Procedure, Survey, Umpire } from '../model/game.js';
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

type Terms = Pick<Pending<'compulsion'>, 'way' | 'segments' | 'inches' | 'rash'>;

/** A move of so many inches goes on through every stop, so it is given more segments than it needs. */
const AMPLE = 99;

/** §7.2 Makes some units move. Those in the lead go first, so as not to block the others. */
export function compel(umpire: Umpire, units: readonly Unit[], terms: Terms): void {
  const [first] = units;
  const lead = (unit: Unit) =>
    (first ? aheadOf(boxOf(first), unit.at) : 0) * (terms.way === 'back' ? -1 : 1);
  for (const { id, player } of [...units].sort((a, b) => lead(a) - lead(b))) {
    umpire.game.stack.push({ kind: 'compulsion', player, unit: id, ...terms });
  }
}

/** The nearest enemy that a unit can see. */
export const quarryOf = (survey: Survey, unit: Unit): Unit | undefined =>
  nearestEnemy(survey, unit, (enemy) => canSee(survey, unit, enemy));

const isEngaged = (survey: Survey, unit: Unit): boolean =>
  enemiesTouching(survey, unit).some((enemy) => isFrontAgainst(unit, enemy));

function turnOn(umpire: Umpire, survey: Survey, unit: Unit, enemy: Unit): void {
  const facing = bearingTo(boxOf(unit), boxOf(enemy));
  const after = changed(survey, unit, { formation: unit.formation, facing, pivot: 'centre' });
  if (facing !== unit.facing && !checkRoom(survey, '§7.2', after, unit)) applyChange(umpire, after);
}

export const compulsion: Procedure<'compulsion'> = {
  resolve(umpire, { unit: id, way, segments, inches, rash }) {
    umpire.game.stack.pop();
    const before = umpire.survey();
    const found = before.find(id);
    if (!found || !isMobile(before, found) || before.squareOf(found)) return;
    if (way === 'at-enemy' && isEngaged(before, found)) {
      if (rash) oweMelee(umpire.game, found);
      unitIn(umpire.game, id).charging = false;
      return;
    }
    const enemy =
      way === 'at-enemy' ? (quarryOf(before, found) ?? nearestEnemy(before, found)) : undefined;
    if (enemy) turnOn(umpire, before, found, enemy);

    const survey = umpire.survey();
    const unit = survey.unit(id);
    if (enemy && isEngaged(survey, unit)) return meetEnemies(umpire, id, rash);
    const own = allowanceOf(survey, unit);
    const allowance = { ...own, back: way === 'back' ? own.ahead : 0 };
    const leave = {
      segments: inches === null ? segments : AMPLE,
      wonEven: false,
      mingled: null,
      allowance,
    };
    const length =
      (inches === null ? own.ahead * segments : survey.scaled(inches)) * (way === 'back' ? -1 : 1);
    const course =
      (enemy && chargeCourse(survey, unit, enemy, leave)) ?? plot(survey, unit, length, 0, leave);
    if (course.length > TOUCH) setOff(umpire, unit, course, rash);
  },
};
