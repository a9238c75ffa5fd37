import { best } from '../../bots/scoring.js';
import type { Band } from './bands.js';
import { ledgerOf, UNCUT } from './ledger.js';
import { isOpen, type Approach, type Front, type Part } from './fronts.js';
import type { Outlook } from './outlook.js';
import { soakingOf, type Soaking } from './soak-offs.js';

/** The attackers that are to join a front. */
export interface Assault {
  /** Those that soak off come first. */
  readonly approaches: readonly Approach[];
  /** The front's hex, and then those that are soaked off. */
  readonly targets: readonly number[];
  /** What it adds to the battles that are owed already, in combat factors. */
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
    let [stronger, weaker] = [0, 0];
    for (const [other] of posts) {
      if (!own || other?.approach.cell !== own.approach.cell) continue;
      if (other.strength > own.strength) stronger++;
      if (other.strength < own.strength) weaker++;
    }
    return stronger < MOST_KINDS - 1 || weaker === 0;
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

/** The assaults that have been settled on. */
interface Offensive {
  readonly made: Approach[];
  readonly fought: number[];
  readonly soaking: Soaking;
}

const NO_ASSAULT: Assault = { approaches: [], targets: [], worth: 0 };

/** Tries those that are held to a front with each group of up to three more. */
function bestAssault(outlook: Outlook, front: Front, offensive: Offensive): Assault {
  const { target, held, prospects } = front;
  const made = [...offensive.made];
  const posts = postsOf(front.open.filter(({ approach }) => isOpen(outlook, approach, made)));
  const joined: Part[] = [];
  let found = NO_ASSAULT;

  const worthOf = (band: Band, attack: number, ways: number) =>
    prospects(band, attack, ways === 0 ? 1 : UNCUT).worth;

  function consider(gain: number): void {
    const owed = joined.flatMap(({ owes }) =>
      owes.filter((hex) => !offensive.fought.includes(hex)),
    );
    const soakOff = offensive.soaking(target, owed, made);
    if (!soakOff || gain - soakOff.cost <= found.worth) return;
    found = {
      approaches: [...soakOff.approaches, ...joined.map(({ approach }) => approach)],
      targets: [target, ...soakOff.targets],
      worth: gain - soakOff.cost,
    };
  }

  function extend(from: number, band: Band, attack: number, ways: number, cost: number): void {
    const gain = worthOf(band, attack, ways) - cost;
    if (joined.length > 0 && gain > found.worth) consider(gain);
    if (joined.length === MOST_JOINING) return;
    for (let index = from; index < posts.length; index++) {
      const part = posts[index]?.find(({ approach }) => isOpen(outlook, approach, made));
      if (!part) continue;
      const { approach, strength, cuts } = part;
      made.push(approach);
      joined.push(part);
      extend(
        index,
        band.with(approach.piece),
        attack + strength,
        ways & ~cuts,
        cost + approach.cost,
      );
      made.pop();
      joined.pop();
    }
  }

  let [band, attack, ways] = [ledgerOf(outlook).nobody, 0, front.ways];
  for (const { approach, strength, cuts } of held) {
    [band, attack, ways] = [band.with(approach.piece), attack + strength, ways & ~cuts];
  }
  const toBeat =
    held.length > 0
      ? worthOf(band, attack, ways)
      : tollOf(outlook, front.defenders.cf) - front.relief;
  extend(0, band, attack, ways, toBeat);
  return found;
}

/** Gives out the attackers, first to the front where they would gain most. */
export function* planAssaults(outlook: Outlook, fronts: readonly Front[]): Generator<Assault> {
  const offensive: Offensive = { made: [], fought: [], soaking: soakingOf(outlook, fronts) };
  const { made, fought } = offensive;
  const drafts = fronts.map((front) => ({
    front,
    assault: bestAssault(outlook, front, offensive),
  }));
  for (let next; (next = best(drafts, ({ assault }) => assault.worth, 0));) {
    const { approaches, targets } = next.assault;
    if (approaches.every((approach) => isOpen(outlook, approach, made))) {
      drafts.splice(drafts.indexOf(next), 1);
      made.push(...approaches);
      fought.push(...targets);
      yield next.assault;
    } else {
      next.assault = bestAssault(outlook, next.front, offensive);
    }
  }
}
