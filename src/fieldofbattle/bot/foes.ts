import { boxOf } from '../geometry/boxes.js';
import type { Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import type { Outlook } from './outlook.js';
import { attackOn, threatOf } from './threats.js';
import { nearestTo } from './troops.js';
import { loadedGain, shotOn, steadyFire } from './volleys.js';

/** Only so many of the nearest enemies are weighed, and so many more batteries and horse among those that are `seen`. */
const FOES = { near: 4, far: 2, seen: 12 };

/** An enemy is taken to choose among so many of the units that are nearest to it. */
const MARKS = 4;

/** An enemy that matters to a unit. */
export interface Foe {
  readonly unit: Unit;
  readonly box: Body['box'];
  /** Its shot at the unit where that stands. */
  shot(): number;
  /** The most that it threatens to do to any other unit, up to a `limit`. */
  elsewhere(limit: number): number;
}

export function foesOf(outlook: Outlook, unit: Unit): Foe[] {
  const { enemies, friends, lookups } = outlook;
  const own = boxOf(unit);
  const steady = enemies.filter((enemy) => enemy.unit.status !== 'routed');
  const around = nearestTo(own, steady.length > 0 ? steady : enemies, FOES.seen);
  const strikesFar = ({ unit: enemy }: Body) =>
    enemy.formation === 'unlimbered' || lookups.isMounted(enemy);
  const far = around.slice(FOES.near).filter(strikesFar).slice(0, FOES.far);
  const others = friends.filter((friend) => friend.unit.id !== unit.id);

  return [...around.slice(0, FOES.near), ...far].map(({ unit: enemy, box }) => {
    let shot: number | undefined;
    let marks: Body[] | undefined;
    let most = 0;
    return {
      unit: enemy,
      box,
      shot: () => (shot ??= shotOn(outlook, enemy, unit, own)),
      elsewhere(limit) {
        marks ??= nearestTo(box, others, MARKS);
        while (most < limit) {
          const mark = marks.shift();
          if (!mark) break;
          most = Math.max(most, threatOf(outlook, enemy, mark.unit, mark.box));
        }
        return Math.min(limit, most);
      },
    };
  });
}

/**
 * What its foes may cost a unit, over what they would do to its friends without it, and the losses from the
 * `volleys` that they would fire at once. §3.1 It cannot walk away from a loaded weapon, which may fire as it sets off.
 */
export function dangerTo(outlook: Outlook, foes: readonly Foe[], unit: Unit) {
  const box = boxOf(unit);
  let [danger, volleys] = [0, 0];
  for (const foe of foes) {
    const shot = shotOn(outlook, foe.unit, unit, box);
    const volley = foe.unit.fireMarkers > 0 ? 0 : Math.max(foe.shot(), shot);
    const gain = loadedGain(outlook, foe.unit, volley);
    const threat =
      gain + steadyFire(outlook, foe.unit, shot) + attackOn(outlook, foe.unit, unit, box);
    if (threat === 0) continue;
    if (gain > 0) volleys += volley;
    danger += threat - outlook.weights.sharing * foe.elsewhere(threat);
  }
  return { danger, volleys };
}
