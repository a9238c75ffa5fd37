import { best, ofType } from '../../bots/scoring.js';
import type { Lookups } from '../game/lookups.js';
import type { FrameOf } from '../model/game.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { ObjectiveZonesAction } from '../model/play.js';
import { steadinessOf, worthOf } from './troops.js';
import type { Weights } from './weights.js';

/** Nobody looks further ahead than so many hits on one unit. */
const MOST_HITS = 4;

/** What each of some hits takes from a unit's worth, on average. */
function harmOf({ rules: { tables } }: Lookups, weights: Weights, unit: Unit, hits: number) {
  const worthWith = (castings: number) => worthOf(tables, weights, unit, castings);
  return (worthWith(unit.castings) - worthWith(unit.castings - hits)) / hits;
}

/** Takes a hit where it costs least. Each further unit that guns strike is one more to check morale. */
export function cheapestLoss(
  lookups: Lookups,
  weights: Weights,
  actions: readonly ObjectiveZonesAction[],
  { hits, cause, struck }: FrameOf<'losses'>,
) {
  const { tables } = lookups.rules;
  return best(ofType(actions, 'take-loss'), ({ unit: id }) => {
    const unit = lookups.unit(id);
    let cost = Infinity;
    for (let taken = Math.min(hits, unit.castings, MOST_HITS); taken > 0; taken--) {
      cost = Math.min(cost, harmOf(lookups, weights, unit, taken));
    }
    if (cause === 'artillery' && !struck.includes(id)) {
      const flight = 1 - steadinessOf(tables, unit, unit.castings - 1);
      cost += flight * weights.rout * worthOf(tables, weights, unit, unit.castings);
    }
    // A battery has few castings, and while it stays it keeps its sector as well as a battalion does.
    if (unit.arm === 'artillery') cost += weights.gunner;
    // Of units that lose nothing yet, the one that is furthest from a step down takes it.
    return -cost - harmOf(lookups, weights, unit, 2) / 100;
  });
}

/** Guns go for chargers that a hit or two would weaken, and for zones with troops on the roads. */
function worthOfTarget(lookups: Lookups, weights: Weights, player: Player, target: string): number {
  const victim = lookups.find(target);
  if (!victim) {
    const troops = lookups.unitsIn(target, opponentOf(player));
    const isCrowded = troops.some(({ place }) => place === 'in-transit');
    return 2 * Number(isCrowded) + Number(lookups.isContested(target));
  }
  const harm = harmOf(lookups, weights, victim, 1) + harmOf(lookups, weights, victim, MOST_HITS);
  return victim.arm === 'cavalry' ? 0 : harm * (victim.charging ? 1.5 : 1);
}

/** Every shot is taken, so only the first unit's target is chosen now. */
export function bestShot(
  lookups: Lookups,
  weights: Weights,
  actions: readonly ObjectiveZonesAction[],
) {
  const shots = ofType(actions, 'fire');
  const own = shots.filter(({ unit }) => unit === shots[0]?.unit);
  if (own.length === 1) return own[0];
  return best(own, ({ player, target }) => worthOfTarget(lookups, weights, player, target));
}
