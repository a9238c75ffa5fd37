import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { indexBy } from '../../core/groups.js';
import { copyJson } from '../../core/json.js';
import type { Opening } from '../arithmetic/allocation.js';
import { profileOf, type Garrison, type ZoneProfile } from '../arithmetic/zones.js';
import type { Player } from '../model/names.js';
import type { ObjectiveZonesRules, Site, Unit, Zone } from '../model/pieces.js';
import type { Situation } from '../model/play.js';

/** A zone's site with what the tables make of it. */
export type ProfiledSite = Site & ZoneProfile;

/** The sites are copied, since the lists of a frozen state are slow to search. */
const sitesOf = cachedByIdentity(({ sites, tables }: ObjectiveZonesRules) => {
  const list = Array.from(sites, (site) => ({ ...copyJson(site), ...profileOf(tables, site) }));
  return { list, byId: new Map<string | null, ProfiledSite>(list.map((site) => [site.id, site])) };
});

/** Up to so many units or zones, it is quicker to look through all than to index them. */
const FEW = 32;

/** What the rules often ask of one state. */
export class Lookups {
  readonly rules: ObjectiveZonesRules;
  /** What one side may allocate next, kept from the listing for the check that follows it. */
  openings?: { readonly player: Player; readonly list: readonly Opening[] };
  private unitsById?: (id: string) => readonly Unit[];
  private unitsByZone?: (zone: string | null) => readonly Unit[];
  private zonesById?: (id: string | null) => readonly Zone[];

  constructor(readonly state: Situation) {
    this.rules = state.rules;
  }

  get sites(): readonly ProfiledSite[] {
    return sitesOf(this.rules).list;
  }

  findSite(id: string | null): ProfiledSite | undefined {
    return sitesOf(this.rules).byId.get(id);
  }

  site(id: string | null): ProfiledSite {
    return required(this.findSite(id), 'the zone');
  }

  zone(id: string | null): Zone {
    let { zones } = this.state;
    if (zones.length > FEW) {
      zones = (this.zonesById ??= indexBy<Zone, string | null>(zones, (zone) => zone.id))(id);
    }
    for (const zone of zones) if (zone.id === id) return zone;
    throw new Error('Expected to find the zone.');
  }

  /** A unit that is still in the game. */
  find(id: string): Unit | undefined {
    let { units } = this.state;
    if (units.length > FEW) units = (this.unitsById ??= indexBy(units, (unit) => unit.id))(id);
    for (const unit of units) {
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

  /** The units whose actions are wanted: all, or the one that is named. */
  unitsOrOnly(id: string | undefined): readonly Unit[] {
    if (id === undefined) return this.state.units;
    const unit = this.find(id);
    return unit ? [unit] : [];
  }

  /** Some units, among which are all that are in a zone or are charging it. */
  around(zone: string | null): readonly Unit[] {
    const { units } = this.state;
    if (units.length <= FEW) return units;
    return (this.unitsByZone ??= indexBy(units, (unit) => unit.charging ?? unit.zone))(zone);
  }

  unitsIn(zone: string, player: Player): Unit[] {
    const found: Unit[] = [];
    for (const unit of this.around(zone)) {
      if (unit.zone === zone && unit.player === player) found.push(unit);
    }
    return found;
  }

  garrisonOf(zone: string): Garrison {
    const garrison = { battalions: 0, sections: 0 };
    for (const unit of this.around(zone)) {
      if (unit.zone !== zone || unit.place !== 'garrison') continue;
      garrison.sections += unit.sections;
      if (unit.arm === 'infantry') garrison.battalions++;
    }
    return garrison;
  }

  /** Whether both sides have troops in a zone, so that its sectors are being fought over. */
  isInvaded(zone: string): boolean {
    for (const unit of this.around(zone)) {
      if (unit.sector !== null && unit.zone === zone) return true;
    }
    return false;
  }

  /** Basic B */
  isContested(zone: string): boolean {
    for (const unit of this.around(zone)) {
      if (unit.charging === zone || (unit.sector !== null && unit.zone === zone)) return true;
    }
    return false;
  }

  isEngaged({ player, zone, sector }: Unit): boolean {
    if (sector === null) return false;
    for (const other of this.around(zone)) {
      if (other.sector === sector && other.zone === zone && other.player !== player) return true;
    }
    return false;
  }
}

export const lookupsOf = (state: Situation): Lookups => new Lookups(state);
