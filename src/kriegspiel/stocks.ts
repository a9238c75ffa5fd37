import type { Draft } from 'immer';
import type { GameDraft, Pending, Refusal, Survey, Umpire } from './model/game.js';
import type { Player } from './model/names.js';
import { STOCKS, type Stock } from './model/pieces.js';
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

export function isWithheld(survey: Survey, stock: Stock): boolean {
  return survey.hooks.withholds.some((withholds) => withholds(survey, survey.state.toMove, stock));
}

/** The preparation phase, while it is under way. */
export function preparationIn({ stack }: GameDraft): Draft<Pending<'preparation'>> | undefined {
  return stack.find((frame) => frame.kind === 'preparation');
}

/** §7 Gives the attacker its income of something, unless another rule withholds it. */
export function earn(umpire: Umpire, stock: Stock, amount: number): void {
  const { game } = umpire;
  if (!isWithheld(umpire.survey(), stock)) return changeStock(umpire, game.toMove, stock, amount);
  const phase = preparationIn(game);
  if (phase && amount > 0) phase.withheld = { ...phase.withheld, [stock]: amount };
}

/** §22.1 Pays the income of this preparation phase that nothing withholds any longer. */
export function payArrears(umpire: Umpire): void {
  const phase = preparationIn(umpire.game);
  if (!phase?.withheld) return;
  const withheld = { ...phase.withheld };
  delete phase.withheld;
  for (const stock of STOCKS) earn(umpire, stock, withheld[stock] ?? 0);
}
