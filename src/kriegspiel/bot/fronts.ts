import { enemiesBeside } from '../combat/engagement.js';
import { defenceMultiplier } from '../combat/strength.js';
import { houseStrength, mayAttack } from '../house.js';
import { opponentOf } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf } from '../units.js';
import { ledgerOf, type Prospects } from './battle-worth.js';
import { divided } from './engagements.js';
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
}

/** A hex of the enemy's, with the attackers that are held next to it and those that might come. */
export interface Front {
  readonly target: number;
  /** The defenders' own factors. */
  readonly cf: number;
  readonly prospects: Prospects;
  /** A bit for each neighbouring cell by which they could retreat. One that never retreats has all. */
  readonly ways: number;
  readonly held: readonly Part[];
  readonly open: readonly Part[];
}

/** A bit for each of up to six cells that passes a test. */
export function bitsOf(cells: readonly number[], test: (cell: number) => boolean): number {
  return cells.reduce((bits, cell, index) => (test(cell) ? bits | (1 << index) : bits), 0);
}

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
  { held, open }: { held: readonly Approach[]; open: readonly Approach[] },
  cordon: readonly boolean[],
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
  const cuts = around.map((cell) => bitsOf(around, (other) => board.distance(cell, other) <= 1));
  const hasHouseAttacks = house.mayAttack.length + house.strength.length > 0;
  const partsOf = (approaches: readonly Approach[]) => {
    const parts: Part[] = [];
    for (const approach of approaches) {
      const { piece, cell } = approach;
      const unit = hasHouseAttacks ? { ...piece.unit, at: board.label(cell) } : piece.unit;
      if (!mayAttack(lookups, unit, target, 'attack')) continue;
      const strength = houseStrength(lookups, unit, 'attack', defenders, piece.cf);
      parts.push({ approach, cuts: cuts[around.indexOf(cell)] ?? 0, strength });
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
    cf: band.cf,
    prospects: ledger.against(band, defence, stakeAt(outlook, opponentOf(player), target)),
    ways: waysOut(outlook, first, cordon),
    held: partsOf(held),
    open: partsOf(open),
  };
}

/**
 * The enemy's hexes that some approaches lead to, or that `settled` units touch. An approach counts only
 * if it touches no more than `breadth` enemies that are not under attack yet, since each is owed a battle.
 */
export function frontsOf(
  outlook: Outlook,
  settled: readonly Piece[],
  approaches: readonly Approach[],
  breadth = 1,
): Front[] {
  const { lookups } = outlook;
  const byTarget = new Map<number, { held: Approach[]; open: Approach[] }>();
  for (const { attackers, targets } of divided(outlook, settled)) {
    const held = attackers.map((piece) => ({ piece, cell: piece.cell, cost: 0 }));
    for (const target of targets) byTarget.set(target, { held, open: [] });
  }
  const engaged = new Set(byTarget.keys());
  const targetsByCell = new Map<number, number[]>();
  for (const approach of approaches) {
    let targets = targetsByCell.get(approach.cell);
    if (!targets) {
      const beside = enemiesBeside(lookups, approach.cell);
      const fresh = beside.filter((cell) => !engaged.has(cell));
      targets = fresh.length === 0 ? beside : fresh.length <= breadth ? fresh : [];
      targetsByCell.set(approach.cell, targets);
    }
    for (const target of targets) {
      const open = byTarget.get(target)?.open;
      if (!open?.push(approach)) byTarget.set(target, { held: [], open: [approach] });
    }
  }
  const cordon = lookups.zoneOf(settled.map(({ unit }) => unit));
  return [...byTarget].flatMap(([target, parts]) => frontOf(outlook, target, parts, cordon) ?? []);
}
