import { ofType, total } from '../../../bots/scoring.js';
import { memoized } from '../../../core/cache.js';
import { indexBy } from '../../../core/groups.js';
import { boardOf, isSheltered } from '../board.js';
import type { BorderRaidersAction } from '../model/actions.js';
import { PRIZES, type Player } from '../model/names.js';
import type { BorderRaidersState, Unit } from '../model/state.js';
import { menNeeded, plunderOf } from '../victory.js';
import { appraiserOf, strongestFirst } from './appraisal.js';
import { pricesOf } from './prices.js';
import { targetsOf } from './targets.js';
import type { Temper, Weights } from './weights.js';

const NOBODY: readonly Unit[] = [];

/** Gives the men who have a cell among theirs, in the order of the whole. */
function menBy(men: readonly Unit[], cellsOf: (man: Unit) => Iterable<number>) {
  const found = new Map<number, Unit[]>();
  for (const man of men) {
    for (const cell of cellsOf(man)) {
      const others = found.get(cell);
      if (others) others.push(man);
      else found.set(cell, [man]);
    }
  }
  return (cell: number): readonly Unit[] => found.get(cell) ?? NOBODY;
}

/** What one side makes of the board before a decision. Every list of men has the strongest first. */
export function outlookOf(
  state: Omit<BorderRaidersState, 'rng'>,
  player: Player,
  weights: Weights,
  actions: readonly BorderRaidersAction[],
) {
  const { rules, turn } = state;
  const board = boardOf(rules);
  const temper: Temper = weights[player];
  const { steps, canReach } = appraiserOf(rules);
  const units = strongestFirst(rules, state.units);
  const ours = units.filter((man) => man.player === player);
  const theirs = units.filter((man) => man.player !== player);
  const plunder = plunderOf(state);
  const lacking = PRIZES.filter((prize) => plunder[prize] < rules.goal[prize]);
  const needed = Math.max(1, ...lacking.map((prize) => menNeeded(rules.figures, prize)));
  const shortfall = total(lacking, (prize) => rules.goal[prize] - plunder[prize]);
  const { alarm } = weights.conrad;
  const desperation = player === 'karl' ? turn / rules.turnLimit : alarm / (alarm + shortfall);
  const { exchange, arrowAt } = pricesOf(rules, temper, ours, theirs, {
    needed,
    desperation,
  });

  const reaches = new Map(ours.map(({ id, at }) => [id, [at]]));
  for (const { unit, to } of ofType(actions, 'move')) reaches.get(unit)?.push(board.cellOf(to));
  const reachOf = ({ id }: Unit): readonly number[] => reaches.get(id) ?? [];

  // Conrad moves next in this turn, and Karl in the one after.
  const theirTurn = player === 'karl' ? turn : turn + 1;
  const ready = theirs.filter(({ shakenUntil }) => shakenUntil < theirTurn);
  const threatsTo = memoized((cell: number) => ready.filter((enemy) => canReach(enemy, cell)));
  const worstAt = memoized((cell: number) => threatsTo(cell).slice(0, rules.figures.stackLimit));
  const enemiesIn = indexBy(theirs, ({ at }) => at);
  const isOpenToArrows = (cell: number): boolean => !isSheltered(board.terrainAt(cell));

  return {
    exchange,
    arrowAt,
    /** How near the side is to losing if it does nothing, from 0 to 1: Karl by the clock, Conrad by the plunder. */
    desperation,
    turn,
    player,
    weights,
    temper,
    rules,
    board,
    targets: targetsOf(state, lacking),
    plunder,
    ours,
    theirs,
    steps,
    enemiesIn,
    friendsIn: indexBy(ours, ({ at }) => at),
    /** The enemies who can end their next move in a cell, fit to fight. */
    threatsTo,
    /** The men who can end this phase in a cell. */
    reachersOf: menBy(ours, reachOf),
    isFree: (man: Unit): boolean => man.movedOn !== turn,
    /** The cells in which a man can end this phase, his own among them. */
    reachOf,

    /** What the enemy's best attack on some men in a cell would cost them. */
    danger: (cell: number, men: readonly Unit[]): number =>
      Math.max(0, -exchange(men, worstAt(cell))),

    /** The worth of the shot that a man would have from a cell. */
    shotFrom(cell: number, man: Unit): number {
      if (man.type !== 'archers' || man.shakenUntil >= turn) return 0;
      const marks = board.grid.neighbours(cell).filter(isOpenToArrows);
      return Math.max(0, ...marks.map((next) => arrowAt(enemiesIn(next))));
    },
  };
}

export type Outlook = ReturnType<typeof outlookOf>;
