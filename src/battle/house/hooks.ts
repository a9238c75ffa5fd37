import type { HookLists } from '../../core/optional-rules.js';
import type { Player, Terrain, UnitType } from '../model/names.js';

/** A unit, as a hook is told of it. */
export interface BattleUnitFacts {
  /** While the unit is face down, it is the id that the enemy sees. */
  readonly id: string;
  readonly player: Player;
  readonly type: UnitType;
  readonly at: string;
}

/** One step of a move or an advance. */
export interface BattleMoveFacts {
  /** It is still `at` the hex where its move starts. */
  readonly unit: BattleUnitFacts;
  readonly from: string;
  readonly to: string;
  /** That of `to`. */
  readonly terrain: Terrain;
  /** What the step crosses. */
  readonly hexside: 'river' | 'bridge' | null;
  readonly turn: number;
}

/** A unit that has yet to attack, and an enemy that is face up. */
export interface BattleAttackFacts {
  readonly unit: BattleUnitFacts;
  readonly target: BattleUnitFacts;
  /** In hexes: 1 for neighbours. */
  readonly distance: number;
  /** Where the unit stands. */
  readonly terrain: Terrain;
  readonly targetTerrain: Terrain;
  /** What lies between neighbours. It is `null` at a greater distance. */
  readonly hexside: 'river' | 'bridge' | null;
  readonly turn: number;
}

/** A unit in a combat. */
export interface BattleStrengthFacts {
  readonly unit: BattleUnitFacts;
  readonly role: 'attacker' | 'defender';
  /** The other side: the defender, or all the attackers. */
  readonly enemies: readonly BattleUnitFacts[];
  /** To the nearest of them. */
  readonly distance: number;
  /** Where the unit stands. */
  readonly terrain: Terrain;
  readonly turn: number;
}

/** Where a house rule may change Battle. Each takes the value so far, and gives the new one. */
export interface BattleHooks {
  /** What a step costs: 1, or `Infinity` if a river bars it. The card says which terrain a unit may enter. */
  moveCost(cost: number, facts: BattleMoveFacts): number;
  /** Whether a unit may attack an enemy, at any distance. */
  mayAttack(may: boolean, facts: BattleAttackFacts): boolean;
  /** A unit's strength in a combat. It is rounded down, and never falls below 0. */
  strength(strength: number, facts: BattleStrengthFacts): number;
}

/** What the house rules in force hang on each hook. */
export type HouseHooks = HookLists<BattleHooks>;
