import { boardOf } from '../board.js';
import { forecastOf } from '../fighting/forecast.js';
import { countIn, hasRoom } from '../men.js';
import type { RaidError } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { doomedIn } from '../plundering.js';
import { refuse } from '../refusals.js';
import { openPath, type Gait, type Route } from './routes.js';

/** What sets out from a space: one man, or an animal and its herders. */
export interface Party {
  readonly id: string;
  readonly at: number;
  readonly men: number;
  readonly gait: Gait;
  /** What keeps it from entering a space with enemy men, if anything does. */
  readonly restraint: 'shaken' | 'enemy-occupied' | null;
}

/** A party's way to a space. */
export interface Journey {
  readonly party: Party;
  readonly to: number;
  /** Each cell entered. */
  readonly path: readonly number[];
}

/** §5, §8 A party's journey on a route, or what the men on the board put in its way. */
export function journeyOn(state: State, party: Party, route: Route) {
  const { at, men, gait, restraint } = party;
  const path = openPath(state, gait, at, route);
  if (!path) return 'no-route';
  if (!hasRoom(state, gait.player, route.cell, men)) return 'stacking';
  if (restraint && countIn(state, opponentOf(gait.player), route.cell) > 0) return restraint;
  return { party, to: route.cell, path };
}

/** §6 Why a party would have no route to a space even if it were alone on the board. */
function refuseRoute(state: State, { id: unit, at, gait }: Party, square: string): RaidError {
  const { grid, terrainAt, isGrimmigen } = boardOf(state.rules);
  const to = grid.find(square);
  if (to === undefined) return refuse('off-board', '§6', { square });
  if (to === at) return refuse('already-there', '§6', { square });
  if (gait.player === 'conrad' && isGrimmigen(to)) return refuse('border', '§6', { square });
  if (!gait.isOpen[to]) {
    return refuse('prohibited-terrain', '§6', { unit, square, terrain: terrainAt(to) });
  }
  return grid.distance(at, to) > gait.moves
    ? refuse('too-far', '§6', { square, moves: gait.moves })
    : refuse('no-route', '§6', { unit, square });
}

/** §5 to §8 A party's way to a space, or why it cannot get there or stay there. */
export function planJourney(state: State, party: Party, square: string): Journey | RaidError {
  const route = party.gait.routesFrom(party.at).find(({ label }) => label === square);
  if (!route) return refuseRoute(state, party, square);
  const journey = journeyOn(state, party, route);
  switch (journey) {
    case 'no-route':
      return refuse(journey, '§6', { unit: party.id, square });
    case 'stacking':
      return refuse(journey, '§5', { square, limit: state.rules.figures.stackLimit });
    case 'shaken':
      return refuse(journey, '§8', { unit: party.id });
    case 'enemy-occupied':
      return refuse(journey, '§7', { square });
    default:
      return journey;
  }
}

/** A journey as an event tells of it. */
export function labelled({ rules }: State, { party, path }: Journey) {
  const { label } = boardOf(rules).grid;
  return { from: label(party.at), path: path.map(label) };
}

/** §7, §8 What follows if some men make a journey, and nobody else comes or goes. */
export function previewArrival(state: State, men: readonly string[], journey: Journey) {
  const { to: at } = journey;
  const { path } = labelled(state, journey);
  const units = state.units.map((unit) => (men.includes(unit.id) ? { ...unit, at } : unit));
  const after = { ...state, units };
  const fight = countIn(state, opponentOf(state.toMove), at) > 0 ? forecastOf(after, at) : null;
  const destroys = !fight && doomedIn(after, at);
  return { kind: 'move' as const, path, cost: path.length, fight, ...(destroys && { destroys }) };
}
