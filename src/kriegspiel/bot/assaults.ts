import type { Lookups } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import { marchingPaces, routeTo } from '../movement/reach.js';
import { poolOf, totalCf } from '../units.js';
import { worthOf } from './battle-worth.js';
import type { Front, Part } from './fronts.js';

/** The attackers for one target. */
export interface Assault {
  readonly parts: readonly Part[];
  /** In combat factors. */
  readonly worth: number;
}

/** The share of a battle's worth that each move still to be made takes off, so that making it gains. */
const DOUBT = 0.1;
/** What it costs to touch an enemy that nobody is left to attack, which spoils another battle's odds. */
const LOOSE_END = 2;

const clashes = (a: Part, b: Part): boolean => a.piece === b.piece || a.cell === b.cell;

/** §3 How many factors a faction can lose before it is defeated, with a little for what is yet to come. */
function staminaOf(lookups: Lookups, player: Player): number {
  const spare = totalCf(lookups.unitsOf(player)) - lookups.rules.figures.defeatBelow[player];
  return 4 + Math.max(0, spare) + totalCf(poolOf(lookups, player, 'reserve')) / 10;
}

/** What a battle must gain to be worth fighting. Even trades favour the side with more to spare. */
function tollOf(lookups: Lookups, { target }: Front): number {
  const lead = lookups.once('lead', () => {
    const { toMove } = lookups.state;
    const [own, theirs] = [staminaOf(lookups, toMove), staminaOf(lookups, opponentOf(toMove))];
    return (own - theirs) / (own + theirs);
  });
  return 0.2 - 0.8 * lead * target.cf;
}

/** A house rule can give any strength, and battles are remembered by whole factors below 4,096. */
const whole = (strength: number): number => Math.min(4095, Math.round(strength));

function worthWith(lookups: Lookups, front: Front, parts: readonly Part[], toll: number): number {
  if (parts.length === 0) return 0;
  let [attack, weakest, ways, toCome] = [0, Infinity, front.ways, 0];
  for (const { piece, cell, cuts, strength } of parts) {
    attack += strength;
    weakest = Math.max(1, Math.min(weakest, piece.cf));
    ways &= ~cuts;
    if (cell !== piece.cell) toCome++;
  }
  const { target, defence } = front;
  const cutAt = ways === 0 ? 1 : front.cutAt;
  const clash = {
    attack: whole(attack),
    weakest,
    defender: Math.max(1, target.cf),
    defence: whole(defence),
    cutAt,
  };
  const worth = worthOf(lookups.rules.combat, clash) - toll;
  return worth - toCome * (DOUBT * Math.max(0, worth) + 0.01);
}

/** Of many attackers that are alike for one cell, one or two stand for all. */
function sampleOf(open: readonly Part[]): Part[] {
  const sample: Part[] = [];
  for (const part of open) {
    const alike = sample.filter(
      ({ cell, piece }) => cell === part.cell && piece.cf === part.piece.cf,
    );
    if (alike.length < (sample.length < 6 ? 2 : 1)) sample.push(part);
  }
  return sample;
}

/** Tries those that are held to a front with each group of up to three more. */
function bestAssault(lookups: Lookups, front: Front, isFree: (part: Part) => boolean): Assault {
  const toll = tollOf(lookups, front);
  const open = sampleOf(front.open.filter(isFree));
  const parts = front.held.filter(isFree);
  let best: Assault = { parts: [], worth: -Infinity };
  function extend(from: number, room: number): void {
    const worth = worthWith(lookups, front, parts, toll);
    if (worth > best.worth) best = { parts: [...parts], worth };
    for (let index = from, part; room > 0 && (part = open[index]); index++) {
      const next = part;
      if (parts.some((other) => clashes(next, other))) continue;
      parts.push(next);
      extend(index + 1, room - 1);
      parts.pop();
    }
  }
  extend(0, 3);
  return best;
}

/** Gives out the attackers: first to the fronts that some are held to, and then to the richest. */
export function planAssaults(lookups: Lookups, fronts: readonly Front[]): Assault[] {
  const taken: Part[] = [];
  const blocked = new Set<Part>();
  const isFree = (part: Part) => !blocked.has(part) && !taken.some((other) => clashes(part, other));
  // A search for the way is slow, so it is made only for the parts that a plan wants.
  const isBlocked = ({ piece: { unit, cell: start }, cell }: Part) =>
    cell !== start && !routeTo(lookups, unit, marchingPaces(lookups, unit), cell);

  const drafts = fronts
    .map((front) => ({ front, draft: bestAssault(lookups, front, isFree) }))
    .sort(
      (a, b) =>
        Math.sign(b.front.held.length) - Math.sign(a.front.held.length) ||
        b.draft.worth - a.draft.worth,
    );
  return drafts.map(({ front, draft }) => {
    let assault = draft.parts.every(isFree) ? draft : bestAssault(lookups, front, isFree);
    for (let part; (part = assault.parts.find(isBlocked));) {
      blocked.add(part);
      assault = bestAssault(lookups, front, isFree);
    }
    taken.push(...assault.parts);
    const isLoose = assault.parts.length === 0 && front.held.length > 0;
    return isLoose ? { parts: [], worth: -LOOSE_END } : assault;
  });
}
