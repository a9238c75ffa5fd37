import { least } from '../../bots/scoring.js';
import { isAtPeace } from '../combat/engagement.js';
import type { Action, Lookups } from '../model/game.js';
import { isInForce } from '../optional/hooks.js';
import { limitedParatroopers } from '../optional/paratroopers.js';
import { logisticUnits, sustainers } from '../optional/supply/logistic-units.js';
import { planAssaults } from './assaults.js';
import { heatAt } from './danger.js';
import { errandsOf } from './errands.js';
import { frontsOf, type Approach } from './fronts.js';
import type { Outlook, Piece } from './outlook.js';
import { isRace, shortfallAt, worthOfWaiting } from './territory.js';
import { prizeAt } from './stakes.js';

/** An action that takes a unit to a hex. */
export type Journey = Action<'move' | 'drop' | 'invade' | 'air-lift' | 'advance'>;

/** A piece, with the journeys that are open to it and the cell in which each ends. */
export interface Traveller {
  readonly piece: Piece;
  readonly journeys: Journey[];
  readonly cells: number[];
}

/** An approach, with the action that begins it. A piece that is there already has none. */
interface Order extends Approach {
  readonly journey?: Journey;
}

/** Of two units that would do as well, the one with fewer other uses goes. */
const VERSATILITY = 0.005;

/** Sorts some journeys by their pieces. */
export function travellersOf({ lookups, own }: Outlook, journeys: readonly Journey[]): Traveller[] {
  const travellers = new Map<string, Traveller>(
    own.map((piece) => [piece.unit.id, { piece, journeys: [], cells: [] }]),
  );
  let traveller: Traveller | undefined;
  for (const journey of journeys) {
    if (traveller?.piece.unit.id !== journey.unit) traveller = travellers.get(journey.unit);
    traveller?.journeys.push(journey);
    traveller?.cells.push(lookups.cell(journey.to));
  }
  return [...travellers.values()].filter(({ cells }) => cells.length > 0);
}

/** §20.2 Whether an attack from a cell would have a supply line. */
function isSustained(lookups: Lookups, { unit }: Piece, cell: number): boolean {
  if (!isInForce(lookups, logisticUnits)) return true;
  const at = lookups.board.label(cell);
  return lookups.once(`sustained ${at}`, () => sustainers(lookups, { ...unit, at }).length > 0);
}

/** The cells beside the enemy that a piece can end in. A paratrooper may drop next to one, and march in. */
function contactsOf({ lookups, player }: Outlook, { piece, journeys, cells }: Traveller) {
  const { board } = lookups;
  const zone = lookups.zoneAgainst(player);
  const contacts = new Map<number, Journey | undefined>();
  if (zone[piece.cell]) contacts.set(piece.cell, undefined);
  const drops: (Journey | undefined)[] = [];
  cells.forEach((cell, index) => {
    const journey = journeys[index];
    if (journey?.type === 'drop') drops[cell] = journey;
    if (zone[cell] && !contacts.has(cell) && !lookups.holdsEnemyOf(player, cell)) {
      contacts.set(cell, journey);
    }
  });
  if (drops.length === 0 || isInForce(lookups, limitedParatroopers)) return contacts;
  for (const cell of board.cells) {
    if (!zone[cell] || contacts.has(cell) || lookups.stacks[cell]) continue;
    const landing = board.neighbours(cell).find((other) => drops[other]);
    if (landing === undefined || !board.admits[piece.unit.type][cell]) continue;
    contacts.set(cell, drops[landing]);
  }
  return contacts;
}

function ordersFor(outlook: Outlook, traveller: Traveller, heats: Map<number, number>): Order[] {
  const { lookups, weights, haste } = outlook;
  const { piece } = traveller;
  const contacts = contactsOf(outlook, traveller);
  if (contacts.size === 0) return [];
  const errand = errandsOf(outlook).get(piece.unit);
  const shortfallIn = (cell: number) => shortfallAt(outlook, piece.unit, cell);
  // An attack costs a place in the count only where the piece could have had one.
  const shortfall = isRace(lookups)
    ? least(traveller.cells, shortfallIn, shortfallIn(piece.cell))
    : 0;
  const orders: Order[] = [];
  for (const [cell, journey] of contacts) {
    if (!isSustained(lookups, piece, cell)) continue;
    let heat = heats.get(cell);
    if (heat === undefined) heats.set(cell, (heat = heatAt(outlook, cell)));
    const isAstray = errand && lookups.board.distance(cell, errand.goal) > 2;
    const cost =
      (weights.commitment + weights.exposure * heat * piece.cf) / haste +
      VERSATILITY * contacts.size +
      (journey?.type === 'drop' ? weights.drop : 0) +
      worthOfWaiting(outlook, piece.unit) +
      (shortfallIn(cell) - shortfall) +
      (isAstray ? errand.worth / 2 : 0) +
      (prizeAt(outlook, piece.cell) - prizeAt(outlook, cell, piece.cell)) / 2;
    orders.push({ piece, cell, cost, journey });
  }
  return orders;
}

/** The next journey of the attacks that are worth making, or else the pieces that stand ready for them. */
export function planOffensive(
  outlook: Outlook,
  travellers: readonly Traveller[],
): { next?: Journey; ready: Piece[] } {
  const ready: Piece[] = [];
  if (isAtPeace(outlook.lookups)) return { ready };
  const heats = new Map<number, number>();
  const orders = travellers.flatMap((traveller) => ordersFor(outlook, traveller, heats));
  if (orders.length === 0) return { ready };
  const settled = outlook.own.filter((own) => !travellers.some(({ piece }) => piece === own));
  for (const assault of planAssaults(outlook, frontsOf(outlook, settled, orders))) {
    const planned: readonly Order[] = assault.approaches;
    const next = planned.find(({ journey }) => journey)?.journey;
    if (next) return { next, ready };
    ready.push(...planned.map(({ piece }) => piece));
  }
  return { ready };
}
