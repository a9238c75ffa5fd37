import { firstRefusal } from '../../core/optional-rules.js';
import { hasRoom } from '../../hex/stacking.js';
import { withControl } from '../cities.js';
import type { Refusal, Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import type { KriegspielRules } from '../model/tables.js';
import type { Entry } from '../optional/hooks.js';
import { refuse } from '../refusals.js';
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

export function isStruck({ state, board }: Survey, cell: number): boolean {
  return state.strikes.length > 0 && state.strikes.some(({ hex }) => hex === board.label(cell));
}

type Obstacle = 'terrain' | 'enemy' | 'stacking' | 'strike';

/** What keeps a unit from being in a cell at all, apart from the terrain. */
export function crowdingAt(survey: Survey, unit: Unit, cell: number): Obstacle | null {
  const stack = survey.stacks[cell];
  if (stack && stack[0]?.player !== unit.player) return 'enemy';
  if (stack && !fitsIn(survey.rules, stack, unit)) return 'stacking';
  return isStruck(survey, cell) ? 'strike' : null;
}

/** §8.1.2, §8.1.3, §14, §19 What keeps a unit out of a cell, however it would come there. */
export function obstacleAt(survey: Survey, unit: Unit, cell: number): Obstacle | null {
  return survey.ground.admits[unit.type][cell] ? crowdingAt(survey, unit, cell) : 'terrain';
}

export function explain(
  survey: Survey,
  unit: Unit,
  cell: number,
  obstacle: Obstacle | null,
): Refusal | null {
  if (!obstacle) return null;
  const hex = survey.board.label(cell);
  if (obstacle === 'enemy') return refuse('enemy-occupied', '§8.1.2', { hex });
  if (obstacle === 'stacking') return refuse('stacking', '§8.1.2', { unit: unit.id, hex });
  if (obstacle === 'strike') return refuse('struck', '§19', { hex });
  const terrain = survey.ground.surface[cell] ?? 'clear';
  const isBarred =
    terrain === 'sea' || survey.rules.figures.prohibited[terrain]?.includes(unit.type);
  return isBarred
    ? refuse('prohibited-terrain', '§8.1.3', { unit: unit.id, hex, terrain })
    : refuse('weather', '§14', { weather: survey.state.weather });
}

export function checkEntry(survey: Survey, unit: Unit, cell: number): Refusal | null {
  return explain(survey, unit, cell, obstacleAt(survey, unit, cell));
}

export function checkManoeuvre(
  survey: Survey,
  unit: Pick<Unit, 'id' | 'player'>,
  to: number,
  manner: Entry['manner'],
): Refusal | null {
  return firstRefusal(survey.hooks.checkManoeuvre, (check) => check(survey, unit, to, manner));
}

/** Runs a check on the cell of a hex, if the map has it. */
export function checkHex(
  { board }: Survey,
  hex: string,
  check: (cell: number) => Refusal | null,
): Refusal | null {
  const cell = board.find(hex);
  return cell === undefined ? refuse('off-board', '§8.1.1', { hex }) : check(cell);
}

interface Journey {
  readonly player: Unit['player'];
  readonly unit: string;
  readonly to: string;
  readonly path?: readonly string[];
}

/**
 * Runs a check on the unit and the cell that an action names, if there are such. §8.1 A journey may
 * end where it began, if its path is spelt out.
 */
export function checkJourney(
  survey: Survey,
  { player, unit: id, to, path }: Journey,
  check: (unit: Unit, cell: number) => Refusal | null,
): Refusal | null {
  const unit = survey.find(player, id);
  if (!unit) return refuse('unknown-unit', '§8', { unit: id });
  return checkHex(survey, to, (cell) =>
    cell === survey.cell(unit.at) && !path
      ? refuse('already-there', '§8', { unit: id, hex: to })
      : check(unit, cell),
  );
}

/** Brings a unit that is on the map to the end of a path. §5 It takes control of each hex on the way. */
export function enter(umpire: Umpire, survey: Survey, entry: Entry): void {
  const { board, hooks } = survey;
  const { game } = umpire;
  const { path, manner } = entry;
  const unit = edit(umpire, entry.unit);
  const { id, player, at } = unit;
  umpire.emit?.(
    manner === 'arrival'
      ? { type: 'arrived', player, unit: id, at }
      : { type: 'moved', player, unit: id, from: at, path: path.map(board.label), manner },
  );
  for (const cell of path) unit.at = board.label(cell);
  if (player !== game.toMove && unit.at !== at) unit.displaced = true;
  game.control = withControl(game.control, player, path);
  for (const hook of hooks.afterEntering) hook(umpire, entry);
}
