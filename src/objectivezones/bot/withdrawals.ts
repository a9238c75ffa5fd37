import { best, ofType, total } from '../../bots/scoring.js';
import type { Random } from '../../core/random.js';
import { lookupsOf, type Lookups } from '../game/lookups.js';
import type { Unit } from '../model/pieces.js';
import type { ObjectiveZonesAction } from '../model/play.js';
import { Assault } from './assault.js';
import { expectedEnemy } from './expectation.js';
import { likelyPicks } from './sectors.js';
import { worthOf } from './troops.js';
import type { Weights } from './weights.js';

/** Among more than so many, one battalion matters little, and it takes long to foresee their allocation. */
const MOST_TROOPS = 16;

/** Assault D: the position once an engaged unit has paid its way out. */
function afterWithdrawal({ state, rules }: Lookups, unit: Unit): Lookups {
  const castings = unit.castings - rules.tables.attrition;
  const readyOn = state.turn + 1;
  const gone: Unit = { ...unit, castings, readyOn, place: 'outside', zone: null, sector: null };
  return lookupsOf({ ...state, units: state.units.map((one) => (one === unit ? gone : one)) });
}

/** What the holder of a zone can expect of this turn's assault. */
function prospectOf(assault: Assault, random: Random): number {
  const { holder } = assault;
  const own = assault.deploymentOf(holder, likelyPicks(assault, holder, random));
  const enemies = expectedEnemy(assault, holder, 0);
  return total(enemies, (enemy) => enemy.chance * assault.prospectOf(holder, own, enemy));
}

/** Whether a battalion of a zone's holder could leave its sector to others, and come back. */
function isSpare(lookups: Lookups, zone: string, unit: Unit): boolean {
  const { player, arm, castings, sector } = unit;
  if (arm !== 'infantry' || castings <= lookups.rules.tables.attrition) return false;
  if (!lookups.site(zone).approach.includes(player)) return false;
  const troops = lookups.unitsIn(zone, player);
  return (
    troops.length <= MOST_TROOPS && troops.some((mate) => mate !== unit && mate.sector === sector)
  );
}

/**
 * A battalion that withdraws is a reserve in the next turn, and a reserve can slip into a sector that the
 * enemy has left. So the holder pulls his weakest out of a melee, if he gains more by that than he risks.
 */
export function bestWithdrawal(
  lookups: Lookups,
  weights: Weights,
  actions: readonly ObjectiveZonesAction[],
  random: Random,
) {
  const { rules, state } = lookups;
  const offered = ofType(actions, 'withdraw');
  if (offered.length === 0 || state.turn >= rules.holdFor) return undefined;
  for (const { id: zone, holder } of state.zones) {
    if (holder !== offered[0]?.player) continue;
    const weakest = best(offered, ({ unit: id }) => {
      const unit = lookups.unit(id);
      if (unit.zone !== zone || !isSpare(lookups, zone, unit)) return -Infinity;
      return -worthOf(rules.tables, weights, unit, unit.castings);
    });
    if (!weakest) continue;
    const after = afterWithdrawal(lookups, lookups.unit(weakest.unit));
    const gain =
      prospectOf(new Assault(after, weights, zone), random) -
      prospectOf(new Assault(lookups, weights, zone), random);
    if (gain > weights.tenacity) return weakest;
  }
  return undefined;
}
