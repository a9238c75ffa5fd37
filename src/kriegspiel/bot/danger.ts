import { costsFrom, remembered, type Costs } from '../../bots/marches.js';
import { isAtPeace } from '../combat/engagement.js';
import { MF, type Board } from '../map/board.js';
import { opponentOf, type UnitType } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { movementFactor } from '../movement/reach.js';
import { garrisonOf } from '../units.js';
import { ledgerOf, UNCUT, type Prospects } from './ledger.js';
import { isReadyToDrop } from './paratroopers.js';
import { bitsOf, cutsAround } from './fronts.js';
import { piecesOf, type Outlook, type Piece } from './outlook.js';

/* A quick guess at what the enemy could do in its next turn, by where each unit could march unhindered. */

interface Raider {
  readonly piece: Piece;
  /** What it may spend on moving, in sixths. */
  readonly budget: number;
  /** The most hexes that that can come to. */
  readonly range: number;
  readonly costs: Costs;
}

/** The most attackers that are reckoned with. */
const MOST_RAIDERS = 4;

/** So many factors within reach make a cell half as hot as it can be. */
const HOT = 24;

const marchFrom = remembered((board: Board, type: UnitType, start) => {
  const cost = (from: number, to: number) =>
    board.admits[type][to] ? board.stepCost(from, to) : Infinity;
  return costsFrom(board, [start], cost, () => Infinity);
});

/** The enemy's units that can move, the strongest first. */
function raidersOf({ lookups, enemies, player }: Outlook): Raider[] {
  return lookups.once(`raiders ${player}`, () =>
    (isAtPeace(lookups) ? [] : enemies)
      .filter(({ unit }) => !unit.fortified)
      .map((piece) => {
        const budget = MF * movementFactor(lookups, piece.unit);
        if (isReadyToDrop(lookups, piece.unit)) {
          return { piece, budget, range: Infinity, costs: () => 0 };
        }
        // On a large map most are never asked, and their ways are not looked for.
        let known: Costs | undefined;
        const costs: Costs = (cell) =>
          (known ??= marchFrom(lookups.board, piece.unit.type, piece.cell))(cell);
        return { piece, budget, range: budget / lookups.board.cheapestStep, costs };
      })
      .sort((a, b) => b.piece.cf - a.piece.cf),
  );
}

function canStrike(board: Board, raider: Raider, from: number, target: number): boolean {
  const { piece, budget, costs } = raider;
  if (!board.admits[piece.unit.type][from]) return false;
  const beyond = board.distance(piece.cell, from) - board.distance(piece.cell, target);
  // To get behind the target, it must go round its zone of control.
  return costs(from) + (beyond > 0 ? 2 * MF : 0) <= budget;
}

/** How hard the enemy could come at a cell, from 0 to 1, by the factors within reach of it. */
export function heatAt(outlook: Outlook, cell: number): number {
  const { board } = outlook.lookups;
  let factors = 0;
  for (const { piece, budget } of raidersOf(outlook)) {
    if (MF * (board.distance(piece.cell, cell) - 1) <= budget) factors += piece.cf;
  }
  return factors / (factors + HOT);
}

/** A cell from which some raiders could attack. */
interface Post {
  readonly able: readonly Raider[];
  /** A bit for each way out that it would close. */
  readonly cuts: number;
}

/** The best that the enemy could do from some posts, with its strongest units, or its weakest as the last. */
function worstFrom(
  outlook: Outlook,
  able: readonly Raider[],
  posts: readonly Post[],
  ways: number,
  prospects: Prospects,
) {
  const weakest = able.at(-1);
  const room = Math.min(MOST_RAIDERS, posts.length * outlook.lookups.rules.stackingLimit);
  const isRingOfOne = posts.some(({ cuts }) => (ways & ~cuts) === 0);
  const isRing = posts.reduce((open, { cuts }) => open & ~cuts, ways) === 0;
  let [band, worst] = [ledgerOf(outlook).nobody, 0];
  for (const raider of able.slice(0, room)) {
    const cutAt = (band.cf > 0 ? isRing : isRingOfOne) ? 1 : UNCUT;
    const lighter = band.with((weakest ?? raider).piece);
    band = band.with(raider.piece);
    worst = Math.max(
      worst,
      prospects(band, band.cf, cutAt).worth,
      prospects(lighter, lighter.cf, cutAt).worth,
    );
  }
  return worst;
}

/** What the enemy could gain by its best attack on a piece, if that stood in a cell. */
export function dangerAt(outlook: Outlook, piece: Piece, cell: number): number {
  const { lookups, player } = outlook;
  const { board, rules } = lookups;
  const near = raidersOf(outlook).filter(
    (raider) => board.distance(raider.piece.cell, cell) - 1 <= raider.range,
  );
  // Paratroopers are reckoned with only where they can join others.
  if (near.every(({ range }) => range === Infinity)) return 0;

  const { stacks } = lookups;
  const isFriend = (other: number) => {
    const stack = stacks[other];
    if (stack?.[0]?.player !== player || other === cell) return false;
    return stack.length > 1 || stack[0] !== piece.unit;
  };
  const [around, cuts] = [board.neighbours(cell), cutsAround(board)(cell)];
  const posts: Post[] = [];
  around.forEach((from, side) => {
    // From a cell that touches a second unit, the enemy would owe a second battle.
    if (isFriend(from) || board.neighbours(from).some(isFriend)) return;
    const able = near.filter((raider) => canStrike(board, raider, from, cell));
    if (able.length > 0) posts.push({ able, cuts: cuts[side] ?? 0 });
  });
  if (posts.length === 0) return 0;

  const admitted = board.admits[piece.unit.type];
  const ways = bitsOf(around, (way) => admitted[way] === true && !isFriend(way));
  const ledger = ledgerOf(outlook);
  const mates = garrisonOf(lookups, cell).filter((unit) => unit !== piece.unit);
  const defenders = ledger.nobody.with(piece).withAll(piecesOf(lookups, mates));
  const cover = rules.terrainEffects?.defence[board.surface[cell] ?? 'clear'] ?? 1;
  const able = near.filter((raider) => posts.some((post) => post.able.includes(raider)));
  return worstFrom(outlook, able, posts, ways, ledger.against(defenders, cover * defenders.cf, 0));
}

/** §19 The share of a unit that it risks by each friend that one strike could take with it. */
const BUNCHING = 0.25;

/** §19 What it costs a unit to stand with others, under a rocket, or next to them, under an ICBM. */
export function falloutAt(
  { lookups, player }: Outlook,
  { unit, cf }: Pick<Piece, 'cf'> & { unit?: Unit },
  cell: number,
): number {
  const { icbm, rocket } = lookups.state.factions[opponentOf(player)].stocks;
  if (icbm + rocket === 0) return 0;
  const struck = icbm > 0 ? [cell, ...lookups.board.neighbours(cell)] : [cell];
  const friends = struck
    .flatMap((other) => lookups.unitsAt(other))
    .filter((other) => other.player === player && other !== unit);
  return BUNCHING * cf * friends.length;
}
