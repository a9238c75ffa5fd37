import { numberFrom, wholeFrom, YES_OR_NO } from '../../core/answers.js';
import type { HookLists } from '../../core/optional-rules.js';
import type { Arm, Aspect, Player, Trait } from './names.js';
import type { Troops, Unit } from './pieces.js';

/** How a unit stands on the table. */
export type Standing = Pick<Unit, 'at' | 'facing' | 'formation' | 'town' | 'status'>;

/** A unit as a hook is told of it: these members of the view's unit, with its type's arm and traits. */
export interface FieldOfBattleUnitFacts extends Troops, Standing {
  readonly arm: Arm;
  readonly traits: readonly Trait[];
}

/** A unit that is about to move, where it stands. */
export interface FieldOfBattleMoveFacts {
  readonly unit: FieldOfBattleUnitFacts;
  readonly turn: number;
}

/** A unit, and an area of Class II, III or IV that it may come to. */
export interface FieldOfBattleGroundFacts extends FieldOfBattleMoveFacts {
  readonly terrain: {
    readonly id: string;
    readonly kind: 'hill' | 'woods' | 'rough' | 'works';
    /** Its own class, whoever crosses it. */
    readonly class: number;
  };
}

interface Fight {
  readonly unit: FieldOfBattleUnitFacts;
  readonly enemy: FieldOfBattleUnitFacts;
  readonly turn: number;
}

interface Shot extends Fight {
  readonly kind: 'fire';
  /** In the inches of the rules, whatever the scale. */
  readonly range: number;
}

/** A shot that a unit would take at an enemy, or a melee that it would start. */
export type FieldOfBattleAttackFacts = Shot | (Fight & { readonly kind: 'melee' });

interface FireRoll extends Shot {
  /** The enemy's zone that the shot comes from. */
  readonly aspect: Aspect;
}

/** One side's die in a round of melee. The other side's is asked about apart. */
interface MeleeRoll extends Fight {
  readonly kind: 'melee';
  readonly role: 'attacker' | 'defender';
  /** The defender's zone that the attack comes from. */
  readonly aspect: Aspect;
  /** 1, 2, or 3 for the third round and any after it. */
  readonly round: number;
}

interface RallyRoll {
  readonly kind: 'rally';
  readonly unit: FieldOfBattleUnitFacts;
  readonly officer: string;
  readonly turn: number;
}

interface MovementRoll {
  readonly kind: 'movement';
  readonly player: Player;
  /** The group that is to move. */
  readonly command: string;
  /** Who rolls: the group's own officer, who has its id, or the army commander. */
  readonly officer: string;
  readonly turn: number;
}

/** A roll of a unit's Combat Die, or of an officer's Leadership Die. */
export type FieldOfBattleRollFacts = FireRoll | MeleeRoll | RallyRoll | MovementRoll;

/** Where a house rule may change Field of Battle. Each hook takes the value so far, and gives the new one. */
export interface FieldOfBattleHooks {
  /** §4.0 What an inch costs a unit, from 0.01 to 100. It is 1 in the printed game, and 2 halves its rate. */
  moveCost(cost: number, facts: FieldOfBattleMoveFacts): number;
  /** §4.22 The class that an area has for a unit's movement, from 1 (open) to 4 (impassable). */
  terrainClass(difficulty: number, facts: FieldOfBattleGroundFacts): number;
  /** §5.1, §5.22 Whether a unit's arm and formation let it fire at an enemy, or start a melee with one. */
  mayAttack(may: boolean, facts: FieldOfBattleAttackFacts): boolean;
  /** §1.1 The sum of a die's Ups and Downs, before Tactical Advantage. 1 is Up 1. */
  dieModifier(modifier: number, facts: FieldOfBattleRollFacts): number;
}

/** What the house rules in force hang on each hook. */
export type HouseHooks = HookLists<FieldOfBattleHooks>;

/** The hooks of the printed game. */
export const NO_HOUSE_RULES: HouseHooks = {
  moveCost: [],
  terrainClass: [],
  mayAttack: [],
  dieModifier: [],
};

/** What each hook must give. */
export const ANSWERS = {
  moveCost: numberFrom(0.01, 100),
  terrainClass: wholeFrom(1, 4),
  mayAttack: YES_OR_NO,
  dieModifier: wholeFrom(-50, 50),
};
