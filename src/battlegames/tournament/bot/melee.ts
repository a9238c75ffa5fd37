import { best, total } from '../../../bots/scoring.js';
import { indexBy } from '../../../core/groups.js';
import type { Random } from '../../../core/random.js';
import { boardOf } from '../board.js';
import { isEnemyOf, isInPlay } from '../knights.js';
import type { TournamentAction } from '../model/actions.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { outlookOf } from './outlook.js';
import { cellOf, isOrder, sequelsOf, withIdle, type Order } from './sequels.js';
import { Threats } from './threats.js';
import { stakeOf, type Weights } from './weights.js';

/** Breaks ties, and with them dances that would repeat for ever. */
const WHIM = 0.0005;

/** In a crowd, a knight heeds only so many of his team, and so many opponents. */
const HEEDED = 6;

/** The position with only the knights who are nearest to one, and those whom he can attack. */
function surroundings(state: State, knight: Knight, orders: readonly Order[]): State {
  if (state.knights.length <= 2 * HEEDED) return state;
  const gapTo = ({ cell }: Knight) => boardOf(state).grid.distance(knight.cell, cell);
  const marks = new Set(orders.map((order) => cellOf(state, order)));
  const nearest = state.knights.filter(isInPlay).sort((a, b) => gapTo(a) - gapTo(b));
  const mates = nearest.filter((other) => !isEnemyOf(knight, other)).slice(0, HEEDED);
  const enemies = nearest
    .filter((other) => isEnemyOf(knight, other))
    .filter(({ cell }, rank) => rank < HEEDED || marks.has(cell));
  return { ...state, knights: [...mates, ...enemies] };
}

/** The outlook after an order, over the ways in which its dice can fall. */
export function worthOfOrder(state: State, weights: Weights, knight: Knight, order: Order): number {
  const sequels = sequelsOf(state, knight, order);
  return total(sequels, ({ chance, state }) => chance * outlookOf(state, weights, knight.player));
}

/** The best blows go first, so that the others know how they fell. One that waits for help (§9) goes last. */
function urgencyOf(state: State, weights: Weights, knight: Knight): number {
  const threats = new Threats(state, state.turn);
  let [most, isWaiting] = [0, false];
  for (const enemy of state.knights) {
    const threat = threats.between(knight, enemy);
    if (!threat) continue;
    const gain = threat.win * stakeOf(weights, enemy) - threat.lose * stakeOf(weights, knight);
    if (gain > most) [most, isWaiting] = [gain, threat.awaitsHelp];
  }
  if (!isWaiting) return most;
  const isInPlace = state.knights.some(
    (other) => isEnemyOf(knight, other) && boardOf(state).adjoin(knight.cell, other.cell),
  );
  return isInPlace || knight.mounted ? -most : most;
}

/** Takes the knights one by one, and gives the best order of the first who does better by it than by staying idle. */
export function firstOrder(
  first: State,
  weights: Weights,
  actions: readonly TournamentAction[],
  random: Random,
): Order | undefined {
  const all = actions.filter(isOrder);
  const ordersOf = indexBy(all, ({ unit }) => unit);
  const queue = first.knights
    .filter(({ id }) => ordersOf(id).length > 0)
    .map((knight) => ({ knight, urgency: urgencyOf(first, weights, knight) }))
    .sort((a, b) => b.urgency - a.urgency);
  // A house rule may forbid ending the phase, and the least harmful order must then do.
  const mayRest = all.length < actions.length;
  let state = first;
  for (const { knight } of queue) {
    const near = surroundings(state, knight, ordersOf(knight.id));
    const order = best(
      ordersOf(knight.id),
      (one) => worthOfOrder(near, weights, knight, one) + WHIM * (random.fraction() - 0.5),
      mayRest ? outlookOf(withIdle(near, knight), weights, knight.player) : -Infinity,
    );
    if (order) return order;
    state = withIdle(state, knight);
  }
  return undefined;
}
