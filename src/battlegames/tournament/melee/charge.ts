import type { Draft } from 'immer';
import type { ActionOf } from '../../../core/engine/definition.js';
import { required } from '../../../core/errors.js';
import type { Heading } from '../../../core/grid.js';
import { fieldOf } from '../field.js';
import { knightOf } from '../knights.js';
import { REVERSE, type Lists } from '../lists.js';
import type { MeleeRules, Tournament, TournamentError, TournamentReferee } from '../model/game.js';
import type { Knight, TournamentState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { checkAim, endMeleeIfWon, partiesTo } from './attack.js';
import { blowOf, previewBlow, strike } from './blows.js';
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

/** §8 A charge goes on until a knight or the edge of the lists stops it. */
function chargeOn(referee: TournamentReferee, knight: Draft<Knight>, heading: Heading): void {
  const state = referee.read();
  const field = fieldOf(state);
  ride(field, referee, knight, heading, clearRun(field, state.knights, knight.cell, heading));
}

/** §8 A rider's move and attack in one, which adds the squares that he rides to his throw. */
export const charge: MeleeRules<Charge> = {
  check: checkCharge,

  preview(state, action) {
    const [rider, defender] = partiesTo(state, action);
    const { squares, from, at } = required(meetingOf(state, rider, defender, action.heading));
    const { label } = fieldOf(state).grid;
    return previewBlow(
      blowOf(state, rider, defender, squares, at),
      defender,
      label(from),
      label(at),
    );
  },

  effect(game, action, referee) {
    const state = referee.read();
    const { heading } = action;
    const [attacker, mark] = partiesTo(state, action);
    const { squares, answered } = required(meetingOf(state, attacker, mark, heading));
    const [rider, defender] = [knightOf(game, attacker.id), knightOf(game, mark.id)];
    const wasMounted = defender.mounted;

    ride(fieldOf(state), referee, rider, heading, squares);
    ride(fieldOf(state), referee, defender, REVERSE[heading], answered);
    const hasHit = strike(referee, rider, defender, squares);
    // Nobody rides through a knight, so two who have met head on block each other.
    if (!wasMounted || !hasHit) chargeOn(referee, rider, heading);
    if (wasMounted && !hasHit) chargeOn(referee, defender, REVERSE[heading]);
    if (hasHit) endMeleeIfWon(game, referee);
  },
};
