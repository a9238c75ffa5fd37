import { chain } from '../core/answers.js';
import type { Amendment } from './arithmetic/fighters.js';
import type { Lookups } from './model/game.js';
import type {
  FieldOfBattleRollFacts,
  FieldOfBattleUnitFacts,
  Standing,
} from './model/house-hooks.js';
import type { Troops, Unit } from './model/pieces.js';
import type { Area } from './table/board.js';

/* What the rules ask of a variant's hooks. The printed game has none, and builds no facts. */

/** What a hook is told of a unit. It is a copy, and all of it is public. */
export function unitFacts(lookups: Lookups, unit: Troops & Standing): FieldOfBattleUnitFacts {
  const { arm, traits } = lookups.profile(unit);
  return {
    id: unit.id,
    player: unit.player,
    command: unit.command,
    type: unit.type,
    arm,
    traits: [...traits],
    weapon: unit.weapon,
    quality: unit.quality,
    combatDie: unit.combatDie,
    defenseDie: unit.defenseDie,
    integrity: unit.integrity,
    fullIntegrity: unit.fullIntegrity,
    at: { x: unit.at.x, y: unit.at.y },
    facing: unit.facing,
    formation: unit.formation,
    town: unit.town,
    status: unit.status,
  };
}

/** The facts of any fight between two units. */
export const fightFacts = (lookups: Lookups, unit: Unit, enemy: Unit) => ({
  unit: unitFacts(lookups, unit),
  enemy: unitFacts(lookups, enemy),
  turn: lookups.state.turn,
});

/** What an inch of its move costs a unit, where the printed game has 1. */
export function moveCostOf(lookups: Lookups, unit: Troops & Standing): number {
  const { moveCost } = lookups.house;
  if (moveCost.length === 0) return 1;
  const facts = { unit: unitFacts(lookups, unit), turn: lookups.state.turn };
  return chain(moveCost, 1, facts);
}

/** The class of an area for a unit, given the one in the printed game. */
export function houseClass(lookups: Lookups, unit: Unit, area: Area, printed: number): number {
  const { terrainClass } = lookups.house;
  if (terrainClass.length === 0) return printed;
  const terrain = { id: area.id, kind: area.kind, class: area.class };
  const facts = { unit: unitFacts(lookups, unit), terrain, turn: lookups.state.turn };
  return chain(terrainClass, printed, facts);
}

/** Whether a unit may start a melee with an enemy, given whether it may in the printed game. */
export function allowsMelee(lookups: Lookups, unit: Unit, enemy: Unit, printed: boolean): boolean {
  const { mayAttack } = lookups.house;
  if (mayAttack.length === 0) return printed;
  const facts = { kind: 'melee', ...fightFacts(lookups, unit, enemy) } as const;
  return chain(mayAttack, printed, facts);
}

/** Whether a unit may fire at an enemy at a range, given whether it may in the printed game. */
export function allowsFire(
  lookups: Lookups,
  unit: Unit,
  enemy: Unit,
  range: number,
  printed: boolean,
): boolean {
  const { mayAttack } = lookups.house;
  if (mayAttack.length === 0) return printed;
  const facts = { kind: 'fire', ...fightFacts(lookups, unit, enemy), range } as const;
  return chain(mayAttack, printed, facts);
}

/** What house rules make of the Ups and Downs of a roll, if there are any that might change them. */
export function amendmentOf(
  { house: { dieModifier } }: Lookups,
  factsOf: () => FieldOfBattleRollFacts,
): Amendment | undefined {
  if (dieModifier.length === 0) return undefined;
  return (shift) => chain(dieModifier, shift, factsOf());
}
