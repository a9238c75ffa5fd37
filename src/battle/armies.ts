import { entriesInOrder, keysInOrder } from '../core/key-order.js';
import { abilitiesOf } from './board.js';
import { CARDS } from './data/cards.js';
import type { BattleError } from './model/game.js';
import { TROOP_TYPES, type Player, type TroopType, type UnitType } from './model/names.js';
import type { BattleState } from './model/state.js';
import type { Army, BattleRules, PeriodCard } from './model/tables.js';
import { refuse } from './refusals.js';
import { checkTypeName } from './unit-types.js';

export const isTroop = (type: UnitType | null): type is TroopType =>
  type !== null && type !== 'headquarters';

/** The types of unit on the card in use: those of the printed card in its order, and then any others. */
export function troopTypesOf({ card, period }: BattleRules): TroopType[] {
  return keysInOrder(card.units, Object.keys(CARDS[period].units));
}

/** An army, unit by unit. */
export function troopsOf(army: Army): TroopType[] {
  return entriesInOrder(army, TROOP_TYPES).flatMap(([type, count]) =>
    Array<TroopType>(count).fill(type),
  );
}

/** A list of units less one of a type. */
export function without<T>(troops: readonly T[], type: T): T[] {
  return troops.toSpliced(troops.indexOf(type), 1);
}

export function costOf(card: PeriodCard, types: readonly UnitType[]): number {
  return types.reduce((total, type) => total + abilitiesOf(card, type).cost, 0);
}

export function lossesOf(state: Pick<BattleState, 'eliminated'>, player: Player): UnitType[] {
  return state.eliminated.filter((loss) => loss.player === player).map(({ type }) => type);
}

/** §4.2 Why a unit cannot be added to those already bought. */
export function checkPrice(
  card: PeriodCard,
  bought: readonly TroopType[],
  type: TroopType,
): BattleError | null {
  const row = card.units[type];
  if (!row) return checkTypeName(card, type) ?? refuse('not-on-card', '§4.2', { unitType: type });
  const pointsLeft = card.points - costOf(card, bought);
  if (row.cost > pointsLeft) {
    return refuse('cannot-afford', '§4.2', { unitType: type, cost: row.cost, pointsLeft });
  }
  const used = bought.filter((other) => card.units[other]?.counter === row.counter).length;
  return used < (card.counters[row.counter] ?? 0)
    ? null
    : refuse('no-counter-left', '§4.2', { unitType: type });
}

/** §4.2 Whether a faction that has some units could also have one of a type. */
export function mayAlsoHave(
  { rules }: Pick<BattleState, 'rules'>,
  player: Player,
  others: readonly TroopType[],
  type: TroopType,
): boolean {
  if (rules.armies) {
    return others.filter((other) => other === type).length < (rules.armies[player][type] ?? 0);
  }
  if (rules.optionalRules['buying-armies']) return !checkPrice(rules.card, others, type);
  return type in rules.card.units;
}
