import { menu } from '../../core/engine/menus.js';
import { hasRoom } from '../../hex/stacking.js';
import { withControl } from '../cities.js';
import type { Entry, Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import type { KriegspielRules } from '../model/tables.js';
import { refuse, type Refusal } from '../refusals.js';
import { edit } from '../units.js';

/** §8.1.2, §18 A fortified position takes up no room, and dug-in infantry all of it. */
export function fitsIn(
  rules: KriegspielRules,
  stack: readonly Unit[] | undefined,
  unit: Unit,
): boolean {
  const { stackingLimit: limit, fortification } = rules;
  const fortifiedWeight = fortification === 'position' ? 0 : limit;
  return hasRoom(stack, unit, {
    limit,
    weight: ({ fortified }) => (fortified ? fortifiedWeight : 1),
  });
}

export function isStruck({ state, board }: Lookups, cell: number): boolean {
  return state.strikes.length > 0 && state.strikes.some(({ hex }) => hex === board.label(cell));
}

type Obstacle = 'terrain' | 'enemy' | 'stacking' | 'strike';

/** What keeps a unit from being in a cell at all, apart from the terrain. */
export function crowdingAt(lookups: Lookups, unit: Unit, cell: number): Obstacle | null {
  const stack = lookups.stacks[cell];
  if (stack && stack[0]?.player !== unit.player) return 'enemy';
  if (stack && !fitsIn(lookups.rules, stack, unit)) return 'stacking';
  return isStruck(lookups, cell) ? 'strike' : null;
}

/** §8.1.2, §8.1.3, §14, §19 What keeps a unit out of a cell, however it would come there. */
export function obstacleAt(lookups: Lookups, unit: Unit, cell: number): Obstacle | null {
  return lookups.board.admits[unit.type][cell] ? crowdingAt(lookups, unit, cell) : 'terrain';
}

export const badWeather = ({ state }: Lookups): Refusal =>
  refuse('weather', '§14', { weather: state.weather });

export function explain(
  lookups: Lookups,
  unit: Unit,
  cell: number,
  obstacle: Obstacle | null,
): Refusal | null {
  if (!obstacle) return null;
  const hex = lookups.board.label(cell);
  if (obstacle === 'enemy') return refuse('enemy-occupied', '§8.1.2', { hex });
  if (obstacle === 'stacking') return refuse('stacking', '§8.1.2', { unit: unit.id, hex });
  if (obstacle === 'strike') return refuse('struck', '§19', { hex });
  const terrain = lookups.board.surface[cell] ?? 'clear';
  const isBarred =
    terrain === 'sea' || lookups.rules.figures.prohibited[terrain]?.includes(unit.type);
  return isBarred
    ? refuse('prohibited-terrain', '§8.1.3', { unit: unit.id, hex, terrain })
    : badWeather(lookups);
}

export function checkEntry(lookups: Lookups, unit: Unit, cell: number): Refusal | null {
  return explain(lookups, unit, cell, obstacleAt(lookups, unit, cell));
}

export function checkManoeuvre(
  lookups: Lookups,
  unit: Pick<Unit, 'id' | 'player'>,
  to: number,
  manner: Entry['manner'],
): Refusal | null {
  for (const check of lookups.hooks.checkManoeuvre) {
    const refusal = check(lookups, unit, to, manner);
    if (refusal) return refusal;
  }
  return null;
}

/** Runs a check on the cell of a hex, if the map has it. */
export function checkHex<Answer>(
  { board }: Lookups,
  hex: string,
  check: (cell: number) => Answer,
): Answer | Refusal {
  const cell = board.find(hex);
  return cell === undefined ? refuse('off-board', '§8.1.1', { hex }) : check(cell);
}

/** An action that sends a unit somewhere. */
export interface Journey {
  readonly player: Unit['player'];
  readonly unit: string;
  readonly to: string;
  readonly path?: readonly string[];
}

/**
 * Runs a check on the unit and the cell that an action names, if there are such. §8.1 A journey may
 * end where it began, if its path is spelt out.
 */
export function checkJourney<Answer>(
  lookups: Lookups,
  { player, unit: id, to, path }: Journey,
  check: (unit: Unit, cell: number) => Answer,
): Answer | Refusal {
  const unit = lookups.find(player, id);
  if (!unit) return refuse('unknown-unit', '§8', { unit: id });
  return checkHex(lookups, to, (cell) =>
    cell === lookups.cell(unit.at) && !path
      ? refuse('already-there', '§8', { unit: id, hex: to })
      : check(unit, cell),
  );
}

/** The actions of one type that send a unit to each of some cells. */
export function journeysTo<const Type extends string>(
  { board }: Lookups,
  type: Type,
  { player, id }: Pick<Unit, 'id' | 'player'>,
  cells: readonly number[],
) {
  return menu(cells, (cell) => ({ type, player, unit: id, to: board.label(cell) }));
}

/** Lists the actions of one type that send some units to the cells that are open to each. */
export function listJourneys<const Type extends string, Piece extends Pick<Unit, 'id' | 'player'>>(
  { board }: Lookups,
  type: Type,
  units: readonly Piece[],
  openTo: (unit: Piece) => readonly number[],
) {
  const actions = [];
  for (const unit of units) {
    const { player, id } = unit;
    for (const cell of openTo(unit)) {
      actions.push({ type, player, unit: id, to: board.label(cell) });
    }
  }
  return actions;
}

/** Brings a unit that is on the map to the end of a path. §5 It takes control of each hex on the way. */
export function enter(referee: Referee, entry: Entry): void {
  const { board, hooks } = referee.before;
  const { game } = referee;
  const { path, manner } = entry;
  const unit = edit(referee, entry.unit);
  const { id, player, at } = unit;
  referee.emit?.(
    manner === 'arrival'
      ? { type: 'arrived', player, unit: id, at }
      : { type: 'moved', player, unit: id, from: at, path: path.map(board.label), manner },
  );
  for (const cell of path) unit.at = board.label(cell);
  if (player !== game.toMove && unit.at !== at) unit.displaced = true;
  game.control = withControl(game.control, player, path);
  for (const hook of hooks.afterEntering) hook(referee, entry);
}
