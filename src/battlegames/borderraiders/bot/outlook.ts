import { ofType } from '../../../bots/scoring.js';
import { memoized } from '../../../core/cache.js';
import { indexBy } from '../../../core/groups.js';
import { boardOf, isSheltered } from '../board.js';
import type { BorderRaidersAction } from '../model/actions.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import type { BorderRaidersView } from '../model/view.js';
import { gaitOf } from '../movement/routes.js';
import { determinize } from '../view.js';
import { appraiserOf, strongest } from './appraisal.js';

/** The worth of an arrow's chance to kill. */
const ARROW = 1;

/** Gives the men who have a cell among theirs. */
function menBy(men: readonly Unit[], cellsOf: (man: Unit) => Iterable<number>) {
  const found = new Map<number, Unit[]>();
  for (const man of men) {
    for (const cell of cellsOf(man)) {
      const others = found.get(cell);
      if (others) others.push(man);
      else found.set(cell, [man]);
    }
  }
  return (cell: number): readonly Unit[] => found.get(cell) ?? [];
}

/** What one side makes of the board before a decision. */
export function outlookOf(
  view: BorderRaidersView,
  player: Player,
  actions: readonly BorderRaidersAction[],
) {
  const { rules, units, animals, destroyed, turn } = determinize(view);
  const board = boardOf(rules);
  const { exchange, steps, spread } = appraiserOf(rules);
  const ours = units.filter((man) => man.player === player);
  const theirs = units.filter((man) => man.player !== player);

  const reaches = new Map(ours.map(({ id, at }) => [id, new Set([at])]));
  for (const { unit, to } of ofType(actions, 'move')) reaches.get(unit)?.add(board.cellOf(to));

  // Conrad moves next in this turn, and Karl in the one after.
  const theirTurn = player === 'karl' ? turn : turn + 1;
  const threatsTo = menBy(
    theirs.filter(({ shakenUntil }) => shakenUntil < theirTurn),
    (enemy) =>
      gaitOf(rules, enemy)
        .routesFrom(enemy.at)
        .map(({ cell }) => cell),
  );
  const worstAt = memoized((cell: number) =>
    strongest(rules, threatsTo(cell), rules.figures.stackLimit),
  );
  const enemiesIn = indexBy(theirs, ({ at }) => at);
  const reachOf = ({ id }: Unit): ReadonlySet<number> => reaches.get(id) ?? new Set();

  return {
    view,
    player,
    rules,
    board,
    animals,
    destroyed,
    ours,
    theirs,
    exchange,
    steps,
    spread,
    enemiesIn,
    friendsIn: indexBy(ours, ({ at }) => at),
    /** The men who can end this phase in a cell. */
    reachersOf: menBy(ours, reachOf),
    isFree: (man: Unit): boolean => man.movedOn !== turn,
    /** The cells in which a man can end this phase, his own among them. */
    reachOf,

    /** What the enemy's best attack on some men in a cell would gain him. */
    danger(cell: number, men: readonly Unit[]): number {
      return Math.max(0, exchange(worstAt(cell), men));
    },

    /** The worth of the shot that a man would have from a cell. */
    shotFrom(cell: number, man: Unit): number {
      const isTarget = (next: number): boolean =>
        enemiesIn(next).length > 0 && !isSheltered(board.terrainAt(next));
      return man.type === 'archers' && board.grid.neighbours(cell).some(isTarget) ? ARROW : 0;
    },
  };
}

export type Outlook = ReturnType<typeof outlookOf>;
