import { leaveFrame, type FrameRules, type Referee } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import { isTroop, without } from '../armies.js';
import { cellOf } from '../bare-board.js';
import { abilitiesOf } from '../board.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleDraft, BattleError } from '../model/game.js';
import { PLAYERS, TERRAINS, type Player, type Terrain, type TroopType } from '../model/names.js';
import type { BattleState } from '../model/state.js';
import { refuse } from '../refusals.js';
import { checkTypeName } from '../unit-types.js';
import { named, newUnit } from '../units.js';
import { emptyCells, fits, roomFor, type Room } from './room.js';

type Deploy = ActionOf<Battle, 'deploy'>;

/** The terrains that a unit may be put in while leaving room for the rest of its army. */
function openTerrains(state: BattleState, player: Player, type: TroopType, room: Room): Terrain[] {
  const { card } = state.rules;
  const { strength } = abilitiesOf(card, type);
  const rest = without(state.reserves[player], type);
  return TERRAINS.filter(
    (kind) =>
      kind in strength && room[kind] > 0 && fits(card, rest, { ...room, [kind]: room[kind] - 1 }),
  );
}

export function listDeployments(lookups: Lookups, player: Player): Deploy[] {
  const { state, board } = lookups;
  const cells = emptyCells(lookups, player);
  const room = roomFor(lookups, player);
  const actions: Deploy[] = [];
  for (const unitType of new Set(state.reserves[player])) {
    const terrains = openTerrains(state, player, unitType, room);
    for (const cell of cells) {
      if (!terrains.includes(board.terrainAt(cell))) continue;
      actions.push({ type: 'deploy', player, unitType, to: board.label(cell) });
    }
  }
  return actions;
}

/** Each type of unit in the reserve, in each empty hex. */
function menusOfDeployments(lookups: Lookups, player: Player): Menu<Deploy>[] {
  const { state, board } = lookups;
  const cells = emptyCells(lookups, player);
  return [...new Set(state.reserves[player])].map((unitType) =>
    menu(cells, (cell) => ({ type: 'deploy', player, unitType, to: board.label(cell) })),
  );
}

/** §4.4 */
function checkDeployment(lookups: Lookups, { player, unitType, to }: Deploy): BattleError | null {
  const { state, board, occupants } = lookups;
  if (!isTroop(unitType) || !state.reserves[player].includes(unitType)) {
    return (
      checkTypeName(state.rules.card, unitType) ?? refuse('not-in-reserve', '§4.4', { unitType })
    );
  }
  const cell = board.find(to);
  if (cell === undefined) return refuse('off-board', '§5', { hex: to });
  if (!board.zones[player].includes(cell)) return refuse('beyond-setup-line', '§4.4', { hex: to });
  if (occupants[cell]) return refuse('occupied', '§4.4', { hex: to });
  const terrain = board.terrainAt(cell);
  if (!board.admits(unitType, cell)) {
    return refuse('prohibited-terrain', '§4.4', { unitType, hex: to, terrain });
  }
  const open = openTerrains(state, player, unitType, roomFor(lookups, player));
  return open.includes(terrain) ? null : refuse('no-room-left', '§4.4');
}

export function placeUnit(
  game: BattleDraft,
  { player, unitType, to }: Deploy,
  referee: Referee<Battle>,
): void {
  const { state, board } = referee.before;
  const unit = newUnit(player, unitType, cellOf(board, to));
  referee.emit?.({ type: 'deployed', player, ...named(board, unit) });
  if (isTroop(unitType)) game.reserves[player] = without(state.reserves[player], unitType);
  game.units.push(unit);
}

/** §4.4 Both factions put all their units on the board at once, behind a screen. */
export const deploymentStage: FrameRules<Battle, 'deployment'> = {
  toAct: ({ state }) => PLAYERS.filter((player) => state.reserves[player].length > 0),
  actions: {
    deploy: {
      candidates: menusOfDeployments,
      list: (lookups, player, _frame, unit) =>
        unit === undefined ? listDeployments(lookups, player) : [],
      check: checkDeployment,
      effect: placeUnit,
    },
  },
  resolve: leaveFrame,
};
