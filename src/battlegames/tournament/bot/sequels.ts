import { required } from '../../../core/errors.js';
import { boardOf } from '../board.js';
import { knightAt } from '../knights.js';
import { blowOf } from '../melee/blows.js';
import { meetingOf, ridesOn } from '../melee/charge.js';
import { keepsAttack } from '../melee/movement.js';
import type { TournamentAction } from '../model/actions.js';
import { ELIMINATED, type Knight, type TournamentState as State } from '../model/state.js';
import { oddsOf } from './threats.js';

/** What a knight is told to do in the melee. */
export type Order = Extract<TournamentAction, { type: 'move' | 'charge' | 'attack' }>;

export const isOrder = (action: TournamentAction): action is Order =>
  action.type === 'move' || action.type === 'charge' || action.type === 'attack';

/** One way in which an order can turn out. */
export interface Sequel {
  readonly chance: number;
  readonly state: State;
}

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

/** The position in which a knight does nothing more in this turn. */
export const withIdle = (state: State, knight: Knight): State =>
  withKnights(state, spent(state, knight));

/** The square that an order names. */
export const cellOf = (state: State, order: Order): number =>
  required(boardOf(state).grid.find(order.type === 'move' ? order.to : order.target));

/** A blow's success and failure, but for one that cannot happen. */
function eitherWay(win: number, stateAfter: (hasHit: boolean) => State): Sequel[] {
  const sequels: Sequel[] = [];
  if (win > 0) sequels.push({ chance: win, state: stateAfter(true) });
  if (win < 1) sequels.push({ chance: 1 - win, state: stateAfter(false) });
  return sequels;
}

/** Where an order can leave the knights, with the exact odds. It is many times quicker than the referee. */
export function sequelsOf(state: State, knight: Knight, order: Order): Sequel[] {
  const cell = cellOf(state, order);
  if (order.type === 'move') {
    const spentOn = keepsAttack(state, knight, cell) ? knight.spentOn : state.turn;
    const moved = { ...knight, cell, movedOn: state.turn, spentOn };
    return [{ chance: 1, state: withKnights(state, moved) }];
  }
  const defender = required(knightAt(state, cell));
  if (order.type === 'attack') {
    const { win, lose } = oddsOf(blowOf(state, knight, defender), knight, defender);
    const after = spent(state, knight);
    return eitherWay(win, (hasHit) =>
      hasHit
        ? withKnights(state, after, fallen(defender))
        : withKnights(state, lose > 0 ? fallen(after) : after),
    );
  }
  const { heading } = order;
  const meeting = required(meetingOf(state, knight, defender, heading));
  const blow = blowOf(state, knight, defender, meeting.squares, meeting.at);
  const stride = boardOf(state).stride(heading);
  return eitherWay(oddsOf(blow, knight, defender).win, (hasHit) => {
    const onward = ridesOn(state, { rider: knight, defender, heading, meeting }, hasHit);
    const met = { ...defender, cell: meeting.at - onward.defender * stride };
    const rider = spent(state, knight, meeting.from + onward.rider * stride);
    return withKnights(state, rider, hasHit ? fallen(met) : met);
  });
}
