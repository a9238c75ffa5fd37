import { shown } from '../core/codec/codec.js';
import type { Amendment } from './arithmetic/fighters.js';
import type { Lookups } from './model/game.js';
import type {
  FieldOfBattleHooks,
  FieldOfBattleRollFacts,
  FieldOfBattleUnitFacts,
  Standing,
} from './model/house-hooks.js';
import type { Troops, Unit } from './model/pieces.js';
import type { Area } from './table/board.js';

/* What the rules ask of a variant's hooks. The printed game has none, and builds no facts. */

const isWhole = (least: number, most: number) => (answer: unknown) =>
  Number.isInteger(answer) && Number(answer) >= least && Number(answer) <= most;

const ANSWERS = {
  moveCost: {
    wanted: 'a number from 0.01 to 100',
    fits: (answer: unknown) => typeof answer === 'number' && answer >= 0.01 && answer <= 100,
  },
  terrainClass: { wanted: '1, 2, 3 or 4', fits: isWhole(1, 4) },
  mayAttack: { wanted: 'true or false', fits: (answer: unknown) => typeof answer === 'boolean' },
  dieModifier: { wanted: 'a whole number from -50 to 50', fits: isWhole(-50, 50) },
};

/** Passes a value through each rule's hook in turn. */
function chain<Value, Facts>(
  name: keyof FieldOfBattleHooks,
  hooks: readonly ((value: Value, facts: Facts) => Value)[],
  printed: Value,
  facts: Facts,
): Value {
  const { wanted, fits } = ANSWERS[name];
  return hooks.reduce((value, hook) => {
    const answer = hook(value, facts);
    if (fits(answer)) return answer;
    throw new TypeError(
      `A house rule's hook "${name}" must give ${wanted}, but gave ${shown(answer)}.`,
    );
  }, printed);
}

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
  return chain('moveCost', moveCost, 1, facts);
}

/** The class of an area for a unit, given the one in the printed game. */
export function houseClass(lookups: Lookups, unit: Unit, area: Area, printed: number): number {
  const { terrainClass } = lookups.house;
  if (terrainClass.length === 0) return printed;
  const terrain = { id: area.id, kind: area.kind, class: area.class };
  const facts = { unit: unitFacts(lookups, unit), terrain, turn: lookups.state.turn };
  return chain('terrainClass', terrainClass, printed, facts);
}

/** Whether a unit may start a melee with an enemy, given whether it may in the printed game. */
export function allowsMelee(lookups: Lookups, unit: Unit, enemy: Unit, printed: boolean): boolean {
  const { mayAttack } = lookups.house;
  if (mayAttack.length === 0) return printed;
  const facts = { kind: 'melee', ...fightFacts(lookups, unit, enemy) } as const;
  return chain('mayAttack', mayAttack, printed, facts);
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
  return chain('mayAttack', mayAttack, printed, facts);
}

/** What house rules make of the Ups and Downs of a roll, if there are any that might change them. */
export function amendmentOf(
  { house: { dieModifier } }: Lookups,
  factsOf: () => FieldOfBattleRollFacts,
): Amendment | undefined {
  if (dieModifier.length === 0) return undefined;
  return (shift) => chain('dieModifier', dieModifier, shift, factsOf());
}
