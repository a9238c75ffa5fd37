import { memoized } from '../../core/cache.js';
import { isNextTo } from '../game/charges.js';
import type { Lookups } from '../game/lookups.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { totalPunch } from './strength.js';

const isFree = (unit: Unit): boolean =>
  unit.arm === 'infantry' && unit.sector === null && unit.place !== 'eliminated';

/** What one side makes of each zone before a decision. */
export function appraise(lookups: Lookups, player: Player) {
  /** What the side has in or against a zone, as a multiple of what the enemy has. */
  const balanceIn = memoized((zone: string): number => {
    const committed = (side: Player) =>
      totalPunch(
        lookups,
        zone,
        lookups
          .around(zone)
          .filter((unit) => unit.player === side && (unit.charging ?? unit.zone) === zone),
      );
    return committed(player) / (committed(opponentOf(player)) + 0.1);
  });

  const hasNoneToSpare = memoized((zone: string): boolean => {
    const site = lookups.site(zone);
    if (!site.objective) return false;
    const threats = lookups.state.units.filter(
      (other) =>
        other.player !== player &&
        isFree(other) &&
        other.place !== 'garrison' &&
        isNextTo(other, site),
    );
    return (
      lookups.unitsIn(zone, player).filter(isFree).length <= Math.min(threats.length, site.capacity)
    );
  });

  return {
    lookups,
    player,
    balanceIn,

    /** Whether a unit is needed where it is, to keep a zone from enemy infantry that could charge it. */
    isGuard: ({ zone }: Unit): boolean => zone !== null && hasNoneToSpare(zone),

    /** How much the side wants more troops in a zone that it holds. */
    needOf: memoized((zone: string): number => {
      const { adjoins, approach } = lookups.site(zone);
      const isEnemy = (id: string) => lookups.zone(id).holder !== player;
      const leadsOn = adjoins.some(
        (id) => isEnemy(id) && !lookups.site(id).approach.includes(player),
      );
      if (lookups.isContested(zone)) return 4 + 1 / (1 + balanceIn(zone));
      if (player === 'attacker') return leadsOn ? 3 : 0;
      return approach.includes('attacker') || adjoins.some(isEnemy) ? 1 : 0.5;
    }),
  };
}

export type Appraisal = ReturnType<typeof appraise>;
