import { best, ofType } from '../../../bots/scoring.js';
import { memoized } from '../../../core/cache.js';
import { required } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import { boardOf } from '../board.js';
import { knightAt, knightOf } from '../knights.js';
import { blowOf } from '../melee/blows.js';
import { meetingOf } from '../melee/charge.js';
import { keepsAttack } from '../melee/movement.js';
import type { TournamentAction } from '../model/actions.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import { phaseOf } from '../sequence.js';
import { enemiesOf, gainAtClose, gainOf, threatOf } from './threats.js';

type KnightAction = Extract<TournamentAction, { type: 'move' | 'charge' | 'attack' }>;

/** Beside a gain in hand: a threat that the enemy may yet sidestep, and one that he holds. */
const PROSPECT = 0.3;
const CAUTION = 0.6;
/** For each square to the nearest enemy, so that knights with nothing to do close in. */
const REMOTENESS = 0.04;
/** Breaks ties, and with them dances that would repeat for ever. */
const WHIM = 0.05;
/** Nobody wins by hiding, so caution runs out over this many turns. */
const PATIENCE = 60;

/** The share of a knight's caution that is left. Half a lull ends it, since a bout would follow. */
function patienceOf(state: State): number {
  const { turn, rules } = state;
  const phase = phaseOf(state);
  const quiet = phase.kind === 'melee' ? turn - (phase.quietSince ?? turn) : 0;
  if (2 * quiet >= (rules.figures.lull ?? Infinity)) return 0;
  return Math.max(0, 1 - turn / Math.min(PATIENCE, rules.turnLimit));
}

/** What it is worth for a knight to end the turn where he stands. */
function outlookOf(state: State, knight: Knight): number {
  const { grid } = boardOf(state);
  let [prospect, danger, nearest] = [0, 0, Infinity];
  for (const enemy of enemiesOf(state, knight)) {
    prospect = Math.max(prospect, threatOf(state, knight, enemy));
    danger = Math.max(danger, threatOf(state, enemy, knight));
    nearest = Math.min(nearest, grid.distance(knight.cell, enemy.cell));
  }
  const caution = CAUTION * patienceOf(state);
  return PROSPECT * prospect - caution * danger - REMOTENESS * nearest;
}

/** What it is worth for a knight to end his move in a cell. */
function worthOfMove(state: State, knight: Knight, to: number): number {
  const { adjoin } = boardOf(state);
  const moved = { ...knight, cell: to };
  const after = {
    ...state,
    knights: state.knights.map((other) => (other === knight ? moved : other)),
  };
  const isFree = (mate: Knight) => mate.movedOn !== state.turn;
  let gain = 0;
  for (const enemy of keepsAttack(state, knight, to) ? enemiesOf(state, knight) : []) {
    if (adjoin(to, enemy.cell)) {
      gain = Math.max(gain, gainAtClose(after, moved, enemy, isFree));
    }
  }
  return gain + outlookOf(after, moved);
}

/** How much better an action is than leaving the knight idle. */
function worthOf(state: State, action: KnightAction, idle: (knight: Knight) => number): number {
  const knight = knightOf(state, action.unit);
  const cell = required(
    boardOf(state).grid.find(action.type === 'move' ? action.to : action.target),
  );
  if (action.type === 'move') return worthOfMove(state, knight, cell) - idle(knight);
  const defender = required(knightAt(state, cell));
  const meeting =
    action.type === 'charge' ? meetingOf(state, knight, defender, action.heading) : null;
  const gain = gainOf(
    blowOf(state, knight, defender, meeting?.squares, meeting?.at),
    knight,
    defender,
  );
  // A charge or a kill also ends the danger in which the knight stands.
  return gain > 0 ? gain + Math.max(0, -idle(knight)) / 2 : gain - WHIM;
}

/** Finds each knight's best action, and gives the moves first, since they bring the team bonus (§9). */
export function chooseInMelee(
  state: State,
  actions: readonly TournamentAction[],
  random: Random,
): TournamentAction {
  const choices = [
    ...ofType(actions, 'move'),
    ...ofType(actions, 'charge'),
    ...ofType(actions, 'attack'),
  ];
  const idle = memoized((knight: Knight) => outlookOf(state, knight));
  const [end] = ofType(actions, 'end-phase');
  // A house rule may forbid ending the phase, and the least harmful action must then do.
  const floor = end ? 0 : -Infinity;
  const plans = new Map<string, { action: KnightAction; worth: number }>();
  for (const action of choices) {
    const worth = worthOf(state, action, idle) + WHIM * random.fraction();
    if (worth > (plans.get(action.unit)?.worth ?? floor)) plans.set(action.unit, { action, worth });
  }
  const moves = [...plans.values()].filter(({ action }) => action.type === 'move');
  const next = best(moves.length > 0 ? moves : plans.values(), ({ worth }) => worth);
  return next?.action ?? required(end, 'a legal action');
}
