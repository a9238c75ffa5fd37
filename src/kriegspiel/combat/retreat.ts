import { planned } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { retreatPaths } from '../../hex/retreat.js';
import { proceed } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { Action, ActionRules, Entry, FrameRules, Lookups } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { checkEntry, checkHex, enter, journeysTo, obstacleAt } from '../movement/entry.js';
import { cellsOf } from '../movement/routing.js';
import { refuse, type Refusal } from '../refusals.js';
import { isWanted, remove } from '../units.js';
import { isInZone } from '../zones.js';

/** §9.4 Every legal retreat of the full length. An invader at sea or on its beach has none, nor a unit snowed in. */
export function retreatsOf(
  lookups: Lookups,
  unit: Unit,
  distance: number,
): Iterable<readonly number[]> {
  const start = lookups.cell(unit.at);
  if (unit.at === unit.beach || lookups.isAtSea(unit) || lookups.board.isSealed(start)) return [];
  return retreatPaths(
    lookups.board,
    start,
    distance,
    (_from, to) => !isInZone(lookups, unit, to, 'retreat') && !obstacleAt(lookups, unit, to),
  );
}

export function canRetreat(lookups: Lookups, unit: Unit, distance: number): boolean {
  const [first] = retreatsOf(lookups, unit, distance);
  return first !== undefined;
}

/** The default way to each cell in which a retreat can end: the first, trying hexes clockwise. */
function waysBack(lookups: Lookups, id: string, distance: number): Map<number, readonly number[]> {
  return lookups.once(`retreats ${id}`, () => {
    const ways = new Map<number, readonly number[]>();
    for (const path of retreatsOf(lookups, lookups.unit(id), distance)) {
      const end = required(path.at(-1));
      if (!ways.has(end)) ways.set(end, path);
    }
    return ways;
  });
}

function checkStep(lookups: Lookups, unit: Unit, cell: number): Refusal | null {
  const inZone = () =>
    refuse('enemy-zoc', '§9.4', { unit: unit.id, hex: lookups.board.label(cell) });
  return (
    checkEntry(lookups, unit, cell) ?? (isInZone(lookups, unit, cell, 'retreat') ? inZone() : null)
  );
}

function pathOf(
  lookups: Lookups,
  { unit: id, to, path }: Action<'retreat'>,
  distance: number,
): readonly number[] | Refusal {
  const unit = lookups.unit(id);
  const wrongDistance = () => refuse('wrong-distance', '§9.4', { unit: id, distance });
  if (!path) {
    return (
      waysBack(lookups, id, distance).get(lookups.cell(to)) ??
      checkStep(lookups, unit, lookups.cell(to)) ??
      wrongDistance()
    );
  }
  const cells = cellsOf(lookups, unit, to, path);
  if (!Array.isArray(cells)) return cells;
  const isLegal = [...retreatsOf(lookups, unit, distance)].some(
    (way) => way.join() === cells.join(),
  );
  return isLegal
    ? cells
    : (firstRefusal(cells, (cell) => checkStep(lookups, unit, cell)) ?? wrongDistance());
}

/** §18 Neither a fortified position nor dug-in infantry ever retreats. */
export function movable(lookups: Lookups, ids: readonly string[]): Unit[] {
  return lookups.survivors(ids).filter(({ fortified }) => !fortified);
}

/** §23.3 A retreat, whatever its cause, after what the units' owner may first do about it. */
export function stepsOfRetreat({ hooks }: Lookups, owner: Player, due: Frame<'retreat'>): Frame[] {
  return [...hooks.beforeRetreat.flatMap((frames) => frames(owner)), due];
}

const retreatUnit: ActionRules<'retreat', 'retreat'> = planned({
  candidates: (lookups, player, { units }, only) =>
    units
      .filter(({ unit: id }) => isWanted({ id }, only))
      .map(({ unit: id, distance }) =>
        journeysTo(lookups, 'retreat', { id, player }, [...waysBack(lookups, id, distance).keys()]),
      ),

  plan(lookups, action, { units }) {
    const { unit } = action;
    const due = units.find((other) => other.unit === unit);
    if (!due) return refuse('unknown-unit', '§9.4', { unit });
    const path = checkHex(lookups, action.to, () => pathOf(lookups, action, due.distance));
    if ('code' in path) return path;
    return { unit, from: lookups.cell(lookups.unit(unit).at), path, manner: 'retreat' } as const;
  },

  preview: ({ board }, { path }: Entry) => ({
    kind: 'move',
    path: path.map(board.label),
    cost: path.length,
    strategic: false,
  }),

  effect(_game, entry: Entry, referee, frame) {
    frame.units = frame.units.filter(({ unit }) => unit !== entry.unit);
    enter(referee, entry);
  },
});

/** §9.4 Units retreat one at a time. Those that are left with no route are eliminated. */
export const retreat: FrameRules<'retreat'> = {
  toAct: (lookups, { player, units }) =>
    units.some(({ unit, distance }) => canRetreat(lookups, lookups.unit(unit), distance))
      ? [player]
      : [],

  actions: { retreat: retreatUnit },

  resolve(_game, referee, { units }) {
    for (const { unit } of units) remove(referee, unit, 'no-retreat');
    proceed(referee);
  },
};
