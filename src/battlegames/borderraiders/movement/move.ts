import type { ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { countryOf } from '../country.js';
import { forecastOf } from '../fighting/forecast.js';
import { countIn, draftOf, findMan, hasRoom, isShaken } from '../men.js';
import type { Raid, RaidError } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { doomedIn } from '../plundering.js';
import { refuse } from '../refusals.js';
import { gaitOf, openPath, pathFor, type Gait, type Route } from './routes.js';

type Move = ActionOf<Raid, 'move'>;

/** What sets out from a space: one man, or an animal and its herders. */
interface Party {
  readonly id: string;
  readonly at: number;
  readonly men: number;
  readonly gait: Gait;
}

/** §5, §6 Why a party cannot get to a space, or stay there. */
export function checkJourney(state: State, party: Party, square: string): RaidError | null {
  const { id: unit, at, men, gait } = party;
  const { grid, terrainAt, isGrimmigen } = countryOf(state.rules);
  const to = grid.find(square);
  if (to === undefined) return refuse('off-board', '§6', { square });
  if (to === at) return refuse('already-there', '§6', { square });
  if (gait.player === 'conrad' && isGrimmigen(to)) return refuse('border', '§6', { square });
  if (!gait.isOpen(to)) {
    return refuse('prohibited-terrain', '§6', { unit, square, terrain: terrainAt(to) });
  }
  if (grid.distance(at, to) > gait.moves) {
    return refuse('too-far', '§6', { square, moves: gait.moves });
  }
  if (!pathFor(state, gait, at, to)) return refuse('no-route', '§6', { unit, square });
  if (hasRoom(state, gait.player, to, men)) return null;
  return refuse('stacking', '§5', { square, limit: state.rules.figures.stackLimit });
}

function wouldAttackShaken(state: State, unit: Unit, to: number): boolean {
  return isShaken(state, unit) && countIn(state, opponentOf(unit.player), to) > 0;
}

/** Whether the men on the board leave one of an unmoved man's routes legal. */
export function mayTake(state: State, unit: Unit, route: Route): boolean {
  return (
    hasRoom(state, unit.player, route.cell, 1) &&
    !wouldAttackShaken(state, unit, route.cell) &&
    openPath(state, gaitOf(state.rules, unit), unit.at, route) !== null
  );
}

function journeyOf(state: State, move: Move) {
  const { grid, cellOf } = countryOf(state.rules);
  const unit = required(findMan(state, move.player, move.unit));
  const path = required(pathFor(state, gaitOf(state.rules, unit), unit.at, cellOf(move.to)));
  return { from: grid.label(unit.at), path: path.map(grid.label) };
}

/** §7, §8 What follows if some men take a path to a cell, and nobody else comes or goes. */
export function previewArrival(
  state: State,
  men: readonly string[],
  path: readonly string[],
  at: number,
) {
  const units = state.units.map((unit) => (men.includes(unit.id) ? { ...unit, at } : unit));
  const after = { ...state, units };
  const fight = countIn(state, opponentOf(state.toMove), at) > 0 ? forecastOf(after, at) : null;
  const destroys = !fight && doomedIn(after, at);
  return { kind: 'move' as const, path, cost: path.length, fight, ...(destroys && { destroys }) };
}

/** §6 A man moves once in a turn, along rows and columns. */
export const move: ActionRules<Raid, Move, FrameOf<Raid, 'movement'>> = {
  check(state, { player, unit: id, to }) {
    const unit = findMan(state, player, id);
    if (!unit) return refuse('unknown-unit', '§5', { unit: id, player });
    if (unit.movedOn === state.turn) return refuse('already-moved', '§5', { unit: id });
    const party = { id, at: unit.at, men: 1, gait: gaitOf(state.rules, unit) };
    const obstacle = checkJourney(state, party, to);
    if (obstacle) return obstacle;
    const attacks = wouldAttackShaken(state, unit, countryOf(state.rules).cellOf(to));
    return attacks ? refuse('shaken', '§8', { unit: id }) : null;
  },

  effect(game, action, referee) {
    const state = referee.read();
    const { player, unit: id, to } = action;
    referee.emit?.({ type: 'moved', player, unit: id, ...journeyOf(state, action) });
    const unit = draftOf(game, state, id);
    unit.at = countryOf(state.rules).cellOf(to);
    unit.movedOn = state.turn;
  },

  preview(state, action) {
    const { path } = journeyOf(state, action);
    const at = countryOf(state.rules).cellOf(action.to);
    return previewArrival(state, [action.unit], path, at);
  },
};
