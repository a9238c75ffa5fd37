import { best } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import { indexBy } from '../../../core/groups.js';
import type { Random } from '../../../core/random.js';
import { boardOf } from '../board.js';
import { isEnemyOf, isInPlay, knightAt } from '../knights.js';
import { blowOf } from '../melee/blows.js';
import { meetingOf, ridesOn } from '../melee/charge.js';
import { keepsAttack } from '../melee/movement.js';
import type { TournamentAction } from '../model/actions.js';
import { ELIMINATED, type Knight, type TournamentState as State } from '../model/state.js';
import { outlookOf } from './outlook.js';
import { oddsOf, Threats } from './threats.js';
import { stakeOf, type Weights } from './weights.js';

type Order = Extract<TournamentAction, { type: 'move' | 'charge' | 'attack' }>;

const isOrder = (action: TournamentAction): action is Order =>
  action.type === 'move' || action.type === 'charge' || action.type === 'attack';

/** Breaks ties, and with them dances that would repeat for ever. */
const WHIM = 0.0005;

/** In a crowd, a knight heeds only so many of his team, and so many opponents. */
const HEEDED = 6;

/** The position with some knights changed. */
function withKnights(state: State, one: Knight, other = one): State {
  const knights = state.knights.map((knight) =>
    knight.id === one.id ? one : knight.id === other.id ? other : knight,
  );
  return { ...state, knights };
}

const fallen = (knight: Knight): Knight =>
  knight.mounted ? { ...knight, mounted: false } : { ...knight, cell: ELIMINATED };

const spent = ({ turn }: State, knight: Knight, cell = knight.cell): Knight => ({
  ...knight,
  cell,
  movedOn: turn,
  spentOn: turn,
});

const cellOf = (state: State, order: Order): number =>
  required(boardOf(state).grid.find(order.type === 'move' ? order.to : order.target));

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
function worthOfOrder(state: State, weights: Weights, knight: Knight, order: Order): number {
  const outlook = (one: Knight, other?: Knight) =>
    outlookOf(withKnights(state, one, other), weights, knight.player);
  const cell = cellOf(state, order);
  if (order.type === 'move') {
    const spentOn = keepsAttack(state, knight, cell) ? knight.spentOn : state.turn;
    return outlook({ ...knight, cell, movedOn: state.turn, spentOn });
  }
  const defender = required(knightAt(state, cell));
  if (order.type === 'attack') {
    const { win, lose } = oddsOf(blowOf(state, knight, defender), knight, defender);
    const after = spent(state, knight);
    const failure = outlook(lose > 0 ? fallen(after) : after);
    return win * outlook(after, fallen(defender)) + (1 - win) * failure;
  }
  const { heading } = order;
  const meeting = required(meetingOf(state, knight, defender, heading));
  const { win } = oddsOf(
    blowOf(state, knight, defender, meeting.squares, meeting.at),
    knight,
    defender,
  );
  const ending = (hasHit: boolean) => {
    const onward = ridesOn(state, { rider: knight, defender, heading, meeting }, hasHit);
    const stride = boardOf(state).stride(heading);
    const met = { ...defender, cell: meeting.at - onward.defender * stride };
    const rider = spent(state, knight, meeting.from + onward.rider * stride);
    return outlook(rider, hasHit ? fallen(met) : met);
  };
  return win * ending(true) + (1 - win) * ending(false);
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

/** Takes the knights one by one, and yields each one's best order, if that is better than leaving him idle. */
export function* ordersIn(
  first: State,
  weights: Weights,
  actions: readonly TournamentAction[],
  random: Random,
): Generator<Order, undefined> {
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
    const idle = spent(state, knight);
    const order = best(
      ordersOf(knight.id),
      (one) => worthOfOrder(near, weights, knight, one) + WHIM * (random.fraction() - 0.5),
      mayRest ? outlookOf(withKnights(near, idle), weights, knight.player) : -Infinity,
    );
    if (order) yield order;
    else state = withKnights(state, idle);
  }
}
