import { cachedByIdentity, memoized } from '../../core/cache.js';
import { enemiesBeside } from '../combat/engagement.js';
import { defenceMultiplier } from '../combat/strength.js';
import { houseStrength, mayAttack } from '../house.js';
import type { Board } from '../map/board.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf } from '../units.js';
import type { Band } from './bands.js';
import { ledgerOf, type Prospects } from './ledger.js';
import { divided, worthOfEngagement } from './engagements.js';
import { piecesOf, type Outlook, type Piece } from './outlook.js';
import { stakeAt } from './stakes.js';
import { strengthAgainst } from './strengths.js';

/** A cell beside the enemy that a piece can get to, or stay in. */
export interface Approach {
  readonly piece: Piece;
  readonly cell: number;
  /** What it costs to send it there. */
  readonly cost: number;
}

/** An approach to one target. */
export interface Part {
  readonly approach: Approach;
  /** A bit for each of the target's neighbouring cells that its zone of control would cover. */
  readonly cuts: number;
  /** What it would add to the odds. */
  readonly strength: number;
  /** §9.1 The other hexes that it would touch, and that nobody attacks yet. Each is owed a battle. */
  readonly owes: readonly number[];
}

/** A hex of the enemy's, with the attackers that are held next to it and those that might come. */
export interface Front {
  readonly target: number;
  readonly defenders: Band;
  /** The defenders' side of the odds. */
  readonly defence: number;
  readonly prospects: Prospects;
  /** A bit for each neighbouring cell by which they could retreat. One that never retreats has all. */
  readonly ways: number;
  readonly held: readonly Part[];
  readonly open: readonly Part[];
  /** What an attack of its own would spare the units that must otherwise take it on with another hex. */
  readonly relief: number;
}

/** Who attacks a hex, and who could. */
interface Muster {
  readonly held: readonly Approach[];
  readonly open: Approach[];
  readonly relief: number;
}

/** A bit for each of up to six cells that passes a test. */
export function bitsOf(cells: readonly number[], test: (cell: number) => boolean): number {
  return cells.reduce((bits, cell, index) => (test(cell) ? bits | (1 << index) : bits), 0);
}

/** For each neighbour of a cell, a bit for each of its neighbours that a zone of control from there would cover. */
export const cutsAround = cachedByIdentity((board: Board) =>
  memoized((cell: number) => {
    const around = board.neighbours(cell);
    return around.map((from) => bitsOf(around, (way) => board.distance(from, way) <= 1));
  }),
);

/** §9.4 The cells by which a unit could go two hexes, past the attackers that will stay where they are. */
function waysOut({ lookups, player }: Outlook, unit: Unit, cordon: readonly boolean[]): number {
  if (unit.fortified) return -1;
  const { board } = lookups;
  const admitted = board.admits[unit.type];
  const hasRoom = (cell: number) =>
    !lookups.holdsEnemyOf(player, cell) ||
    lookups.unitsAt(cell).length < lookups.rules.stackingLimit;
  const start = lookups.cell(unit.at);
  const isOpen = (cell: number) =>
    cell !== start && admitted[cell] === true && !cordon[cell] && hasRoom(cell);
  return bitsOf(
    board.neighbours(start),
    (cell) => isOpen(cell) && board.neighbours(cell).some(isOpen),
  );
}

function frontOf(
  outlook: Outlook,
  target: number,
  { held, open, relief }: Muster,
  cordon: readonly boolean[],
  unfought: (cell: number) => readonly number[],
): Front | undefined {
  const { lookups, player } = outlook;
  const { board, house } = lookups;
  const stack = lookups.unitsAt(target);
  // §18.1 An empty position turns back into a unit when it is attacked.
  const garrison = garrisonOf(lookups, target);
  const defenders = garrison.length > 0 ? garrison : stack.map((u) => ({ ...u, fortified: false }));
  const [first] = defenders;
  if (!first) return undefined;

  const around = board.neighbours(target);
  const cuts = cutsAround(board)(target);
  const owes = around.map((cell) => unfought(cell).filter((other) => other !== target));
  const hasHouseAttacks = house.mayAttack.length + house.strength.length > 0;
  const partsOf = (approaches: readonly Approach[]) => {
    const parts: Part[] = [];
    for (const approach of approaches) {
      const { piece, cell } = approach;
      const unit = hasHouseAttacks ? { ...piece.unit, at: board.label(cell) } : piece.unit;
      if (!mayAttack(lookups, unit, target, 'attack')) continue;
      const strength = houseStrength(lookups, unit, 'attack', defenders, piece.cf);
      const side = around.indexOf(cell);
      parts.push({ approach, strength, cuts: cuts[side] ?? 0, owes: owes[side] ?? [] });
    }
    return parts;
  };

  const attackers = hasHouseAttacks ? [...held, ...open].map(({ piece }) => piece.unit) : [];
  const cover = garrison.length > 0 ? defenceMultiplier : undefined;
  const defence = strengthAgainst(lookups, 'defence', defenders, [...new Set(attackers)], cover);
  const ledger = ledgerOf(outlook);
  const band = ledger.nobody.withAll(piecesOf(lookups, defenders));
  return {
    target,
    defenders: band,
    defence,
    prospects: ledger.against(band, defence, stakeAt(outlook, opponentOf(player), target)),
    ways: waysOut(outlook, first, cordon),
    held: partsOf(held),
    open: partsOf(open),
    relief,
  };
}

/** The hexes that some units are bound to attack. One that shares its attackers with another has none of its own. */
function mustersOf(outlook: Outlook, settled: readonly Piece[]): Map<number, Muster> {
  const musters = new Map<number, Muster>();
  for (const battle of divided(outlook, settled)) {
    const { attackers, targets } = battle;
    for (const target of targets) {
      const others = targets.filter((other) => other !== target);
      if (others.length === 0) {
        const held = attackers.map((piece) => ({ piece, cell: piece.cell, cost: 0 }));
        musters.set(target, { held, open: [], relief: 0 });
      } else {
        const rest = worthOfEngagement(outlook, { attackers, targets: others });
        musters.set(target, {
          held: [],
          open: [],
          relief: rest - worthOfEngagement(outlook, battle),
        });
      }
    }
  }
  return musters;
}

/**
 * The enemy's hexes that some approaches lead to, or that `settled` units touch. An approach counts only
 * if it would owe no more than one other battle.
 */
export function frontsOf(
  outlook: Outlook,
  settled: readonly Piece[],
  approaches: readonly Approach[],
): Front[] {
  const { lookups } = outlook;
  const musters = mustersOf(outlook, settled);
  const engaged = new Set(musters.keys());
  const unfought = memoized((cell: number) =>
    enemiesBeside(lookups, cell).filter((other) => !engaged.has(other)),
  );
  const targetsFrom = memoized((cell: number) =>
    enemiesBeside(lookups, cell).filter(
      (target) => unfought(cell).length - Number(!engaged.has(target)) <= 1,
    ),
  );
  for (const approach of approaches) {
    for (const target of targetsFrom(approach.cell)) {
      const open = musters.get(target)?.open;
      if (!open?.push(approach)) musters.set(target, { held: [], open: [approach], relief: 0 });
    }
  }
  const cordon = lookups.zoneOf(settled.map(({ unit }) => unit));
  return [...musters].flatMap(
    ([target, muster]) => frontOf(outlook, target, muster, cordon, unfought) ?? [],
  );
}

/** §8.1.2 Whether an approach is still open, once some others have been made. */
export function isOpen({ lookups }: Outlook, { piece, cell }: Approach, made: readonly Approach[]) {
  let arrivals = 0;
  for (const other of made) {
    if (other.piece === piece) return false;
    if (other.cell === cell && other.piece.cell !== cell) arrivals++;
  }
  if (arrivals === 0 || piece.cell === cell) return true;
  return arrivals + garrisonOf(lookups, cell).length < lookups.rules.stackingLimit;
}
