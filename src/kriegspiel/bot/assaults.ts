import { best } from '../../bots/scoring.js';
import { garrisonOf } from '../units.js';
import type { Band } from './bands.js';
import { ledgerOf, UNCUT } from './battle-worth.js';
import type { Approach, Front, Part } from './fronts.js';
import type { Outlook } from './outlook.js';

/** The attackers that are to join a front. */
export interface Assault {
  readonly approaches: readonly Approach[];
  /** In combat factors, with the costs of the approaches taken off. */
  readonly worth: number;
}

/** The most attackers that are added to a front at once. */
const MOST_JOINING = 3;

/** The most strengths of attacker that are tried in one cell. */
const MOST_KINDS = 3;

/** The share of a target that a faction will lose to get on with the war, as its haste grows by 1. */
const IMPATIENCE = 0.04;

/** The attackers that are alike, and could go to one cell. The cheapest come first. */
type Post = readonly Part[];

function postsOf(open: readonly Part[]): Post[] {
  const posts: Part[][] = [];
  for (const part of open) {
    const { cell } = part.approach;
    const post = posts.find(
      ([first]) => first?.approach.cell === cell && first.strength === part.strength,
    );
    if (!post?.push(part)) posts.push([part]);
  }
  for (const post of posts) post.sort((a, b) => a.approach.cost - b.approach.cost);
  // The strongest make the odds, and the weakest pay the losses.
  return posts.filter(([own]) => {
    const rivals = posts.filter(([other]) => other?.approach.cell === own?.approach.cell);
    const stronger = rivals.filter(([other]) => (other?.strength ?? 0) > (own?.strength ?? 0));
    return stronger.length < MOST_KINDS - 1 || stronger.length === rivals.length - 1;
  });
}

/**
 * What a battle against so many factors must gain to be worth fighting, since it uses up units that
 * might find a better one. Even trades favour the side with more to spare, and the one with dearer units.
 */
export function tollOf({ weights, lead, haste, fodder }: Outlook, cf: number): number {
  const choosiness = weights.toll + weights.fodder * fodder;
  return cf * (choosiness / haste - weights.trade * lead - IMPATIENCE * (haste - 1));
}

/** §8.1.2 Whether an approach is still open, once some others have been made. */
function isOpen({ lookups }: Outlook, { piece, cell }: Approach, made: readonly Approach[]) {
  let arrivals = 0;
  for (const other of made) {
    if (other.piece === piece) return false;
    if (other.cell === cell && other.piece.cell !== cell) arrivals++;
  }
  if (arrivals === 0 || piece.cell === cell) return true;
  return arrivals + garrisonOf(lookups, cell).length < lookups.rules.stackingLimit;
}

/** Tries those that are held to a front with each group of up to three more. */
function bestAssault(outlook: Outlook, front: Front, taken: readonly Approach[]): Assault {
  const posts = postsOf(front.open.filter(({ approach }) => isOpen(outlook, approach, taken)));
  const made = [...taken];
  const toll = tollOf(outlook, front.cf);
  let found: Assault = { approaches: [], worth: front.held.length > 0 ? -Infinity : 0 };

  function extend(from: number, band: Band, attack: number, ways: number, cost: number): void {
    const worth = front.prospects(band, attack, ways === 0 ? 1 : UNCUT) - cost;
    if (attack > 0 && worth > found.worth) found = { approaches: made.slice(taken.length), worth };
    if (made.length - taken.length === MOST_JOINING) return;
    for (let index = from; index < posts.length; index++) {
      const part = posts[index]?.find(({ approach }) => isOpen(outlook, approach, made));
      if (!part) continue;
      const { approach, strength, cuts } = part;
      made.push(approach);
      extend(
        index,
        band.with(approach.piece),
        attack + strength,
        ways & ~cuts,
        cost + approach.cost,
      );
      made.pop();
    }
  }

  let [band, attack, ways] = [ledgerOf(outlook).nobody, 0, front.ways];
  for (const { approach, strength, cuts } of front.held) {
    [band, attack, ways] = [band.with(approach.piece), attack + strength, ways & ~cuts];
  }
  extend(0, band, attack, ways, toll);
  return found;
}

/** Gives out the attackers: first to the fronts that some are held to, and then to the richest. */
export function* planAssaults(outlook: Outlook, fronts: readonly Front[]): Generator<Assault> {
  const taken: Approach[] = [];
  for (const front of fronts.filter(({ held }) => held.length > 0)) {
    const assault = bestAssault(outlook, front, taken);
    taken.push(...assault.approaches);
    yield assault;
  }

  const drafts = fronts
    .filter(({ held }) => held.length === 0)
    .map((front) => ({ front, assault: bestAssault(outlook, front, taken) }));
  for (let next; (next = best(drafts, ({ assault }) => assault.worth, 0));) {
    const { approaches } = next.assault;
    if (approaches.every((approach) => isOpen(outlook, approach, taken))) {
      drafts.splice(drafts.indexOf(next), 1);
      taken.push(...approaches);
      yield next.assault;
    } else {
      next.assault = bestAssault(outlook, next.front, taken);
    }
  }
}
