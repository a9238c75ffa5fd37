import { isNextTo } from '../game/charges.js';
import type { Lookups, ProfiledSite } from '../game/lookups.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { punchOf } from './troops.js';
import type { Weights } from './weights.js';

const isFree = (unit: Unit): boolean =>
  unit.arm === 'infantry' && unit.sector === null && unit.place !== 'eliminated';

/** What one side makes of each zone before a decision. */
export class Appraisal {
  private readonly strengths = new Map<string, Record<Player, number>>();
  private readonly spares = new Map<string, number>();

  constructor(
    readonly lookups: Lookups,
    readonly weights: Weights,
    readonly player: Player,
  ) {}

  /** The punch of each side's troops in a zone, and of those that are charging it. */
  strengthsIn(zone: string): Readonly<Record<Player, number>> {
    const { lookups } = this;
    let strengths = this.strengths.get(zone);
    if (strengths) return strengths;
    this.strengths.set(zone, (strengths = { attacker: 0, defender: 0 }));
    for (const unit of lookups.around(zone)) {
      if ((unit.charging ?? unit.zone) !== zone) continue;
      const levels = unit.place === 'garrison' ? lookups.site(zone).defence : 0;
      strengths[unit.player] += punchOf(lookups.rules.tables, unit, levels);
    }
    return strengths;
  }

  /** What the side has in or against a zone, with some more, as a multiple of what the enemy has. */
  balanceIn(zone: string, more = 0): number {
    const strengths = this.strengthsIn(zone);
    return (strengths[this.player] + more) / (strengths[opponentOf(this.player)] + 0.1);
  }

  /** Whether a unit is needed where it is, to keep an objective from enemy infantry that could charge it. */
  isGuard({ zone }: Unit): boolean {
    if (zone === null) return false;
    const spare = this.spares.get(zone) ?? this.spareIn(zone);
    this.spares.set(zone, spare);
    return spare <= 0;
  }

  /** Charges come before moves, so a move must allow for those of the next turn. */
  private isThreat(unit: Unit, site: ProfiledSite): boolean {
    const { lookups } = this;
    const { turn, phase } = lookups.state;
    if (unit.charging !== null || !isNextTo(unit, site)) return false;
    if (phase !== 'charges') return unit.readyOn <= turn + 1;
    // One in a zone is about to be charged, and then cannot leave it.
    return unit.readyOn <= turn && unit.zone === null;
  }

  private spareIn(zone: string): number {
    const { lookups, player, weights } = this;
    const site = lookups.site(zone);
    if (!site.objective) return Infinity;
    const { units, turn, phase } = lookups.state;
    const isIdleOutside =
      phase === 'charges' &&
      site.approach.includes(player) &&
      lookups.sites.every(
        ({ id, approach }) => lookups.zone(id).holder === player || !approach.includes(player),
      );
    let [guards, threats] = [0, 0];
    for (const unit of units) {
      if (!isFree(unit)) continue;
      if (unit.player !== player) threats += Number(this.isThreat(unit, site));
      else if (unit.zone === zone) guards++;
      // Troops outside that have nothing to charge can come in when the zone is charged.
      else if (isIdleOutside && !unit.zone && !unit.charging && unit.readyOn <= turn) guards++;
    }
    return guards - Math.min(Math.ceil(weights.guard * threats), site.capacity);
  }

  /** Whether a zone is the side's only way to one that its enemy holds. */
  private leadsOn(zone: string): boolean {
    const { lookups, player } = this;
    return lookups
      .site(zone)
      .adjoins.some(
        (id) => lookups.zone(id).holder !== player && !lookups.site(id).approach.includes(player),
      );
  }

  /** How much the side wants more troops in a zone that it holds. */
  needOf(zone: string): number {
    const { lookups, player } = this;
    const { adjoins, approach } = lookups.site(zone);
    if (lookups.isContested(zone)) return 4 + 1 / (1 + this.balanceIn(zone));
    if (player === 'attacker') return this.leadsOn(zone) ? 3 : 0;
    const isEnemy = (id: string) => lookups.zone(id).holder !== player;
    return approach.includes('attacker') || adjoins.some(isEnemy) ? 1 : 0.5;
  }
}
