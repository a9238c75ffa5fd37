import type { Draft } from 'immer';
import type { Frame } from './model/frames.js';
import type { GameDraft, Lookups, Referee } from './model/game.js';
import type { Player } from './model/names.js';
import { STOCKS, type Stock } from './model/pieces.js';
import { refuse, type Refusal } from './refusals.js';

export function stockOf({ state }: Pick<Lookups, 'state'>, player: Player, stock: Stock): number {
  return state.factions[player].stocks[stock];
}

export const checkAmount = (stock: Stock, needed: number, held: number, rule: string) =>
  held >= needed ? null : refuse('cannot-afford', rule, { stock, needed, held });

export function checkStock(
  lookups: Lookups,
  player: Player,
  stock: Stock,
  needed: number,
  rule: string,
): Refusal | null {
  return checkAmount(stock, needed, stockOf(lookups, player, stock), rule);
}

export function changeStock(
  { game, emit }: Referee,
  player: Player,
  stock: Stock,
  change: number,
): void {
  if (change === 0) return;
  const total = (game.factions[player].stocks[stock] += change);
  emit?.({ type: 'stock-changed', player, stock, change, total });
}

export function setStock(referee: Referee, player: Player, stock: Stock, total: number): void {
  changeStock(referee, player, stock, total - referee.game.factions[player].stocks[stock]);
}

export function isWithheld(lookups: Lookups, stock: Stock): boolean {
  return lookups.hooks.withholds.some((withholds) =>
    withholds(lookups, lookups.state.toMove, stock),
  );
}

/** The preparation phase, while it is under way. */
export function preparationIn({ stack }: GameDraft): Draft<Frame<'preparation'>> | undefined {
  return stack.find((frame) => frame.kind === 'preparation');
}

/** §7 Gives the attacker its income of something, unless another rule withholds it. */
export function earn(referee: Referee, stock: Stock, amount: number): void {
  const { game } = referee;
  if (!isWithheld(referee.lookups(), stock)) {
    return changeStock(referee, game.toMove, stock, amount);
  }
  const phase = preparationIn(game);
  if (phase && amount > 0) phase.withheld = { ...phase.withheld, [stock]: amount };
}

/** §22.1 Pays the income of this preparation phase that nothing withholds any longer. */
export function payArrears(referee: Referee): void {
  const phase = preparationIn(referee.game);
  if (!phase?.withheld) return;
  const withheld = { ...phase.withheld };
  delete phase.withheld;
  for (const stock of STOCKS) earn(referee, stock, withheld[stock] ?? 0);
}
