import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { profileOf, type Garrison, type ZoneProfile } from '../arithmetic/zones.js';
import type { Situation } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { ObjectiveZonesRules, Site, Unit, Zone } from '../model/pieces.js';
import type { Opening } from './allocation.js';

/** A zone's site with what the tables make of it. */
export type Plan = Site & ZoneProfile;

const plansOf = cachedByIdentity(({ sites, tables }: ObjectiveZonesRules) => {
  const plans: Plan[] = [];
  for (const site of sites) {
    const lists = {
      adjoins: [...site.adjoins],
      roads: [...site.roads],
      approach: [...site.approach],
    };
    plans.push({ ...site, ...lists, ...profileOf(tables, site) });
  }
  return plans;
});

/** One state with its lookups. */
export class Survey {
  readonly rules: ObjectiveZonesRules;
  /** What one side may allocate next, kept from the listing for the check that follows it. */
  openings?: { readonly player: Player; readonly list: readonly Opening[] };

  constructor(readonly state: Situation) {
    this.rules = state.rules;
  }

  get plans(): readonly Plan[] {
    return plansOf(this.rules);
  }

  findPlan(id: string | null): Plan | undefined {
    for (const plan of this.plans) if (plan.id === id) return plan;
    return undefined;
  }

  plan(id: string | null): Plan {
    return required(this.findPlan(id), 'the zone');
  }

  zone(id: string | null): Zone {
    for (const zone of this.state.zones) if (zone.id === id) return zone;
    throw new Error('Expected to find the zone.');
  }

  /** A unit that is still in the game. */
  find(id: string): Unit | undefined {
    for (const unit of this.state.units) {
      if (unit.id === id) return unit.place === 'eliminated' ? undefined : unit;
    }
    return undefined;
  }

  own(player: Player, id: string): Unit | undefined {
    const unit = this.find(id);
    return unit?.player === player ? unit : undefined;
  }

  unit(id: string): Unit {
    return required(this.find(id), 'the unit');
  }

  unitsIn(zone: string, player: Player): Unit[] {
    const found: Unit[] = [];
    for (const unit of this.state.units) {
      if (unit.zone === zone && unit.player === player) found.push(unit);
    }
    return found;
  }

  garrisonOf(zone: string): Garrison {
    const garrison = { battalions: 0, sections: 0 };
    for (const unit of this.state.units) {
      if (unit.zone !== zone || unit.place !== 'garrison') continue;
      garrison.sections += unit.sections;
      if (unit.arm === 'infantry') garrison.battalions++;
    }
    return garrison;
  }

  /** Whether both sides have troops in a zone, so that its sectors are being fought over. */
  isInvaded(zone: string): boolean {
    for (const unit of this.state.units) {
      if (unit.sector !== null && unit.zone === zone) return true;
    }
    return false;
  }

  /** Basic B */
  isContested(zone: string): boolean {
    for (const unit of this.state.units) {
      if (unit.charging === zone || (unit.sector !== null && unit.zone === zone)) return true;
    }
    return false;
  }

  isEngaged({ player, zone, sector }: Unit): boolean {
    if (sector === null) return false;
    for (const other of this.state.units) {
      if (other.sector === sector && other.zone === zone && other.player !== player) return true;
    }
    return false;
  }
}

export const surveyOf = (state: Situation): Survey => new Survey(state);
