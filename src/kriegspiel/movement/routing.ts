import { required } from '../../core/errors.js';
import { MF } from '../map/ground.js';
import type { Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import type { MovePreview } from '../model/previews.js';
import { refuse } from '../refusals.js';
import { checkEntry } from './entry.js';
import { follow, routeTo, type Pace, type Route } from './reach.js';

/** Where an action sends a unit. */
export interface Destination {
  readonly to: string;
  readonly path?: readonly string[];
}

export const isRoute = (answer: Route | Refusal): answer is Route => 'pace' in answer;

/** The cells of a path that a player has spelt out, if they are on the map and end where it says. */
export function cellsOf(
  survey: Survey,
  unit: Unit,
  to: string,
  labels: readonly string[],
): number[] | Refusal {
  const unknown = labels.find((hex) => survey.board.find(hex) === undefined);
  if (unknown !== undefined) return refuse('off-board', '§8.1.1', { hex: unknown });
  const cells = labels.map((hex) => survey.cell(hex));
  return cells.at(-1) === survey.cell(to)
    ? cells
    : refuse('broken-path', '§8.1', { from: unit.at, hex: to });
}

/** Says what keeps a unit from a cell: what would stop it on the way that it has without any zone. */
function explainNoRoute(survey: Survey, unit: Unit, paces: readonly Pace[], goal: number): Refusal {
  const where = { unit: unit.id, hex: survey.board.label(goal) };
  const start = survey.cell(unit.at);
  if (survey.ground.isSealed(start)) {
    return refuse('weather', '§14', { weather: survey.state.weather });
  }
  const pace = required(paces[0]);
  const unlimited = paces.map((each) => ({ ...each, limit: undefined }));
  if (pace.limit && routeTo(survey, unit, unlimited, goal)) return pace.limit.refusal;
  const unhindered = routeTo(survey, unit, [{ ...pace, zone: [], limit: undefined }], goal);
  const stopped = unhindered && follow(survey, unit, pace, unhindered.path);
  if (stopped && !isRoute(stopped)) return stopped;
  const isTooFar = MF * survey.board.distance(start, goal) > pace.budget || pace.isOneHex;
  return refuse(isTooFar ? 'too-far' : 'no-route', '§8.1', where);
}

function findRoute(
  survey: Survey,
  unit: Unit,
  paces: readonly Pace[],
  { to, path }: Destination,
): Route | Refusal {
  const goal = survey.cell(to);
  if (!path) {
    return (
      checkEntry(survey, unit, goal) ??
      routeTo(survey, unit, paces, goal) ??
      explainNoRoute(survey, unit, paces, goal)
    );
  }
  const cells = cellsOf(survey, unit, to, path);
  if (!Array.isArray(cells)) return cells;
  const answers = paces.map((pace) => follow(survey, unit, pace, cells));
  return answers.find(isRoute) ?? required(answers[0]);
}

/** The route that an action asks for, or why there is none. A check and its effect share one search. */
export function routeFor(
  survey: Survey,
  unit: Unit,
  paces: () => readonly Pace[],
  action: Destination,
): Route | Refusal {
  return survey.once(action, () => findRoute(survey, unit, paces(), action));
}

/** The route of an action that has passed its check. */
export function checked(answer: Route | Refusal): Route {
  return required(isRoute(answer) ? answer : null, 'a route');
}

export function previewOf({ board }: Survey, { path, cost, pace }: Route): MovePreview {
  return {
    kind: 'move',
    path: path.map(board.label),
    cost: cost / MF,
    strategic: pace.isStrategic ?? false,
  };
}
