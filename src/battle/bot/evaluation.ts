import { standing, total } from '../../bots/scoring.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import { occupantsOf } from '../../core/pieces.js';
import { abilitiesOf, boardUnder, strengthAt, type Board } from '../board.js';
import type { BattleHooks } from '../house/hooks.js';
import type { BattleState, Unit } from '../model/state.js';
import { firingPositions, marchTo } from './appraisal.js';
import { planKills, type Kill } from './kills.js';

/* All worths are in the points that units cost. */

const HEADQUARTERS = 150;
/** The share of an elimination's worth that each move still to be made takes off. */
const DOUBT = 0.1;
/** The share of the enemy's reply that counts, since it can be answered in turn. */
const REPLY = 0.8;

const isHeadquarters = ({ type }: Unit): boolean => type === 'headquarters';
const troopsIn = (units: readonly Unit[]) => units.filter((unit) => !isHeadquarters(unit));

function worthOf({ rules }: Board, unit: Unit): number {
  return isHeadquarters(unit) ? HEADQUARTERS : 4 + abilitiesOf(rules.card, unit.type).cost;
}

/** What the side to move can still eliminate in this turn. */
function killsInHand(state: BattleState, board: Board): Kill[] {
  const { units, toMove, turn, stack } = state;
  const occupants = occupantsOf(units, board.cells.length);
  const phase = stack[0]?.kind;
  if (phase === 'advance') return [];
  const mayMove = (unit: Unit) => phase === 'movement' && unit.movedOn !== turn;
  return planKills(board, {
    attackers: troopsIn(units).filter((unit) => unit.player === toMove && unit.spentOn !== turn),
    targets: units.filter(({ player, defendedOn }) => player !== toMove && defendedOn !== turn),
    cellsOf: (unit) => (mayMove(unit) ? firingPositions({ board, occupants }, unit) : [unit.at]),
    worthOf: (target) => worthOf(board, target),
  });
}

/** What the waiting side could eliminate in its next turn, once those eliminations are made. */
function repliesTo(state: BattleState, board: Board, kills: readonly Kill[]): Kill[] {
  if (kills.some(({ target }) => isHeadquarters(target))) return [];
  const parts = kills.flatMap(({ plan }) => plan);
  const units = state.units
    .filter((unit) => !kills.some(({ target }) => target === unit))
    .map((unit) => {
      const part = parts.find((other) => other.unit === unit);
      return part ? { ...unit, at: part.cell } : unit;
    });
  const occupants = occupantsOf(units, board.cells.length);
  return planKills(board, {
    attackers: troopsIn(units).filter(({ player }) => player !== state.toMove),
    targets: units.filter(({ player }) => player === state.toMove),
    cellsOf: (unit) => firingPositions({ board, occupants }, unit),
    worthOf: (target) => worthOf(board, target),
  });
}

/** The danger to a headquarters from its three nearest enemies. It is worse where they outrun its guards. */
function perilOf(
  board: Board,
  home: Unit,
  army: readonly Unit[],
  enemies: readonly Unit[],
): number {
  const paceOf = ({ type }: Unit) => Math.max(1, abilitiesOf(board.rules.card, type).move);
  const turnsAway = (units: readonly Unit[]) =>
    troopsIn(units)
      .map((unit) => marchTo(board, unit, home.at)(unit.at) / paceOf(unit))
      .sort((a, b) => a - b);
  const guards = turnsAway(army);
  return total(turnsAway(enemies).slice(0, 3).entries(), ([rank, turns]) => {
    const start = Math.max(0, Math.min(6, (guards[rank] ?? 9) - turns + 2));
    return 0.3 * Math.max(0, 6 - turns) * (1 + start);
  });
}

/** What an army is worth where it stands: its units, their cover, and their way to each headquarters. */
function holdingsOf(board: Board, army: readonly Unit[], enemies: readonly Unit[]): number {
  const [home, objective] = [army.find(isHeadquarters), enemies.find(isHeadquarters)];
  const troops = total(army, (unit) => {
    if (unit === home) return 0;
    const march = objective ? marchTo(board, unit, objective.at)(unit.at) : 0;
    return worthOf(board, unit) + 0.15 * (strengthAt(board, unit.type, unit.at) - march);
  });
  return troops - (home ? perilOf(board, home, army, enemies) : 0);
}

/** How well a player stands, by both armies, what the side to move can eliminate, and the reply. */
export function evaluateBattle(state: BattleState, player: string, ruleset: object): number {
  const { toMove, units } = state;
  const board = boardUnder(state, houseHooksIn<BattleHooks>(ruleset, state));
  const movers = units.filter((unit) => unit.player === toMove);
  const waiting = units.filter((unit) => unit.player !== toMove);
  const kills = killsInHand(state, board);
  const gain = total(kills, ({ target, plan }) => {
    const toMake = plan.filter(({ unit, cell }) => cell !== unit.at).length;
    return worthOf(board, target) * (0.99 - DOUBT * toMake);
  });
  const loss = total(repliesTo(state, board, kills), ({ target }) => worthOf(board, target));
  const lead =
    holdingsOf(board, movers, waiting) - holdingsOf(board, waiting, movers) + gain - REPLY * loss;
  return standing(player === toMove ? lead : -lead, 60);
}
