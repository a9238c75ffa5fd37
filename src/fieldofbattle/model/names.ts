import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import { opponentOf, type Player } from '../../core/red-and-blue.js';
import { snapped, type Point } from '../geometry/points.js';

export { opponentOf, player, PLAYERS, type Player } from '../../core/red-and-blue.js';

/** A player and then the enemy. */
export const sidesFrom = (side: Player): [Player, Player] => [side, opponentOf(side)];

export const PERIODS = [
  'english-civil-war',
  'spanish-succession',
  'great-northern-war',
  'jacobite-rebellion',
  'seven-years-war',
  'american-war-of-independence',
  'napoleonic',
  'mexican-american-war',
  'anglo-sikh-wars',
  'crimean-war',
  'franco-austrian-war',
  'american-civil-war',
  'austro-prussian-war',
  'franco-prussian-war',
  'russo-turkish-war',
  'anglo-zulu-war',
  'anglo-sudan-war',
] as const;
export const periodId = c.oneOf('period', PERIODS);
/** §10.0 One of the 17 periods. */
export type PeriodId = c.TypeOf<typeof periodId>;

/** Machine guns, rockets and gunboats are artillery. */
export const ARMS = ['infantry', 'cavalry', 'artillery'] as const;
export const arm = c.oneOf('arm', ARMS);
export type Arm = c.TypeOf<typeof arm>;

export const formation = c.oneOf('formation', [
  'line',
  'attack-column',
  'company-column',
  'skirmish',
  'square',
  'mass',
  'march',
  'dismounted',
  'limbered',
  'unlimbered',
  'pike-forward',
  'shot-forward',
  'hedgehog',
]);
/** §1.31 `dismounted` cavalry are skirmishers, or commanded shot in the English Civil War. */
export type Formation = c.TypeOf<typeof formation>;

export const QUALITIES = ['rabble', 'raw', 'regular', 'crack', 'elite'] as const;
export const quality = c.oneOf('quality', QUALITIES);
/** §2.1 The quality of a unit. */
export type Quality = c.TypeOf<typeof quality>;

export const LEADERSHIPS = ['abysmal', 'poor', 'average', 'skilled', 'exceptional'] as const;
export const leadership = c.oneOf('leadership quality', LEADERSHIPS);
/** §2.2 The quality of an army's officers. */
export type Leadership = c.TypeOf<typeof leadership>;

export const GRADES = ['inferior', 'average', 'superior'] as const;
export const grade = c.oneOf('deck grade', GRADES);
export type Grade = c.TypeOf<typeof grade>;

export const TRAITS = [
  /** §5.18 No first-fire bonus. Moved by Fanatic Action. */
  'native',
  /** §7.2 Acts on a Frenzied Charge card, unless it has firearms and is native. */
  'frenzied',
  /** Fires worse where the playsheet says so, and neither passes through others nor lets them. */
  'highlander',
  /** §11.62 Light infantry. */
  'light',
  /** Never has the bonus for initiating a melee. */
  'no-shock',
  /** Rifles without bayonets, which are worse in melee where the playsheet says so. */
  'no-bayonets',
  /** May be given spears by the optional rule. */
  'spear-thrower',
  /** English Civil War: carries pikes, so that woods count one class worse. */
  'pikes',
  'commanded-shot',
  'galloper',
  'trotter',
  'cuirassier',
  'dragoon',
  'lancer',
  /** §4.11 Limbers and unlimbers as part of a move. */
  'horse-artillery',
  /** Cannot limber up again. */
  'emplaced',
  'gunboat',
  'half-battery',
] as const;
export const trait = c.oneOf('trait', TRAITS);
/** Something about a type of troops that a period's rules single out. */
export type Trait = c.TypeOf<typeof trait>;

export const CARDS = [
  'army-morale',
  'artillery-fire',
  'infantry-fire',
  'leadership',
  'lull',
  'melee',
  'move',
  'move-one-command',
  'tactical-advantage',
  'frenzied-charge',
  'rapid-fire',
  'rolling-fire',
  'ammunition',
  'ragged-fire',
  'rash-advance',
  'timid-advance',
  'stand-off',
  'cowardly-retreat',
  'advance',
  'fanatic-action',
  'reinforcements-arrive',
  'resolve',
  'sneaky-heathens',
  'sniper',
  'uncontrolled-charge',
  'wildcard',
  'withdraw',
] as const;
export const card = c.oneOf('card', CARDS);
/** §7.0 A sequence card. An Incident or Special Event card goes by the name of what it brings. */
export type Card = c.TypeOf<typeof card>;

/** §7.1 */
export const STANDARD_CARDS: readonly Card[] = CARDS.slice(0, CARDS.indexOf('frenzied-charge'));

export const aspect = c.oneOf('aspect', ['front', 'flank', 'rear']);
/** §5.18 The zone of a unit that an enemy is in. */
export type Aspect = c.TypeOf<typeof aspect>;

export const status = c.oneOf('status', ['ordered', 'disordered', 'routed']);
/** §5.4 */
export type Status = c.TypeOf<typeof status>;

export const edge = c.oneOf('table edge', ['north', 'east', 'south', 'west']);
export type Edge = c.TypeOf<typeof edge>;

export const BEARINGS: Readonly<Record<Edge, number>> = {
  north: 0,
  east: 90,
  south: 180,
  west: 270,
};

export const ids = c.array(c.text, 0, LIMITS.units);

/** The longest side that a table may have, in inches. */
export const LONGEST = 1000;

/** A number of inches, rounded to what the table can store. */
export function inches(min = 0, max = LONGEST): c.Codec<number> {
  const plain = c.number(min, max);
  return c.custom(
    plain.name,
    (input, context) => {
      const result = plain.validate(input, context);
      return result._tag === 'Left' ? result : { _tag: 'Right', right: snapped(result.right) };
    },
    plain,
  );
}

/** Terrain may run off the table. */
export const point: c.Codec<Point> = c.object({
  x: inches(-LONGEST, 2 * LONGEST),
  y: inches(-LONGEST, 2 * LONGEST),
});

/** Whole degrees clockwise from north. */
export const bearing = c.integer(0, 359);
