import { entriesOf } from '../../../core/json.js';
import { opponentOf, PLAYERS, WEAPONS, type Player } from '../../model/names.js';
import type { Pool } from '../../model/pieces.js';
import { isNuclearPower } from '../../optional/nuclear/nuclear-weapons.js';
import { holds } from '../../optional/peace/deals.js';
import { SUPPLY_RULES } from '../../optional/supply/lines.js';
import { poolOf } from '../../units.js';
import type { Piece, Position } from '../options.js';
import { counterFor } from '../position.js';
import { without, type Idle, type Scope } from './scope.js';

/* The members of a position that play would never read. Each path starts inside the position. */

/** The rules of which a unit in each pool needs one, to leave it or to count there. */
const RULES_OF_POOL: Readonly<Partial<Record<Pool, string[]>>> = {
  rebuilt: ['replacement-factors', 'replacement-units'],
  prisoner: ['prisoners-of-war', 'specific-objectives'],
  freed: ['prisoners-of-war'],
  returning: ['prisoners-of-war'],
  escaping: ['prisoners-of-war'],
};

/** §13.1 A piece may repeat the factors that its chit has anyway. */
function* ofArtillery(scope: Scope, piece: Piece, index: number): Iterable<Idle> {
  const { closeCf, range, ...plain } = piece;
  if (scope.has('field-artillery') || (closeCf ?? range) === undefined) return;
  const usual = counterFor(scope.tables.orderOfBattle, { cf: 1, mf: 1, ...plain }, index);
  if (closeCf && closeCf !== usual.closeCf) yield ['/closeCf', without('field-artillery')];
  if (range && range !== usual.range) yield ['/range', without('field-artillery')];
}

function* ofPiece(scope: Scope, piece: Piece, index: number): Iterable<Idle> {
  const { at, pool = 'reserve', reduced, turnsCutOff } = piece;
  const needs = RULES_OF_POOL[pool];
  if (needs && !scope.has(...needs)) yield ['/pool', without(...needs)];
  if (reduced && (pool === 'eliminated' || pool === 'rebuilt')) {
    yield ['/reduced', 'on a replacement, which comes back at full strength'];
  }
  if (turnsCutOff && !at) yield ['/turnsCutOff', 'on a unit that is off the map'];
  if (turnsCutOff && !scope.has(...SUPPLY_RULES)) yield ['/turnsCutOff', without(...SUPPLY_RULES)];
  if (piece.outOfCommand && !scope.has('command-and-control')) {
    yield ['/outOfCommand', without('command-and-control')];
  }
  yield* ofArtillery(scope, piece, index);
}

/** A stock that is dealt out afresh before it can be spent may be given only as it is dealt out. */
function* ofStocks(scope: Scope, position: Position, player: Player): Iterable<Idle> {
  const { lookups } = scope;
  const { toMove, phase } = lookups.state;
  const stocks = position.stocks?.[player] ?? {};
  if (stocks.reinforcements && !scope.mayHaveReserve(player)) {
    yield ['/reinforcements', `while ${player} has no unit in reserve`];
  }
  const isRebuilding = player === toMove && phase === 'preparation';
  const due = isRebuilding ? Math.min(1, poolOf(lookups, player, 'eliminated').length) : 0;
  if ((stocks.replacementUnits ?? 0) > due) {
    yield ['/replacementUnits', 'on a stock that each preparation phase sets afresh'];
  }
  if (stocks.airMarkers && (player !== toMove || phase !== 'combat')) {
    yield ['/airMarkers', `outside ${player}'s combat phase, which sets that stock afresh`];
  }
  if (isNuclearPower(lookups, player) || scope.has('peace-negotiations')) return;
  for (const weapon of WEAPONS.filter((each) => stocks[each])) {
    yield [`/${weapon}`, `while ${player} is not among the nuclear "powers"`];
  }
}

/** §5 */
function* ofControl({ lookups }: Scope, { control = {} }: Position): Iterable<Idle> {
  const cellsOf = (player: Player) => (control[player] ?? []).map((hex) => lookups.cell(hex));
  for (const player of PLAYERS) {
    const enemy = opponentOf(player);
    const claimed = new Set(cellsOf(enemy));
    for (const [index, cell] of cellsOf(player).entries()) {
      const [path, hex] = [`/control/${player}/${index}`, lookups.board.label(cell)];
      if (lookups.holdsEnemyOf(player, cell)) yield [path, `while ${enemy} has a unit in ${hex}`];
      if (claimed.has(cell)) yield [path, `while ${enemy} is given ${hex} too`];
    }
  }
}

function* under(base: string, parts: Iterable<Idle>): Iterable<Idle> {
  for (const [path, cause] of parts) yield [base + path, cause];
}

function* ofPosition(scope: Scope, position: Position): Iterable<Idle> {
  const { lookups } = scope;
  for (const [index, piece] of position.units.entries()) {
    yield* under(`/units/${index}`, ofPiece(scope, piece, index));
  }
  for (const player of PLAYERS) {
    yield* under(`/stocks/${player}`, ofStocks(scope, position, player));
    // Turn 1 is what a faction that has built nothing has.
    const hasBuilt = entriesOf(position.builtOn?.[player] ?? {}).some(([, turn]) => turn > 1);
    if (hasBuilt && !isNuclearPower(lookups, player)) {
      yield [`/builtOn/${player}`, `while ${player} is no power under "nuclear-weapons"`];
    }
  }
  yield* ofControl(scope, position);
  for (const [index, { terms }] of (position.deals ?? []).entries()) {
    if (terms.some((term) => holds(lookups, term, lookups.state.turn))) continue;
    yield [`/deals/${index}`, 'while none of its terms is still in force'];
  }
}

export function idlePosition(scope: Scope): Iterable<Idle> {
  const { position } = scope.options;
  return position ? under('/position', ofPosition(scope, position)) : [];
}
