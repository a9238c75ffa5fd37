import { cachedByIdentity } from '../../../core/cache.js';
import { tabulate } from '../../../core/json.js';
import { friendlyCityCells } from '../../cities.js';
import type { Ground } from '../../map/ground.js';
import type { Refusal, Survey } from '../../model/game.js';
import { opponentOf, PLAYERS } from '../../model/names.js';
import type { Unit } from '../../model/pieces.js';
import { isFreeToMarch, marchingPaces, reachOf } from '../../movement/reach.js';
import { refuse } from '../../refusals.js';
import { airLift, checkFlight } from '../air/air-lift.js';
import { checkUnfortify } from '../fortifying.js';
import { isInForce } from '../hooks.js';
import { isBound } from './deals.js';

/** For each faction and cell, how many hexes it is from there out of the enemy's nation. */
const depths = cachedByIdentity(({ board, nation }: Ground) =>
  tabulate(PLAYERS, (player) => {
    const depth = board.cells.map((cell) => (nation[cell] === opponentOf(player) ? Infinity : 0));
    const queue = board.cells.filter((cell) => depth[cell] === 0);
    for (const cell of queue) {
      for (const next of board.neighbours(cell).filter((other) => depth[other] === Infinity)) {
        depth[next] = (depth[cell] ?? 0) + 1;
        queue.push(next);
      }
    }
    return depth;
  }),
);

const depthOf = ({ ground }: Survey, { player }: Pick<Unit, 'player'>, cell: number): number =>
  depths(ground)[player][cell] ?? 0;

/** The nearest to home that a unit can get this turn, on foot or by air lift. */
function leastDepth(survey: Survey, unit: Unit): number {
  return survey.once(`withdrawal ${unit.id}`, () => {
    const cells = [survey.cell(unit.at)];
    if (isFreeToMarch(unit) && !isBound(survey, unit.player, 'no-manoeuvres')) {
      cells.push(...reachOf(survey, unit, marchingPaces(survey, unit)));
      const airfields = isInForce(survey, airLift) ? friendlyCityCells(survey, unit.player) : [];
      cells.push(...airfields.filter((cell) => !checkFlight(survey, unit, cell)));
    }
    return cells.reduce((least, cell) => Math.min(least, depthOf(survey, unit, cell)), Infinity);
  });
}

/** §22.1 Nothing goes into the enemy's nation, and a unit that is in it goes as far out as it can. */
export function checkWithdrawal(
  survey: Survey,
  mover: Pick<Unit, 'id' | 'player'>,
  to: number,
): Refusal | null {
  const depth = depthOf(survey, mover, to);
  if (depth === 0 || !isBound(survey, mover.player, 'withdraw')) return null;
  const unit = survey.find(mover.player, mover.id);
  const train = survey.state.logistics.find(({ id }) => id === mover.id);
  const allowed = unit
    ? leastDepth(survey, unit)
    : train
      ? depthOf(survey, train, survey.cell(train.at))
      : 0;
  return depth <= allowed ? null : refuse('must-withdraw', '§22.1', { unit: mover.id });
}

/** §22.1 The phase cannot end while a unit could get further out, or could leave its fortification. */
export function checkWithdrawn(survey: Survey): Refusal | null {
  const { toMove } = survey.state;
  if (!isBound(survey, toMove, 'withdraw')) return null;
  const laggard = survey.unitsOf(toMove).find((unit) => {
    const depth = depthOf(survey, unit, survey.cell(unit.at));
    return (
      depth > 0 &&
      (unit.fortified ? !checkUnfortify(survey, unit) : leastDepth(survey, unit) < depth)
    );
  });
  return laggard ? refuse('must-withdraw', '§22.1', { unit: laggard.id }) : null;
}
