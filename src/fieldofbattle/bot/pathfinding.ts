import { best } from '../../bots/scoring.js';
import { turned } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { WAYS, type Way } from '../model/actions.js';
import type { Unit } from '../model/pieces.js';
import { copyOf, relocated } from '../model/relocated.js';
import { TURNS } from '../movement/maneuver.js';
import { advanceOf } from '../movement/moves.js';
import { isMobile, snakes } from '../movement/pace.js';
import { changed } from '../movement/pivots.js';
import { checkRoom } from '../table/footprint.js';
import { inchesToGo, isUnderWay, type Errand } from './errands.js';
import type { Outlook } from './outlook.js';
import type { Step } from './stances.js';

/* A route knows nothing of a unit's size or facing, so near a narrow place its real moves are tried. */

/** A path is good enough once it gains so many inches. */
const PROGRESS = 11;
const MOST_TRIES = 40;

/** What a move costs, in inches. A turn has to wait for a won even roll or a Leadership card. */
const PRICE = { advance: 2, turn: 4 };

const ONE_SEGMENT = { segments: 1, wonEven: false, mingled: [] };

/** The first move of a path. */
export type Lead = { readonly way: Way } | { readonly facing: number };

interface Path {
  readonly lead: Lead | null;
  readonly end: Unit;
  readonly price: number;
  readonly inches: number;
}

const keyOf = ({ at, facing }: Unit): string => `${Math.round(at.x)} ${Math.round(at.y)} ${facing}`;

function movesFrom({ lookups }: Outlook, unit: Unit) {
  const moves: { move: Lead; end: Unit; price: number }[] = WAYS.map((way) => ({
    move: { way },
    end: relocated(unit, advanceOf(lookups, unit, { way }, ONE_SEGMENT).to),
    price: PRICE.advance,
  }));
  for (const angle of TURNS) {
    const facing = turned(unit.facing, angle);
    const end = changed(lookups, unit, { formation: unit.formation, facing, pivot: 'centre' });
    if (checkRoom(lookups, '§4.3', end, unit)) continue;
    const price = snakes(lookups, unit) ? PRICE.advance : PRICE.turn;
    moves.push({ move: { facing }, end, price });
  }
  return moves;
}

/** How a unit gets past the impassable ground near it, or `null` if there is none or no way is found. */
export function leadFor(outlook: Outlook, errand: Errand, unit: Unit): Lead | null {
  if (!errand.route?.isTight(boxOf(unit)) || !isMobile(outlook.lookups, unit)) return null;
  if (!isUnderWay(outlook, errand, unit)) return null;
  const inches = inchesToGo(outlook, errand, unit);
  // Disorder would only shorten its steps, and so lengthen the search.
  const end = Object.assign(copyOf(unit), { status: 'ordered' } as const);
  const open = new Set<Path>([{ lead: null, end, price: 0, inches }]);
  const goal = Math.max(inches - PROGRESS, PROGRESS / 2);
  const seen = new Set([keyOf(unit)]);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const path = best(open, (one) => -one.price - one.inches);
    if (!path) break;
    if (path.inches <= goal) return path.lead;
    open.delete(path);
    for (const { move, end, price } of movesFrom(outlook, path.end)) {
      const key = keyOf(end);
      if (seen.has(key)) continue;
      seen.add(key);
      const left = inchesToGo(outlook, errand, end);
      open.add({ lead: path.lead ?? move, end, price: path.price + price, inches: left });
    }
  }
  return null;
}

/** Whether an action is the first move of a path. */
export function follows(step: Step, lead: Lead): boolean {
  if ('way' in lead) return step.type === 'advance' && step.way === lead.way && !step.segments;
  return step.type === 'turn' && step.facing === lead.facing && !step.pivot;
}
