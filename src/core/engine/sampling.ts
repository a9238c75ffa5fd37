import { cachedByIdentity } from '../cache.js';
import { required } from '../errors.js';
import type { Random } from '../random.js';
import { handlerOf, isAvailable, isRefusal, planOf, type Admitted } from './admission.js';
import {
  actionAt,
  addAnytime,
  candidatesOf,
  legalActions,
  planAt,
  sizeOf,
  type AnyActionTable,
} from './listing.js';
import type { Action, AnyActionRules, Moment, Rules } from './moment.js';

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
  /** Its tickets run from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  readonly previous: Lot | null;
}

/** The last of a chain of lots, which is cheaper to make than a list. */
function lotsOf(moment: Moment, player: string): Lot | null {
  const table = moment.frameRules.actions;
  let last: Lot | null = null;
  let end = 0;
  for (const type in table) {
    const handler = table[type];
    if (!handler || !isAvailable(handler, moment.lookups)) continue;
    const candidates = candidatesOf(handler, moment, player);
    const first = end;
    for (const candidate of candidates) end += sizeOf(candidate);
    if (end > first) last = { type, handler, candidates, first, end, previous: last };
  }
  return last;
}

/** The action that holds one of a lot's tickets, if it is legal. A blank is `null`, and a refusal `false`. */
function holderOf(ticket: number, lot: Lot, moment: Moment, player: string): Drawn | null | false {
  const { type, handler, candidates } = lot;
  let place = ticket - lot.first;
  let candidate = required(candidates[0]);
  for (let next = 1; next < candidates.length; next++) {
    const size = sizeOf(candidate);
    if (place < size) break;
    place -= size;
    candidate = required(candidates[next]);
  }
  const given = planAt(candidate, place);
  const action = given === null ? null : actionAt(candidate, place, type, player);
  if (!action) return null;
  if (given) return { action, handler, plan: given };
  const plan = planOf(handler, moment.lookups, action, moment.frame);
  return !isRefusal(plan) && { action, handler, plan };
}

/** Draws evenly among all candidates until one is legal, which draws evenly among the legal. */
function drawFromCandidates(moment: Moment, player: string, random: Random): Drawn | null {
  const last = lotsOf(moment, player);
  let refused: number[] | undefined;
  for (let draws = 0; last && draws < MOST_DRAWS; draws++) {
    const ticket = random.below(last.end);
    if (refused?.includes(ticket)) continue;
    let lot = last;
    while (lot.previous && ticket < lot.first) lot = lot.previous;
    const drawn = holderOf(ticket, lot, moment, player);
    if (drawn) return drawn;
    if (drawn === false) (refused ??= []).push(ticket);
  }
  return null;
}

const listsAnytime = /* @__PURE__ */ cachedByIdentity(({ anytime }: Rules): boolean => {
  const handlers = Object.values((anytime?.actions ?? {}) as AnyActionTable);
  return anytime?.addChoices !== undefined || handlers.some((handler) => handler?.candidates);
});

function hasAnytime(moment: Moment, player: string): boolean {
  if (!listsAnytime(moment.rules)) return false;
  const actions: Action[] = [];
  addAnytime(actions, moment, player);
  return actions.length > 0;
}

function drawPrinted(moment: Moment, player: string, random: Random): Drawn {
  const { lookups, frame, frameRules } = moment;
  if (hasAnytime(moment, player)) return drawFromList(moment, player, random);
  if (frameRules.sample) return known(moment, frameRules.sample(lookups, player, frame, random));
  const drawn = frameRules.choices ? null : drawFromCandidates(moment, player, random);
  return drawn ?? drawFromList(moment, player, random);
}

/** One of the legal actions of a player who is to act, each as likely as the next. */
export function drawLegal(moment: Moment, player: string, random: Random): Drawn {
  const { house } = moment.rules;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const drawn = drawPrinted(moment, player, random);
    if (!house?.forbid(moment, drawn.action)) return drawn;
  }
  return drawFromList(moment, player, random);
}
