import { least, ofType, standing, total } from '../../bots/scoring.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import { MF } from '../map/board.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Lookups } from '../model/game.js';
import type { KriegspielHooks } from '../model/house-hooks.js';
import { opponentOf, type Player } from '../model/names.js';
import type { KriegspielState } from '../model/state.js';
import { isFreeToMarch, movementFactor } from '../movement/reach.js';
import { lookupsOf } from '../optional/catalogue.js';
import { closeCf, poolOf } from '../units.js';
import { planAssaults, type Assault } from './assaults.js';
import { UNIT } from './battle-worth.js';
import { costTo, frontOf, type Piece } from './fronts.js';

/* All worths are in combat factors. */

/** For each hex that a unit is from the fighting, at the start. It grows, so that games end. */
const STRAGGLING = 0.15;
/** For having a unit in every enemy city. */
const CONQUEST = 20;
const FAR = 30;

const lookupsIn = (ruleset: object | undefined, state: KriegspielState): Lookups =>
  lookupsOf(state, ruleset && houseHooksIn<KriegspielHooks>(ruleset, state));

function piecesOf(lookups: Lookups, player: Player): Piece[] {
  const { toMove, stack } = lookups.state;
  const isMoving = player === toMove && stack.at(-1)?.kind === 'movement';
  return lookups.unitsOf(player).map((unit) => ({
    unit,
    cell: lookups.cell(unit.at),
    cf: closeCf(lookups.rules, unit),
    budget: isMoving && isFreeToMarch(unit) ? MF * movementFactor(lookups, unit) : 0,
  }));
}

/** The battles that the faction to move has yet to fight in this half of the turn. */
function assaultsOf(
  lookups: Lookups,
  movers: readonly Piece[],
  waiting: readonly Piece[],
): Assault[] {
  const { stack, battle } = lookups.state;
  const kind = stack.at(-1)?.kind;
  const fighting = kind === 'tactics' && battle ? [...battle.attackers, ...battle.defenders] : [];
  const isDue = ({ unit }: Piece) =>
    kind === 'movement' || unit.engaged || fighting.includes(unit.id);
  const cordon = lookups.zoneOf(movers.flatMap(({ unit, budget }) => (budget === 0 ? unit : [])));
  const attackers = movers.filter(isDue);
  const fronts = waiting
    .filter(isDue)
    .flatMap((target) => frontOf(lookups, target, attackers, cordon) ?? []);
  return planAssaults(lookups, fronts);
}

/** §7.1 The share of its reserve that a faction can count on, which comes in by the capital. */
function safetyOf({ board }: Lookups, player: Player, army: Piece[], enemies: Piece[]): number {
  const marchOf = (pieces: readonly Piece[]) =>
    least(
      board.capitals[player].cells,
      (goal) => least(pieces, ({ unit, cell }) => costTo(board, unit.type, goal)(cell) / MF, FAR),
      FAR,
    );
  const [guard, raider] = [marchOf(army), marchOf(enemies)];
  if (raider === 0) return 0.1 + 0.2 / (1 + guard / 5);
  return 0.3 + 0.7 * standing((4 / 3) * raider - guard - 1, 5);
}

function holdingsOf(lookups: Lookups, player: Player, army: Piece[], enemies: Piece[]): number {
  const { board, state } = lookups;
  const gapTo = (cell: number, pieces: readonly Piece[]) =>
    least(pieces, (piece) => board.distance(cell, piece.cell), FAR);
  const straggling = STRAGGLING * (1 + state.turn / 5);
  const troops = total(
    army,
    ({ cf, cell }) => cf + UNIT - straggling * Math.max(3, gapTo(cell, enemies)),
  );
  const reserve = total(poolOf(lookups, player, 'reserve'), ({ cf }) => cf + UNIT / 3);
  const obstacles = total(board.cities, ({ nation, cells }) => {
    if (nation === player) return 0;
    const isGuarded = cells.every((cell) => lookups.holdsEnemyOf(player, cell));
    return gapTo(cells[0] ?? 0, army) / 3 + (isGuarded ? 3 : 0);
  });
  return troops + reserve * safetyOf(lookups, player, army, enemies) + CONQUEST / (1 + obstacles);
}

/** How well a player stands, by both armies, their reserves and cities, and the battles in prospect. */
export function evaluateKriegspiel(
  state: KriegspielState,
  player: string,
  ruleset?: object,
): number {
  const lookups = lookupsIn(ruleset, state);
  const [mover, other] = [state.toMove, opponentOf(state.toMove)];
  const [movers, waiting] = [piecesOf(lookups, mover), piecesOf(lookups, other)];
  const lead =
    holdingsOf(lookups, mover, movers, waiting) -
    holdingsOf(lookups, other, waiting, movers) +
    total(assaultsOf(lookups, movers, waiting), ({ worth }) => worth);
  return standing(player === mover ? lead : -lead, 40);
}

/** The moves that the battles in prospect need. */
export function plannedMoves(
  state: KriegspielState,
  actions: readonly KriegspielAction[],
  ruleset?: object,
): KriegspielAction[] {
  const lookups = lookupsIn(ruleset, state);
  const { toMove } = state;
  const parts = assaultsOf(
    lookups,
    piecesOf(lookups, toMove),
    piecesOf(lookups, opponentOf(toMove)),
  ).flatMap((assault) => assault.parts);
  return ofType(actions, 'move').filter(({ unit, to }) =>
    parts.some(({ piece, cell }) => unit === piece.unit.id && to === lookups.board.label(cell)),
  );
}
