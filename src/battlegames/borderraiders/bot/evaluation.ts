import { best, chanceAt, total, weighed } from '../../../bots/scoring.js';
import { boardOf, isSheltered } from '../board.js';
import { isContested, isShaken } from '../men.js';
import { opponentOf } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { doomedIn } from '../plundering.js';
import { verdictOn } from '../victory.js';
import { aftermathsOf } from './aftermath.js';
import { valueOf } from './appraisal.js';
import { featuresOf } from './features.js';
import type { Forecast } from './weights.js';

/** A way for all of a turn's fights to end is left out if it is less likely than this. */
const RARE = 0.04;

const cellsHeld = ({ units }: State): number[] => [...new Set(units.map(({ at }) => at))];

/** The best man in the range of each archer of the side to move. */
function marksOf(state: State): Unit[] {
  const { rules, units, toMove } = state;
  const { grid, terrainAt } = boardOf(rules);
  return units.flatMap((man) => {
    if (man.player !== toMove || man.type !== 'archers' || isShaken(state, man)) return [];
    const inRange = units.filter(
      ({ player, at }) =>
        player !== toMove && grid.areAdjacent(man.at, at) && !isSheltered(terrainAt(at)),
    );
    return best(inRange, (enemy) => valueOf(rules, enemy)) ?? [];
  });
}

function beforeMoves(state: State, forecast: Forecast, marks: readonly Unit[]): number {
  const verdict = verdictOn(state);
  if (verdict) return Number(verdict.winners.includes('karl'));
  if (state.turn > state.rules.turnLimit) return 0;
  return chanceAt(weighed(featuresOf(state, marks), forecast));
}

function afterFights(state: State, forecast: Forecast): number {
  const { toMove, turn, destroyed } = state;
  const ruins = toMove === 'karl' ? cellsHeld(state).filter((cell) => doomedIn(state, cell)) : [];
  const next = {
    ...state,
    destroyed: [...destroyed, ...ruins],
    toMove: opponentOf(toMove),
    turn: toMove === 'karl' ? turn : turn + 1,
  };
  return beforeMoves(next, forecast, marksOf(state));
}

/** Karl's chance to win, when a side has made its moves. The fights that it has begun count by their odds. */
export function karlsChance(state: State, forecast: Forecast): number {
  const { stack, units, toMove, turn } = state;
  const hasMoved = units.some(({ player, movedOn }) => player === toMove && movedOn === turn);
  // A side with nothing to fight has no combat phase.
  if (stack[0]?.kind === 'movement' && !hasMoved) return beforeMoves(state, forecast, []);

  function after(now: State, [cell, ...later]: readonly number[], likelihood: number): number {
    if (cell === undefined) return afterFights(now, forecast);
    return total(
      aftermathsOf(now, cell, RARE / likelihood),
      ({ probability, state: next }) => probability * after(next, later, likelihood * probability),
    );
  }
  const fights = cellsHeld(state).filter((cell) => isContested(state, cell));
  return after(state, fights, 1);
}
