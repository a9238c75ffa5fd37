import type { Either } from 'fp-ts/lib/Either.js';
import { unknownName } from '../../core/codec/names.js';
import { patchTable } from '../../core/codec/patch.js';
import { catchRefusal, orThrow } from '../../core/errors.js';
import { checkIds, refuseFlaws, refuseOption } from '../../core/option-errors.js';
import { stillInUse } from '../../core/provenance.js';
import { flawsOf, hasRoom, profileOf } from '../arithmetic/zones.js';
import { PROVENANCE, TABLES } from '../data/tables.js';
import type { Refusal } from '../model/game.js';
import { opponentOf, OUTSIDE, PLAYERS } from '../model/names.js';
import type { Site, Unit, Zone } from '../model/pieces.js';
import type { Situation } from '../model/play.js';
import { tablesCodec, type ZoneTables } from '../model/tables.js';
import { catalogue } from '../optional.js';
import { refuseIdleOptions } from './idle-options.js';
import { lookupsOf, type Lookups } from './lookups.js';
import type { ObjectiveZonesOptions, UnitOptions, ZoneOptions } from './options.js';
import { unitFlaws, zoneFlaws, zoneUnder } from './position.js';
import { STEPS } from './sequence.js';
import { violations } from './violations.js';

const HOLD_FOR = 8;

export const tablesWith = (patch: object | undefined): ZoneTables =>
  patch ? orThrow(patchTable(tablesCodec, TABLES, patch, '/tables')) : TABLES;

function checkName(
  what: string,
  name: string | undefined,
  known: readonly string[],
  path: string,
): void {
  if (name !== undefined && !known.includes(name)) {
    refuseOption(path, unknownName(what, name, known));
  }
}

function siteOf(
  tables: ZoneTables,
  zones: readonly ZoneOptions[],
  zone: ZoneOptions,
  path: string,
): Site {
  const { id, approach = PLAYERS, objective = true } = zone;
  const others = zones.filter((other) => other !== zone);
  const linked = (list: 'adjoins' | 'roads') =>
    others
      .filter((other) => zone[list]?.includes(other.id) || other[list]?.includes(id))
      .map((other) => other.id);
  const adjoins = linked('adjoins');
  refuseFlaws(path, flawsOf(tables, zone));
  const names = others.map((other) => other.id);
  for (const name of zone.adjoins ?? []) checkName('zone', name, names, `${path}/adjoins`);
  for (const name of zone.roads ?? []) {
    checkName('way out', name, [OUTSIDE, ...adjoins], `${path}/roads`);
  }
  const roads = [...(zone.roads?.includes(OUTSIDE) ? [OUTSIDE] : []), ...linked('roads')];
  const { capacity } = profileOf(tables, zone);
  return { id, class: zone.class, capacity, adjoins, roads, approach, objective };
}

function unitOf(lookups: Lookups, options: UnitOptions, path: string): Unit {
  const { id, player, arm = 'infantry', grade = 'trained', castings } = options;
  const { fullCastings = castings, readyOn = 1 } = options;
  const { zone = null, sector = null, charging = null } = options;
  const names = lookups.sites.map((site) => site.id);
  checkName('zone', options.zone, names, `${path}/zone`);
  checkName('zone', options.charging, names, `${path}/charging`);
  if (arm !== 'artillery' && options.sections) {
    refuseOption(`${path}/sections`, 'only artillery has sections.');
  }
  if (zone === null && (options.as ?? sector)) {
    refuseOption(path, '"as" and "sector" need a "zone".');
  }
  const sections = arm === 'artillery' ? (options.sections ?? 1) : 0;
  const fits =
    zone !== null &&
    lookups.zone(zone).holder === player &&
    hasRoom(lookups.site(zone), lookups.garrisonOf(zone), { arm, sections });
  const place = zone === null ? 'outside' : (options.as ?? (fits ? 'garrison' : 'in-transit'));
  return {
    id,
    player,
    arm,
    grade,
    castings,
    fullCastings,
    sections,
    place,
    zone,
    sector,
    readyOn,
    charging,
    supporting: false,
  };
}

function zoneOf(
  { id, holder = 'defender', control }: ZoneOptions,
  { capacity }: Site,
  units: readonly UnitOptions[],
): Zone {
  const ownerOf = (_: unknown, index: number) => {
    const present = units.filter(({ zone, sector }) => zone === id && sector === index + 1);
    return present.length > 0 && present.every(({ player }) => player !== holder)
      ? opponentOf(holder)
      : holder;
  };
  return { id, holder, control: control ?? Array.from({ length: capacity }, ownerOf) };
}

/** The zones as the options begin them, or as a position has them. */
function zonesOf({ zones, units, position = {} }: ObjectiveZonesOptions, sites: readonly Site[]) {
  const given = position.zones ?? [];
  checkIds(
    'zones',
    given.map(({ id }) => id),
    sites,
    'a zone',
  );
  return sites.map((site, index) => {
    const opening = zoneOf(zones[index] ?? site, site, units);
    const usual = position.units ? zoneUnder(position.units, opening) : opening;
    return given.find(({ id }) => id === site.id) ?? usual;
  });
}

/** A figure is not idle for the losses of a position, so its units are judged at full strength. */
function atFullStrength(situation: Situation): Situation {
  const units = situation.units.map((unit) => ({ ...unit, castings: unit.fullCastings }));
  return { ...situation, units };
}

function open(options: ObjectiveZonesOptions): Situation {
  const { holdFor = HOLD_FOR, turnLimit = holdFor, position = {} } = options;
  const { turn = 1, phase = 'charges', toMove } = position;
  const tables = tablesWith(options.tables);
  const sites = options.zones.map((zone, index) =>
    siteOf(tables, options.zones, zone, `/zones/${index}`),
  );
  const step = STEPS.findIndex(
    ([name, player]) => name === phase && (toMove === undefined || player === toMove),
  );
  if (step < 0) refuseOption('/position/toMove', 'both sides act at once in the combat phase.');
  const lastTurn = Math.min(holdFor, turnLimit);
  if (turn > lastTurn) refuseOption('/position/turn', `the last turn is ${lastTurn}.`);
  if (!sites.some(({ objective }) => objective)) {
    refuseOption('/zones', 'at least one must be an objective.');
  }
  const optionalRules = orThrow(catalogue.resolve(options.optionalRules));
  const units = [...(position.units ?? [])];
  const situation: Situation = {
    rules: {
      tables,
      sites,
      holdFor,
      turnLimit: lastTurn,
      optionalRules,
      provenance: stillInUse(PROVENANCE, { tables: TABLES }, options),
    },
    turn,
    phase,
    zones: zonesOf(options, sites),
    units,
    result: null,
    stack: [{ kind: 'turn', step }],
  };
  for (const [index, unit] of position.units ? [] : options.units.entries()) {
    units.push(unitOf(lookupsOf(situation), unit, `/units/${index}`));
  }
  const lookups = lookupsOf(situation);
  const base = position.units ? '/position' : '';
  const [flaw] = violations(situation);
  if (flaw !== undefined) refuseOption(base, flaw);
  refuseFlaws(base, unitFlaws(lookups));
  refuseFlaws('/position', zoneFlaws(lookups, position.zones ?? []));
  refuseFlaws('', zoneFlaws(lookups, sites));
  if (!options.allowUnused) {
    refuseIdleOptions(position.units ? lookupsOf(atFullStrength(situation)) : lookups, options);
  }
  return situation;
}

export function setup(options: ObjectiveZonesOptions): Either<Refusal, Situation> {
  return catchRefusal(() => open(options));
}
