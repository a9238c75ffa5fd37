import type { Terrain, Weather } from './names.js';
import type { LogisticUnit, Unit } from './pieces.js';

/** What every hook is told. */
export interface Circumstances {
  /** The hex that the question is about. */
  readonly hex: string;
  /** That of `hex`. Frozen water is `clear`. */
  readonly terrain: Terrain;
  readonly turn: number;
  readonly weather: Weather;
}

/** One step of a march, into `hex`. */
export interface MoveCostFacts extends Circumstances {
  /** It is `at` the hex in which the march began. */
  readonly unit: Unit;
  readonly from: string;
  /** Whether the step follows a road. */
  readonly isRoad: boolean;
}

/** What an enemy's zone of control could keep a unit from. */
export type ZonePurpose =
  'move' | 'advance' | 'retreat' | 'supply' | 'drop' | 'air-lift' | 'fortify' | 'recover';

/** A land `hex` next to an enemy. */
export interface ZoneOfControlFacts extends Circumstances {
  /** The unit that the zone would hinder. */
  readonly unit: Unit | (LogisticUnit & { readonly type: 'logistic' });
  readonly enemy: Unit;
  readonly purpose: ZonePurpose;
}

/** A unit, and a `hex` that the enemy holds. */
export interface MayAttackFacts extends Circumstances {
  readonly unit: Unit;
  readonly defenders: readonly Unit[];
  /** `support` is the remote fire of field artillery. */
  readonly role: 'attack' | 'support';
  /** In hexes. It is 1 for an `attack`. */
  readonly distance: number;
}

/** A unit in a battle, and the `hex` in which it stands. */
export interface StrengthFacts extends Circumstances {
  readonly unit: Unit;
  readonly role: 'attack' | 'support' | 'defence';
  /** The units that it fights, without those that give remote fire. */
  readonly enemies: readonly Unit[];
}

/** Where a house rule may change Kriegspiel. Each hook takes the value so far, and gives the new one. */
export interface KriegspielHooks {
  /** The movement factors that a step of a march costs. `Infinity` forbids it. */
  moveCost(cost: number, facts: MoveCostFacts): number;
  /** Whether an enemy's zone of control holds against a unit in a hex. */
  zoneOfControl(holds: boolean, facts: ZoneOfControlFacts): boolean;
  /** Whether a unit may attack a hex. It owes no battle for one that it may not attack. */
  mayAttack(may: boolean, facts: MayAttackFacts): boolean;
  /** What a unit adds to its side of the odds, after terrain and fortification. */
  strength(strength: number, facts: StrengthFacts): number;
}
