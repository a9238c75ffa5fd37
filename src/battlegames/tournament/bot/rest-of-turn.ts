import { total } from '../../../bots/scoring.js';
import { indexBy } from '../../../core/groups.js';
import { createRandom } from '../../../core/random.js';
import type { Ruleset } from '../../../core/ruleset.js';
import { knightOf, playersLeft, yetTo } from '../knights.js';
import type { TournamentAction } from '../model/actions.js';
import type { Player } from '../model/names.js';
import type { TournamentState as State } from '../model/state.js';
import { firstOrder, worthOfOrder } from './melee.js';
import { outlookOf } from './outlook.js';
import { isOrder, sequelsOf, withIdle, type Order } from './sequels.js';
import type { Weights } from './weights.js';

/** A run of the dice that is less likely than this is judged as it stands. */
const UNLIKELY = 0.1;

/** The outlook once the heuristic has given the team's remaining orders, over the ways in which their dice can fall. */
export function outlookAfterTurn(
  first: State,
  weights: Weights,
  player: Player,
  ruleset: Ruleset,
): number {
  function from(state: State, likelihood: number): number {
    if (playersLeft(state).length < 2) return Number(playersLeft(state)[0] === player);
    const unspent = state.toMove === player ? yetTo(state, 'attack') : [];
    if (unspent.length === 0 || likelihood < UNLIKELY) return outlookOf(state, weights, player);
    const actions = ruleset.legalActions(state, player) as TournamentAction[];
    const order = firstOrder(state, weights, actions, createRandom(0));
    if (!order) return outlookOf(unspent.reduce(withIdle, state), weights, player);
    const sequels = sequelsOf(state, knightOf(state, order.unit), order);
    return total(sequels, ({ chance, state }) => chance * from(state, chance * likelihood));
  }
  return from(first, 1);
}

/** How many of a knight's blows are tried, and how many of his moves. */
const EACH = 2;

/** The orders of each knight that look best by themselves. */
export function promisingOrders(
  state: State,
  weights: Weights,
  actions: readonly TournamentAction[],
): Order[] {
  const orders = actions.filter(isOrder);
  const ordersOf = indexBy(orders, ({ unit }) => unit);
  return state.knights.flatMap((knight) => {
    const ranked = ordersOf(knight.id)
      .map((order) => ({ order, worth: worthOfOrder(state, weights, knight, order) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ order }) => order);
    const blows = ranked.filter(({ type }) => type !== 'move').slice(0, EACH);
    return [...blows, ...ranked.filter(({ type }) => type === 'move').slice(0, EACH)];
  });
}
