import { required } from '../../core/errors.js';
import { MF } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import type { Pace } from '../model/paces.js';
import type { Unit } from '../model/pieces.js';
import type { MovePreview } from '../model/previews.js';
import { refuse, type Refusal } from '../refusals.js';
import { badWeather, checkEntry, type Journey } from './entry.js';
import { follow, routeTo, type Route } from './reach.js';

export const isRoute = (answer: Route | Refusal): answer is Route => 'pace' in answer;

/** The cells of a path that a player has spelt out, if they are on the map and end where it says. */
export function cellsOf(
  lookups: Lookups,
  unit: Unit,
  to: string,
  labels: readonly string[],
): number[] | Refusal {
  const unknown = labels.find((hex) => lookups.board.find(hex) === undefined);
  if (unknown !== undefined) return refuse('off-board', '§8.1.1', { hex: unknown });
  const cells = labels.map((hex) => lookups.cell(hex));
  return cells.at(-1) === lookups.cell(to)
    ? cells
    : refuse('broken-path', '§8.1', { from: unit.at, hex: to });
}

/** Says what keeps a unit from a cell: what would stop it on the way that it has without any zone. */
function explainNoRoute(
  lookups: Lookups,
  unit: Unit,
  paces: readonly Pace[],
  goal: number,
): Refusal {
  const where = { unit: unit.id, hex: lookups.board.label(goal) };
  const start = lookups.cell(unit.at);
  if (lookups.board.isSealed(start)) return badWeather(lookups);
  const pace = required(paces[0]);
  const unlimited = paces.map((each) => ({ ...each, limit: undefined }));
  if (pace.limit && routeTo(lookups, unit, unlimited, goal)) return pace.limit.refusal;
  const unhindered = routeTo(lookups, unit, [{ ...pace, zone: [], limit: undefined }], goal);
  const stopped = unhindered && follow(lookups, unit, pace, unhindered.path);
  if (stopped && !isRoute(stopped)) return stopped;
  const isTooFar = MF * lookups.board.distance(start, goal) > pace.budget || pace.isOneHex;
  return refuse(isTooFar ? 'too-far' : 'no-route', '§8.1', where);
}

/** The route that an action asks for, or why there is none. */
export function routeFor(
  lookups: Lookups,
  unit: Unit,
  paces: readonly Pace[],
  { to, path }: Journey,
): Route | Refusal {
  const goal = lookups.cell(to);
  if (!path) {
    return (
      checkEntry(lookups, unit, goal) ??
      routeTo(lookups, unit, paces, goal) ??
      explainNoRoute(lookups, unit, paces, goal)
    );
  }
  const cells = cellsOf(lookups, unit, to, path);
  if (!Array.isArray(cells)) return cells;
  const answers = paces.map((pace) => follow(lookups, unit, pace, cells));
  return answers.find(isRoute) ?? required(answers[0]);
}

export function previewOf({ board }: Lookups, { path, cost, pace }: Route): MovePreview {
  return {
    kind: 'move',
    path: path.map(board.label),
    cost: cost / MF,
    strategic: pace.isStrategic ?? false,
  };
}
