import { required } from '../errors.js';
import type { Random } from '../random.js';
import { handlerOf, isAvailable, isRefusal, planOf, type Admitted } from './admission.js';
import {
  actionAt,
  addAnytime,
  candidatesOf,
  legalActions,
  sizeOf,
  type AnyActionTable,
} from './listing.js';
import type { Action, AnyActionRules, Moment } from './moment.js';

/** A legal action that was drawn at random, worked out. */
export interface Drawn extends Admitted {
  readonly action: Action;
}

/** After so many blanks and refusals in a row, a playout lists the legal actions instead. */
const MOST_DRAWS = 40;

/** Works out an action that is known to be legal, and so needs no check. */
function known(moment: Moment, action: Action): Drawn {
  const handler = required(handlerOf(moment, action.type), 'rules for the action');
  const plan = handler.plan ? handler.plan(moment.lookups, action, moment.frame) : action;
  return { action, handler, plan };
}

function drawFromList(moment: Moment, player: string, random: Random): Drawn {
  const legal = legalActions(moment, player);
  if (legal.length > 0) return known(moment, random.pick(legal));
  throw new Error(`In "${moment.frame.kind}", ${player} is to act and has no legal action.`);
}

/** The candidates of one type of action, which hold a ticket for each of their places. */
interface Lot {
  readonly type: string;
  readonly handler: AnyActionRules;
  readonly candidates: readonly object[];
  readonly tickets: number;
}

function lotsOf(moment: Moment, player: string): Lot[] {
  const table = (moment.frameRules.actions ?? {}) as AnyActionTable;
  const lots: Lot[] = [];
  for (const type in table) {
    const handler = table[type];
    if (!handler || !isAvailable(handler, moment.lookups)) continue;
    const candidates = candidatesOf(handler, moment, player);
    let tickets = 0;
    for (const candidate of candidates) tickets += sizeOf(candidate);
    if (tickets > 0) lots.push({ type, handler, candidates, tickets });
  }
  return lots;
}

/** The action that holds a ticket, if it is legal. */
function holderOf(ticket: number, lots: readonly Lot[], moment: Moment, player: string) {
  let place = ticket;
  for (const { type, handler, candidates, tickets } of lots) {
    if (place >= tickets) {
      place -= tickets;
      continue;
    }
    for (const candidate of candidates) {
      const size = sizeOf(candidate);
      if (place >= size) {
        place -= size;
        continue;
      }
      const action = actionAt(candidate, place, type, player);
      if (!action) return null;
      const plan = planOf(handler, moment.lookups, action, moment.frame);
      return isRefusal(plan) ? null : { action, handler, plan };
    }
  }
  return null;
}

/** Draws evenly among all candidates until one is legal, which draws evenly among the legal. */
function drawFromCandidates(moment: Moment, player: string, random: Random): Drawn | null {
  const lots = lotsOf(moment, player);
  let tickets = 0;
  for (const lot of lots) tickets += lot.tickets;
  const refused: number[] = [];
  for (let draws = 0; draws < MOST_DRAWS && refused.length < tickets; draws++) {
    const ticket = random.below(tickets);
    if (draws > 0 && refused.includes(ticket)) continue;
    const drawn = holderOf(ticket, lots, moment, player);
    if (drawn) return drawn;
    refused.push(ticket);
  }
  return null;
}

/** One of the legal actions of a player who is to act, each as likely as the next. */
export function drawLegal(moment: Moment, player: string, random: Random): Drawn {
  const { lookups, frame, frameRules } = moment;
  const others: Action[] = [];
  addAnytime(others, moment, player);
  if (others.length > 0) return drawFromList(moment, player, random);
  if (frameRules.sample) return known(moment, frameRules.sample(lookups, player, frame, random));
  const drawn = frameRules.choices ? null : drawFromCandidates(moment, player, random);
  return drawn ?? drawFromList(moment, player, random);
}
