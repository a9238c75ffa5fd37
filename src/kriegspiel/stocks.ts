import type { Refusal, Survey, Umpire } from './model/game.js';
import type { Player } from './model/names.js';
import type { Stock } from './model/pieces.js';
import { refuse } from './refusals.js';

export function stockOf({ state }: Pick<Survey, 'state'>, player: Player, stock: Stock): number {
  return state.factions[player].stocks[stock];
}

export function checkStock(
  survey: Survey,
  player: Player,
  stock: Stock,
  needed: number,
  rule: string,
): Refusal | null {
  const held = stockOf(survey, player, stock);
  return held >= needed ? null : refuse('cannot-afford', rule, { stock, needed, held });
}

export function changeStock(
  { game, emit }: Umpire,
  player: Player,
  stock: Stock,
  change: number,
): void {
  if (change === 0) return;
  const total = (game.factions[player].stocks[stock] += change);
  emit?.({ type: 'stock-changed', player, stock, change, total });
}

export function setStock(umpire: Umpire, player: Player, stock: Stock, total: number): void {
  changeStock(umpire, player, stock, total - umpire.game.factions[player].stocks[stock]);
}

/** §7 Gives the attacker its income of something, unless another rule withholds it. */
export function earn(umpire: Umpire, stock: Stock, amount: number): void {
  const survey = umpire.survey();
  const { toMove } = survey.state;
  if (survey.hooks.withholds.some((withholds) => withholds(survey, toMove, stock))) return;
  changeStock(umpire, toMove, stock, amount);
}
