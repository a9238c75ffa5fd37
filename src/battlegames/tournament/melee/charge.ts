import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import type { Menu } from '../../../core/engine/menus.js';
import { required } from '../../../core/errors.js';
import type { Heading } from '../../../core/grid.js';
import { boardOf } from '../board.js';
import { isEnemyOf, knightOf, yetTo } from '../knights.js';
import { REVERSE, type Lists } from '../lists.js';
import type { Tournament, TournamentError } from '../model/game.js';
import type { Places } from '../model/previews.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { endMeleeIfWon, partiesTo } from './attack.js';
import { attackOdds, blowOf, strike } from './blows.js';
import { clearRun, ride } from './riding.js';

type Charge = ActionOf<Tournament, 'charge'>;

/** How a charge brings two knights to adjoining squares. */
export interface Meeting {
  /** What the attacker rides, and the cell in which that leaves him. */
  readonly squares: number;
  readonly from: number;
  /** Likewise for the defender. */
  readonly answered: number;
  readonly at: number;
}

/** A charge, worked out. */
interface ChargePlan {
  readonly rider: Knight;
  readonly defender: Knight;
  readonly heading: Heading;
  readonly meeting: Meeting;
}

/** A charge meets only a knight who is ahead, in its line or beside it. */
export function headingsAt({ grid }: Lists, rider: Knight, defender: Knight): Heading[] {
  const east = grid.column(defender.cell) - grid.column(rider.cell);
  const south = grid.row(defender.cell) - grid.row(rider.cell);
  const headings: Heading[] = [];
  if (east !== 0 && Math.abs(south) <= 1) headings.push(east > 0 ? 'east' : 'west');
  if (south !== 0 && Math.abs(east) <= 1) headings.push(south > 0 ? 'south' : 'north');
  return headings;
}

/** The squares to be ridden until two knights adjoin: head on in one lane, or abreast in two. */
function gapOf(lists: Lists, rider: Knight, defender: Knight, heading: Heading): number {
  const aside = lists.aside(rider.cell, defender.cell, heading);
  return aside > 1 ? 0 : lists.ahead(rider.cell, defender.cell, heading) - 1 + aside;
}

/**
 * §8 Where a charge meets its mark, or `null` if it cannot. A mounted defender rides to meet it, square
 * for square after the attacker, for as long as his own lane is clear.
 */
export function meetingOf(
  state: State,
  rider: Knight,
  defender: Knight,
  heading: Heading,
): Meeting | null {
  const board = boardOf(state);
  const gap = gapOf(board, rider, defender, heading);
  if (gap < 1) return null;
  const run = clearRun(board, state.knights, rider.cell, heading);
  if (gap > 2 * run) return null;
  const room = defender.mounted
    ? clearRun(board, state.knights, defender.cell, REVERSE[heading])
    : 0;
  const answered = Math.min(Math.floor(gap / 2), room);
  const squares = gap - answered;
  if (run < squares) return null;
  const stride = board.stride(heading);
  return {
    squares,
    from: rider.cell + squares * stride,
    answered,
    at: defender.cell - answered * stride,
  };
}

/** A rider's menu has two places for each knight, since he may come at him along a row or a column. */
class Charges implements Menu<Charge> {
  constructor(
    private readonly state: State,
    private readonly rider: Knight,
    readonly size = 2 * state.knights.length,
  ) {}

  actionAt(place: number): Charge | null {
    const { state, rider } = this;
    const [board, other] = [boardOf(state), required(state.knights[place >> 1])];
    const heading = isEnemyOf(rider, other) && headingsAt(board, rider, other)[place % 2];
    if (!heading) return null;
    const target = board.grid.label(other.cell);
    return { type: 'charge', player: rider.player, unit: rider.id, target, heading };
  }
}

function planCharge(state: State, action: Charge): ChargePlan | TournamentError {
  const parties = partiesTo(state, action);
  if ('code' in parties) return parties;
  const { unit, target: square, heading } = action;
  const { knight: rider, defender } = parties;
  if (!rider.mounted) return refuse('not-mounted', '§8', { unit });
  if (rider.movedOn === state.turn) return refuse('already-moved', '§8', { unit });
  if (gapOf(boardOf(state), rider, defender, heading) < 1) {
    return refuse('not-in-line', '§8', { unit, square, heading });
  }
  const meeting = meetingOf(state, rider, defender, heading);
  return meeting
    ? { rider, defender, heading, meeting }
    : refuse('no-route', '§8', { unit, square });
}

/**
 * §8 The squares that each knight rides on after the blow, until a knight or the edge of the lists stops
 * him. Nobody rides through a knight, so two who have met head on block each other.
 */
export function ridesOn(state: State, plan: ChargePlan, hasHit: boolean) {
  const { rider, defender, heading } = plan;
  const { from, at } = plan.meeting;
  const board = boardOf(state);
  const others = state.knights.filter(({ id }) => id !== rider.id && id !== defender.id);
  const runOf = (cell: number, way: Heading, opposite: Knight[]) =>
    clearRun(board, [...others, ...opposite], cell, way);
  if (hasHit) return { rider: defender.mounted ? 0 : runOf(from, heading, []), defender: 0 };
  return {
    rider: runOf(from, heading, [{ ...defender, cell: at }]),
    defender: defender.mounted ? runOf(at, REVERSE[heading], [{ ...rider, cell: from }]) : 0,
  };
}

/** §8 A rider's move and attack in one, which adds the squares that he rides to his throw. */
export const charge: ActionRules<Tournament, Charge> = planned({
  candidates(state, _player, _frame, unit) {
    const menus = [];
    for (const knight of yetTo(state, 'move', unit)) {
      if (knight.mounted) menus.push(new Charges(state, knight));
    }
    return menus;
  },

  plan: planCharge,

  preview(state, plan) {
    const { rider, defender, heading, meeting } = plan;
    const { squares, from, at } = meeting;
    const { grid, stride } = boardOf(state);
    const placesAfter = (hasHit: boolean): Places => {
      const onward = ridesOn(state, plan, hasHit);
      const isRemoved = hasHit && !defender.mounted;
      return {
        attacker: grid.label(from + onward.rider * stride(heading)),
        defender: isRemoved ? null : grid.label(at - onward.defender * stride(heading)),
      };
    };
    const blow = blowOf(state, rider, defender, squares, at);
    return {
      kind: 'attack',
      from: grid.label(from),
      at: grid.label(at),
      ...blow,
      ...attackOdds(blow, rider, defender),
      ends: { success: placesAfter(true), failure: placesAfter(false) },
    };
  },

  effect(game, plan, referee) {
    const state = referee.before;
    const board = boardOf(state);
    const { heading, meeting } = plan;
    // In a playout the blow unhorses this very knight, and `ridesOn` needs him as he was.
    const asPlanned = { ...plan, defender: { ...plan.defender } };
    const [rider, defender] = [knightOf(game, plan.rider.id), knightOf(game, plan.defender.id)];

    ride(board, referee, rider, heading, meeting.squares);
    ride(board, referee, defender, REVERSE[heading], meeting.answered);
    const hasHit = strike(game, referee, rider, defender, meeting.squares);
    const onward = ridesOn(state, asPlanned, hasHit);
    ride(board, referee, rider, heading, onward.rider);
    ride(board, referee, defender, REVERSE[heading], onward.defender);
    if (hasHit) endMeleeIfWon(game, referee);
  },
});
