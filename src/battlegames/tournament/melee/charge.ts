import type { ActionOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import type { Heading } from '../../../core/grid.js';
import { fieldOf } from '../field.js';
import { knightOf } from '../knights.js';
import { REVERSE, type Lists } from '../lists.js';
import type { MeleeRules, Tournament, TournamentError } from '../model/game.js';
import type { Places } from '../model/previews.js';
import type { Knight, TournamentState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { checkAim, endMeleeIfWon, partiesTo } from './attack.js';
import { blowOf, oddsOf, strike } from './blows.js';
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

/** The squares to be ridden until two knights adjoin: head on in one lane, or abreast in two. */
function gapOf(lists: Lists, rider: Knight, defender: Knight, heading: Heading): number {
  const aside = lists.aside(rider.cell, defender.cell, heading);
  return aside > 1 ? 0 : lists.ahead(rider.cell, defender.cell, heading) - 1 + aside;
}

/**
 * §8 Where a charge meets its mark, or `null` if it cannot. A mounted defender rides to meet it, square
 * for square after the attacker, for as long as his own lane is clear. `run` is the attacker's clear run.
 */
export function meetingOf(
  state: TournamentState,
  rider: Knight,
  defender: Knight,
  heading: Heading,
  run = clearRun(fieldOf(state), state.knights, rider.cell, heading),
): Meeting | null {
  const field = fieldOf(state);
  const gap = gapOf(field, rider, defender, heading);
  if (gap < 1 || gap > 2 * run) return null;
  const room = defender.mounted
    ? clearRun(field, state.knights, defender.cell, REVERSE[heading])
    : 0;
  const answered = Math.min(Math.floor(gap / 2), room);
  const squares = gap - answered;
  if (run < squares) return null;
  const stride = field.stride(heading);
  return {
    squares,
    from: rider.cell + squares * stride,
    answered,
    at: defender.cell - answered * stride,
  };
}

function checkCharge(state: TournamentState, action: Charge): TournamentError | null {
  const error = checkAim(state, action);
  if (error) return error;
  const { unit, target: square, heading } = action;
  const [rider, defender] = partiesTo(state, action);
  if (!rider.mounted) return refuse('not-mounted', '§8', { unit });
  if (rider.movedOn === state.turn) return refuse('already-moved', '§8', { unit });
  if (gapOf(fieldOf(state), rider, defender, heading) < 1) {
    return refuse('not-in-line', '§8', { unit, square, heading });
  }
  return meetingOf(state, rider, defender, heading)
    ? null
    : refuse('no-route', '§8', { unit, square });
}

/**
 * §8 The squares that each knight rides on after the blow, until a knight or the edge of the lists stops
 * him. Nobody rides through a knight, so two who have met head on block each other.
 */
function ridesOn(
  state: TournamentState,
  [rider, defender]: readonly [Knight, Knight],
  heading: Heading,
  { from, at }: Meeting,
  hasHit: boolean,
) {
  const field = fieldOf(state);
  const others = state.knights.filter(({ id }) => id !== rider.id && id !== defender.id);
  const runOf = (cell: number, way: Heading, opposite: Knight[]) =>
    clearRun(field, [...others, ...opposite], cell, way);
  if (hasHit) return { rider: defender.mounted ? 0 : runOf(from, heading, []), defender: 0 };
  return {
    rider: runOf(from, heading, [{ ...defender, cell: at }]),
    defender: defender.mounted ? runOf(at, REVERSE[heading], [{ ...rider, cell: from }]) : 0,
  };
}

/** §8 A rider's move and attack in one, which adds the squares that he rides to his throw. */
export const charge: MeleeRules<Charge> = {
  check: checkCharge,

  preview(state, action) {
    const { heading } = action;
    const [rider, defender] = partiesTo(state, action);
    const meeting = required(meetingOf(state, rider, defender, heading));
    const { squares, from, at } = meeting;
    const { grid, stride } = fieldOf(state);
    const placesAfter = (hasHit: boolean): Places => {
      const onward = ridesOn(state, [rider, defender], heading, meeting, hasHit);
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
      ...oddsOf(blow, defender),
      ends: { success: placesAfter(true), failure: placesAfter(false) },
    };
  },

  effect(game, action, referee) {
    const state = referee.read();
    const field = fieldOf(state);
    const { heading } = action;
    const [attacker, mark] = partiesTo(state, action);
    const meeting = required(meetingOf(state, attacker, mark, heading));
    // In a playout the blow changes these very knights, and `ridesOn` needs them as they were.
    const parties = [{ ...attacker }, { ...mark }] as const;
    const [rider, defender] = [knightOf(game, attacker.id), knightOf(game, mark.id)];

    ride(field, referee, rider, heading, meeting.squares);
    ride(field, referee, defender, REVERSE[heading], meeting.answered);
    const hasHit = strike(game, referee, rider, defender, meeting.squares);
    const onward = ridesOn(state, parties, heading, meeting, hasHit);
    ride(field, referee, rider, heading, onward.rider);
    ride(field, referee, defender, REVERSE[heading], onward.defender);
    if (hasHit) endMeleeIfWon(game, referee);
  },
};
