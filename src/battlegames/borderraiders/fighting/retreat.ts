import type { FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { pieceById } from '../../../core/pieces.js';
import { boardOf } from '../board.js';
import { countIn, hasRoom, kill, menIn } from '../men.js';
import type { Raid, RaidReferee } from '../model/game.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { gaitOf } from '../movement/routes.js';
import { refuse } from '../refusals.js';
import { judge } from '../victory.js';

type Defeat = Pick<FrameOf<Raid, 'retreat'>, 'at' | 'loser'>;

/** The spaces that some men can reach together, nearest first, starting with their own. */
function march(
  state: State,
  men: readonly Unit[],
  from: number,
  budget: number,
  isBarred?: (cell: number) => boolean,
) {
  // Archers can go wherever the others can.
  const { isOpen } = gaitOf(
    state.rules,
    required(men.find(({ type }) => type !== 'archers') ?? men[0]),
  );
  const cost = (_from: number, to: number) => (isOpen[to] && !isBarred?.(to) ? 1 : Infinity);
  return boardOf(state.rules).grid.reachable(from, { budget, cost });
}

/** §8 The nearest castles with room, by the way that the men would walk. Failing that, the town. */
function refugesOfConrad(state: State, men: readonly Unit[], from: number): number[] {
  const { grid, terrainAt, town } = boardOf(state.rules);
  const castles = march(state, men, from, grid.cells.length).filter(
    ({ cell }) => terrainAt(cell) === 'castle' && hasRoom(state, 'conrad', cell, men.length),
  );
  const [nearest] = castles;
  if (!nearest) return [town];
  return castles.filter(({ cost }) => cost === nearest.cost).map(({ cell }) => cell);
}

/** §8 Two spaces off, or as far as there is a way, and out of bowshot of the enemy if possible. */
function refugesOfKarl(state: State, men: readonly Unit[], from: number): number[] {
  const { grid } = boardOf(state.rules);
  const isHeld = (cell: number): boolean => countIn(state, 'conrad', cell) > 0;
  const open = march(state, men, from, state.rules.figures.retreatSpaces, isHeld).filter(
    ({ cell }) => cell !== from && hasRoom(state, 'karl', cell, men.length),
  );
  const furthest = open.filter(({ cost }) => cost === open.at(-1)?.cost).map(({ cell }) => cell);
  const clear = furthest.filter((cell) => !grid.neighbours(cell).some(isHeld));
  return clear.length > 0 ? clear : furthest;
}

function losersOf(state: State, { at, loser }: Defeat): Unit[] {
  return menIn(state, loser, boardOf(state.rules).cellOf(at));
}

/** §8 The spaces to which the losers of a fight may retreat. */
export function refugesFrom(state: State, defeat: Defeat): string[] {
  const { grid, cellOf } = boardOf(state.rules);
  const refuges = defeat.loser === 'karl' ? refugesOfKarl : refugesOfConrad;
  return refuges(state, losersOf(state, defeat), cellOf(defeat.at)).map(grid.label);
}

function fallBack(referee: RaidReferee, defeat: Defeat, to: string): void {
  const state = referee.read();
  const units = losersOf(state, defeat).map(({ id }) => id);
  for (const id of units) {
    const man = pieceById(referee.game.units, id);
    man.at = boardOf(state.rules).cellOf(to);
    if (man.player === 'karl') man.shakenUntil = state.turn + 1;
  }
  referee.emit?.({ type: 'retreated', player: defeat.loser, units, from: defeat.at, to });
}

/** §8 The loser is asked only if he has a choice. Raiders with no way out are killed. */
export function beginRetreat(referee: RaidReferee, defeat: Defeat): void {
  const state = referee.read();
  const [first, second] = refugesFrom(state, defeat);
  if (second !== undefined) referee.game.stack.push({ kind: 'retreat', ...defeat });
  else if (first !== undefined) fallBack(referee, defeat, first);
  else {
    for (const man of losersOf(state, defeat)) kill(referee, man, 'no-retreat');
    judge(referee);
  }
}

/** §8 The loser picks where his men go. */
export const retreat: FrameRules<Raid, 'retreat'> = {
  toAct: (_state, { loser }) => [loser],

  actions: {
    retreat: {
      list: (state, player, frame) =>
        refugesFrom(state, frame).map((to) => ({ type: 'retreat', player, to })),
      check(state, { to }, frame) {
        const choices = refugesFrom(state, frame);
        return choices.includes(to) ? null : refuse('not-a-retreat', '§8', { square: to, choices });
      },
      effect(game, { to }, referee, { at, loser }) {
        game.stack.pop();
        fallBack(referee, { at, loser }, to);
      },
    },
  },
};
