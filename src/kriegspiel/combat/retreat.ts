import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { retreatPaths } from '../../hex/retreat.js';
import { proceed } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { Action, Pending, Procedure, Refusal, Survey } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { checkEntry, checkHex, enter, obstacleAt } from '../movement/entry.js';
import { cellsOf } from '../movement/routing.js';
import { refuse } from '../refusals.js';
import { remove } from '../units.js';

/** §9.4 Every legal retreat of the full length. An invader at sea or on its beach has none, nor a unit snowed in. */
export function retreatsOf(
  survey: Survey,
  unit: Unit,
  distance: number,
): Iterable<readonly number[]> {
  const start = survey.cell(unit.at);
  if (unit.at === unit.beach || survey.isAtSea(unit) || survey.ground.isSealed(start)) return [];
  const zone = survey.zoneAgainst(unit.player);
  return retreatPaths(
    survey.board,
    start,
    distance,
    (_from, to) => !zone[to] && !obstacleAt(survey, unit, to),
  );
}

export function canRetreat(survey: Survey, unit: Unit, distance: number): boolean {
  const [first] = retreatsOf(survey, unit, distance);
  return first !== undefined;
}

/** The default way to each cell in which a retreat can end: the first, trying hexes clockwise. */
function waysBack(survey: Survey, id: string, distance: number): Map<number, readonly number[]> {
  return survey.once(`retreats ${id}`, () => {
    const ways = new Map<number, readonly number[]>();
    for (const path of retreatsOf(survey, survey.unit(id), distance)) {
      const end = required(path.at(-1));
      if (!ways.has(end)) ways.set(end, path);
    }
    return ways;
  });
}

function checkStep(survey: Survey, unit: Unit, cell: number): Refusal | null {
  const inZone = () =>
    refuse('enemy-zoc', '§9.4', { unit: unit.id, hex: survey.board.label(cell) });
  return (
    checkEntry(survey, unit, cell) ?? (survey.zoneAgainst(unit.player)[cell] ? inZone() : null)
  );
}

function pathOf(
  survey: Survey,
  { unit: id, to, path }: Action<'retreat'>,
  distance: number,
): readonly number[] | Refusal {
  const unit = survey.unit(id);
  const wrongDistance = () => refuse('wrong-distance', '§9.4', { unit: id, distance });
  if (!path) {
    return (
      waysBack(survey, id, distance).get(survey.cell(to)) ??
      checkStep(survey, unit, survey.cell(to)) ??
      wrongDistance()
    );
  }
  const cells = cellsOf(survey, unit, to, path);
  if (!Array.isArray(cells)) return cells;
  const isLegal = [...retreatsOf(survey, unit, distance)].some(
    (way) => way.join() === cells.join(),
  );
  return isLegal
    ? cells
    : (firstRefusal(cells, (cell) => checkStep(survey, unit, cell)) ?? wrongDistance());
}

function checkedPath(
  survey: Survey,
  action: Action<'retreat'>,
  { units }: Pending<'retreat'>,
): readonly number[] {
  const path = pathOf(
    survey,
    action,
    required(units.find(({ unit }) => unit === action.unit)).distance,
  );
  return required('code' in path ? null : path, 'a retreat');
}

/** §18 Neither a fortified position nor dug-in infantry ever retreats. */
export function movable(survey: Survey, ids: readonly string[]): Unit[] {
  return survey.survivors(ids).filter(({ fortified }) => !fortified);
}

/** §23.3 A retreat, whatever its cause, after what the units' owner may first do about it. */
export function stepsOfRetreat({ hooks }: Survey, owner: Player, due: Pending<'retreat'>): Frame[] {
  return [...hooks.beforeRetreat.flatMap((frames) => frames(owner)), due];
}

/** §9.4 Units retreat one at a time. Those that are left with no route are eliminated. */
export const retreat: Procedure<'retreat'> = {
  toAct: (survey, { player, units }) =>
    units.some(({ unit, distance }) => canRetreat(survey, survey.unit(unit), distance))
      ? [player]
      : [],

  orders: {
    retreat: {
      candidates: (survey, player, { units }) =>
        units.map(({ unit, distance }) =>
          menu([...waysBack(survey, unit, distance).keys()], (cell) => ({
            type: 'retreat',
            player,
            unit,
            to: survey.board.label(cell),
          })),
        ),
      check(survey, action, { units }) {
        const due = units.find(({ unit }) => unit === action.unit);
        if (!due) return refuse('unknown-unit', '§9.4', { unit: action.unit });
        return checkHex(survey, action.to, () => {
          const path = pathOf(survey, action, due.distance);
          return 'code' in path ? path : null;
        });
      },
      preview(survey, action, frame) {
        const path = checkedPath(survey, action, frame).map(survey.board.label);
        return { kind: 'move', path, cost: path.length, strategic: false };
      },
      effect(umpire, action, survey, frame) {
        const path = checkedPath(survey, action, frame);
        const from = survey.cell(survey.unit(action.unit).at);
        frame.units = frame.units.filter(({ unit }) => unit !== action.unit);
        enter(umpire, survey, { unit: action.unit, from, path, manner: 'retreat' });
      },
    },
  },

  resolve(umpire, { units }) {
    for (const { unit } of units) remove(umpire, unit, 'no-retreat');
    proceed(umpire);
  },
};
