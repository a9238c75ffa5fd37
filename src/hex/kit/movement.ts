import { leaveFrame, planned, type FrameRules } from '../../core/engine/frames.js';
import type { Menu } from '../../core/engine/menus.js';
import { pathTo, type Reached } from '../../core/paths.js';
import { ownPiece } from '../../core/pieces.js';
import { breachOf } from '../zoc.js';
import type { Action, Frame, HexUnit, KitGame } from './fields.js';
import { costIn, SLACK } from './ground.js';
import type { HexLookups, Look } from './lookups.js';
import { refuse, type Refusal } from './refusals.js';
import { place } from './units.js';

/** The preview of a move: the hexes that it enters, and the movement points that it spends. */
export type MovePreview = { readonly kind: 'move'; readonly path: string[]; readonly cost: number };

interface Route {
  readonly unit: HexUnit;
  readonly end: Reached;
  readonly label: (cell: number) => string;
}

/** Each cell that a unit can get to by its cheapest way, whether or not there is room in it. */
function reachOf(lookups: HexLookups, unit: HexUnit): Reached[] {
  const { board, ground, rules, state } = lookups;
  const { kind, enter, leave } = state.tables.zoc;
  const start = lookups.cell(unit.at);
  const zone = lookups.zoneAgainst(unit.player);
  const terrainCost = ground.costs(unit.type);

  function usualCost(from: number, to: number): number {
    const toEnter = zone[to] ? enter : 0;
    if (!zone[from]) return terrainCost(from, to) + toEnter;
    if (kind === 'locking') return Infinity;
    if (kind === 'stop' && breachOf(zone, from, to, from === start)) return Infinity;
    return terrainCost(from, to) + toEnter + leave;
  }

  function cost(from: number, to: number): number {
    if (zone[to] && lookups.holdsEnemyOf(unit.player, to)) return Infinity;
    const usual = usualCost(from, to);
    return rules.stepCost?.(usual, lookups.step(unit, from, to)) ?? usual;
  }

  return board.reachable(start, { budget: lookups.figures(unit).movement + SLACK, cost });
}

/** The cells that a unit might reach. Enemies only ever shorten its reach on an empty map. */
function boundsOf(lookups: HexLookups, unit: HexUnit): readonly number[] {
  if (lookups.rules.stepCost) {
    return reachOf(lookups, unit)
      .slice(1)
      .map(({ cell }) => cell);
  }
  return lookups.ground.bounds(unit.type, lookups.cell(unit.at), lookups.figures(unit).movement);
}

/** A unit's moves. It is searched for only once one is asked about, so a playout searches for few. */
function movesOf(lookups: HexLookups, unit: HexUnit): Menu<Action<'move'>, Route> {
  const { label } = lookups.board;
  const cells = boundsOf(lookups, unit);
  let reach: Reached[] | undefined;
  return {
    size: cells.length,
    actionAt: (index) => ({
      type: 'move',
      player: unit.player,
      unit: unit.id,
      to: label(cells[index] ?? -1),
    }),
    planAt(index) {
      const end = (reach ??= reachOf(lookups, unit)).find(({ cell }) => cell === cells[index]);
      return end && lookups.hasRoomFor(unit, end.cell) ? { unit, end, label } : null;
    },
  };
}

function whyOutOfReach(lookups: HexLookups, unit: HexUnit, cell: number): Refusal {
  const { board, ground, state } = lookups;
  const step = { unit: unit.id, hex: board.label(cell) };
  const isInZone = lookups.zoneAgainst(unit.player)[lookups.cell(unit.at)];
  if (isInZone && state.tables.zoc.kind === 'locking') {
    return refuse('locked-in-zoc', { unit: unit.id });
  }
  if (lookups.rules.stepCost) return refuse('no-way', step);
  if (boundsOf(lookups, unit).includes(cell)) return refuse('way-barred', step);
  const isProhibited = costIn(ground.terrain(cell), unit.type, 1) === Infinity;
  return refuse(isProhibited ? 'prohibited-terrain' : 'out-of-reach', step);
}

function routeOf(
  lookups: HexLookups,
  action: Action<'move'>,
  { moved }: Frame<'movement'>,
): Route | Refusal {
  const { player, unit: id, to: hex } = action;
  const unit = ownPiece(lookups.state.units, player, id);
  const goal = lookups.board.find(hex);
  if (!unit) return refuse('unknown-unit', { unit: id });
  if (moved.includes(id)) return refuse('already-moved', { unit: id });
  if (goal === undefined) return refuse('off-board', { hex });
  if (hex === unit.at) return refuse('already-there', { unit: id, hex });
  if (lookups.holdsEnemyOf(player, goal)) return refuse('enemy-hex', { hex });

  const end = reachOf(lookups, unit).find(({ cell }) => cell === goal);
  if (!end) return whyOutOfReach(lookups, unit, goal);
  if (!lookups.hasRoomFor(unit, goal)) return refuse('overstacked', { unit: id, hex });
  return { unit, end, label: lookups.board.label };
}

const wayOf = ({ end, label }: Route) => ({
  path: pathTo(end).map(label),
  cost: Math.round(end.cost * 1e6) / 1e6,
});

/** The movement phase: each of the player's units may move once. */
export function movement(look: Look): FrameRules<KitGame, 'movement'> {
  const move = planned<KitGame, Action<'move'>, Frame<'movement'>, Route>({
    candidates(state, player, { moved }, only) {
      const lookups = look(state);
      return state.units
        .filter((unit) => unit.player === player && (only ?? unit.id) === unit.id)
        .filter(({ id }) => !moved.includes(id))
        .map((unit) => movesOf(lookups, unit));
    },
    plan: (state, action, frame) => routeOf(look(state), action, frame),
    preview: (_state, route): MovePreview => ({ kind: 'move', ...wayOf(route) }),
    effect(_game, route, referee, frame) {
      const { id, player, at: from } = route.unit;
      const to = route.label(route.end.cell);
      frame.moved.push(id);
      referee.emit?.({ type: 'moved', player, unit: id, from, to, ...wayOf(route) });
      place(referee, id, to);
    },
  });
  return { actions: { move, 'end-phase': { effect: leaveFrame } } };
}
