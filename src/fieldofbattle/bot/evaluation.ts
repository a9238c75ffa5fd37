import { best, least, total, weighed } from '../../bots/scoring.js';
import { isOnTheMarch, isSquare } from '../arithmetic/fighters.js';
import { angleBetween, bearingTo } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import type { FrameOf } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import type { Body } from '../table/bodies.js';
import { enemiesTouching, isFrontAgainst } from '../table/contact.js';
import { meleeWorth } from './attacks.js';
import { assetsOf, type Aim, type Assets } from './features.js';
import { marchOf, mayFallOn } from './options.js';
import type { Outlook } from './outlook.js';
import { nearestTo } from './troops.js';
import { loadedGain, shotOn, steadyFire, weakened } from './volleys.js';

/* How a whole position stands, in Army Morale Points. */

type GroupMove = FrameOf<'group-move'>;

/** The cost of each degree by which a near enemy is out of a unit's arc. */
const ASKEW = { cost: 0.003, arc: 45 };

/** The cost of each inch that a unit has strayed from the rest of its group. */
const STRAYING = { cost: 0.03, within: 9 };

/** The cost of each inch between a unit and the enemy, once patience has run out. */
const HOLDING_BACK = 0.1;

/** The cost of being in March, limbered or in a square, so near the enemy. */
const UNREADY = { cost: 0.15, within: 24 };

/** §3.1 Each loaded enemy's shot, which may be at a unit of the group in hand as that set off. */
function volleysOf(outlook: Outlook, aims: readonly Aim[], frame: GroupMove | null): Aim[] {
  const starts = (frame?.marches ?? []).flatMap(({ unit: id, origin }) => {
    const target = outlook.lookups.find(id);
    return origin && target ? { target, start: relocated(target, origin) } : [];
  });
  return outlook.enemies.flatMap(({ unit }) => {
    if (unit.fireMarkers > 0 || !outlook.firer(unit)) return [];
    const early = starts.map(({ target, start }) => {
      return { unit, target, shot: shotOn(outlook, unit, start, boxOf(start)) };
    });
    const aim = best([...aims.filter((one) => one.unit === unit), ...early], ({ shot }) => shot);
    return aim && loadedGain(outlook, unit, aim.shot) > 0 ? aim : [];
  });
}

/** §5.22 What a unit of the group in hand gains by an immediate melee, if it is in contact. */
function suddenMelee(outlook: Outlook, frame: GroupMove, unit: Unit, taken: number): number {
  const worths = enemiesTouching(outlook.lookups, unit)
    .filter((enemy) => isFrontAgainst(unit, enemy) && mayFallOn(outlook, frame, unit, enemy))
    .map((enemy) => meleeWorth(outlook, unit, enemy, taken));
  return Math.max(0, ...worths);
}

/** What comes of the fire and the melees that are about to be fought. */
function clashOf(outlook: Outlook, own: Assets, enemy: Assets): number {
  const top = outlook.view.pending.at(-1);
  const frame = top?.kind === 'group-move' && top.player === outlook.player ? top : null;
  const volleys = volleysOf(outlook, enemy.aims, frame);
  // §3.1 The enemy's fire comes first against a unit that has moved.
  const takenBy = (unit: Unit) =>
    frame && marchOf(frame, unit)?.last
      ? total(volleys, ({ target, shot }) => (target === unit ? shot : 0))
      : 0;
  const given = total(own.aims, ({ unit, shot }) => {
    const left = weakened(shot, takenBy(unit));
    return loadedGain(outlook, unit, left) - steadyFire(outlook, unit, shot - left);
  });
  const melees = total(frame ? outlook.lookups.group(frame.command) : [], (unit) => {
    const gain = frame ? suddenMelee(outlook, frame, unit, takenBy(unit)) : 0;
    // The melee takes the place of the attack that the coming cards might have given it.
    return Math.max(0, gain - (own.attacks.get(unit) ?? 0));
  });
  return given + melees - total(volleys, ({ unit, shot }) => loadedGain(outlook, unit, shot));
}

/** What it costs a unit to be out of order: facing away, astray, unready, or hanging back. */
function disarray(outlook: Outlook, { unit, box }: Body): number {
  const { lookups, enemies, impatience } = outlook;
  const [nearest] = nearestTo(box, enemies, 1);
  if (!nearest || unit.status === 'routed') return 0;
  const { scale } = lookups.rules;
  const range = distance(unit.at, nearest.box) / scale;
  const angle = unit.town === null ? angleBetween(unit.facing, bearingTo(box, nearest.box)) : 0;
  const fellows = lookups.group(unit.command).filter(({ id }) => id !== unit.id);
  const gap = least(fellows, ({ at }) => distance(at, unit.at), Infinity) / scale;
  const isUnready = (isOnTheMarch(unit) || isSquare(unit)) && range < UNREADY.within;
  return (
    ASKEW.cost * Math.max(0, angle - ASKEW.arc) +
    STRAYING.cost * (fellows.length > 0 ? Math.max(0, gap - STRAYING.within) : 0) +
    HOLDING_BACK * impatience * impatience * range +
    (isUnready ? UNREADY.cost : 0)
  );
}

/** How many more Army Morale Points the enemy has lost than a side has. */
export function moraleLead({ view, player }: Pick<Outlook, 'view' | 'player'>): number {
  const [own, enemy] = [view.armies[player].morale, view.armies[opponentOf(player)].morale];
  return own.gained - own.lost - (enemy.gained - enemy.lost);
}

/** A side's lead: in what has been lost, in what is about to be, and in what the position foretells. */
export function leadOf(outlook: Outlook): number {
  const { player, friends, weights } = outlook;
  const [own, enemy] = [assetsOf(outlook, player), assetsOf(outlook, opponentOf(player))];
  return (
    moraleLead(outlook) +
    clashOf(outlook, own, enemy) +
    weighed(own.features, weights) -
    weighed(enemy.features, weights) -
    total(friends, (body) => disarray(outlook, body))
  );
}
