import { hitOdds } from '../arithmetic/volleys.js';
import type { ZoneTables } from '../model/tables.js';

/** What one unit brings to a sector. */
export interface Troop {
  readonly dice: number;
  /** The faces on which its dice hit. Guns have none of their own. */
  readonly faces: number;
  readonly worth: number;
  readonly steadiness: number;
  /** Guns in support stay outside. */
  readonly isInside: boolean;
}

/** One side of a sector. Units that may or may not come count by their chance. */
export interface Force {
  /** The dice of the troops that are inside, the sum of the faces on which they hit, and how many are of guns. */
  readonly dice: number;
  readonly faces: number;
  readonly gunDice: number;
  /** The dice of the guns in support. */
  readonly supportDice: number;
  readonly bestFaces: number;
  readonly worth: number;
  /** The worth that a morale check can be expected to drive out. */
  readonly shaky: number;
  /** The chance that nobody is there, and that nobody is after a morale check. */
  readonly absent: number;
  readonly broken: number;
}

export const NOBODY: Force = {
  dice: 0,
  faces: 0,
  gunDice: 0,
  supportDice: 0,
  bestFaces: 2,
  worth: 0,
  shaky: 0,
  absent: 1,
  broken: 1,
};

export function joined(force: Force, troop: Troop, chance = 1): Force {
  const inside = troop.isInside ? chance : 0;
  const dice = inside * troop.dice;
  return {
    dice: force.dice + dice,
    faces: force.faces + dice * troop.faces,
    gunDice: force.gunDice + (troop.faces === 0 ? dice : 0),
    supportDice: force.supportDice + (chance - inside) * troop.dice,
    bestFaces: Math.max(force.bestFaces, troop.faces),
    worth: force.worth + inside * troop.worth,
    shaky: force.shaky + inside * troop.worth * (1 - troop.steadiness),
    absent: force.absent * (1 - inside),
    broken: force.broken * (1 - inside * troop.steadiness),
  };
}

/** The dice that a force throws, given that somebody is there. */
const diceOf = ({ dice, supportDice, absent }: Force): number => dice / (1 - absent) + supportDice;

/** The casualties that a force can expect to inflict, given that somebody is there. */
export const hitsOf = ({ faces, gunDice, supportDice, bestFaces, absent }: Force): number =>
  ((faces + gunDice * bestFaces) / (1 - absent) + supportDice * bestFaces) / 10;

/** The chances that an attack shatters the defenders, or else inflicts more than it takes, or less. */
export interface Clash {
  readonly shatters: number;
  readonly wins: number;
  readonly loses: number;
}

/** Larger pools are scaled down to this, both alike. */
const MOST_DICE = 60;
const POOLS = (MOST_DICE + 1) * 1000;

/** A pool of dice as one number: how many there are, and the sum of the faces that hit. */
function poolOf(force: Force, scale: number): number {
  const dice = Math.ceil(diceOf(force) * scale - 0.01);
  return dice * 1000 + Math.min(10 * dice, Math.round(10 * hitsOf(force) * scale));
}

const knownPools = new Map<number, readonly number[]>();

/** The odds of each number of hits. They are exact unless the to-hit numbers differ by more than one. */
function oddsOfPool(pool: number): readonly number[] {
  let odds = knownPools.get(pool);
  if (odds) return odds;
  const [dice, faces] = [Math.floor(pool / 1000), pool % 1000];
  const [toHit, better] = dice > 0 ? [Math.floor(faces / dice) - 1, faces % dice] : [0, 0];
  odds = hitOdds([
    { dice: dice - better, toHit },
    { dice: better, toHit: toHit + 1 },
  ]);
  knownPools.set(pool, odds);
  return odds;
}

function clashOfPools(shatterRatio: number, attack: number, defence: number): Clash {
  let [shatters, wins, loses] = [0, 0, 0];
  const answers = oddsOfPool(defence);
  oddsOfPool(attack).forEach((chance, hits) => {
    answers.forEach((other, answer) => {
      if (hits >= shatterRatio * Math.max(1, answer)) shatters += chance * other;
      else if (hits > answer) wins += chance * other;
      else if (hits < answer) loses += chance * other;
    });
  });
  return { shatters, wins, loses };
}

/** What is remembered is forgotten at this size, so that a long run does not grow. */
const MOST_KNOWN = 100_000;
const knownClashes = new Map<number, Map<number, Clash>>();

/** Assault D: how a round of melee between two forces can end. */
export function clashOf({ shatterRatio }: ZoneTables, attackers: Force, defenders: Force): Clash {
  const scale = Math.min(1, MOST_DICE / Math.max(diceOf(attackers), diceOf(defenders)));
  const [attack, defence] = [poolOf(attackers, scale), poolOf(defenders, scale)];
  let known = knownClashes.get(shatterRatio);
  if (!known || known.size > MOST_KNOWN) {
    knownClashes.set(shatterRatio, (known = new Map<number, Clash>()));
  }
  const key = attack * POOLS + defence;
  let clash = known.get(key);
  if (!clash) known.set(key, (clash = clashOfPools(shatterRatio, attack, defence)));
  return clash;
}
