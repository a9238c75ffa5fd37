import { firstBroken } from '../../core/invariants.js';
import { MOST_AGAINST_A_FORT_SECTOR } from '../arithmetic/allocation.js';
import { opponentOf, OUTSIDE, PLAYERS, type Phase } from '../model/names.js';
import type { Situation } from '../model/play.js';
import { catalogue } from '../optional.js';
import { openingsOf } from './allocation.js';
import { lookupsOf, type Lookups } from './lookups.js';
import { STEPS } from './sequence.js';

function* names(lookups: Lookups) {
  const { rules, state } = lookups;
  const zones = rules.sites.map(({ id }) => id);
  const ids = [OUTSIDE, ...zones, ...state.units.map(({ id }) => id)];
  const twin = ids.find((id, index) => ids.indexOf(id) < index);
  if (twin !== undefined) yield `"${twin}" names two things.`;
  if (!catalogue.isResolved(rules.optionalRules)) yield 'the optional rules do not fit together.';
  if (state.zones.map(({ id }) => id).join() !== zones.join()) {
    yield 'the zones are not those of the rules.';
  }
  if (state.stack[0]?.kind !== 'turn') yield 'the game has no turn to go on with.';
  const places = [
    ...rules.sites.flatMap(({ adjoins }) => adjoins),
    ...state.units.flatMap(({ zone, charging }) => [zone ?? [], charging ?? []].flat()),
    ...state.stack.flatMap((frame) =>
      'zone' in frame ? frame.zone : 'zones' in frame ? frame.zones : [],
    ),
  ];
  for (const zone of places) if (!zones.includes(zone)) yield `there is no zone "${zone}".`;
  const committed = state.stack.flatMap((frame) => {
    if (frame.kind === 'fights') return frame.sectors.flatMap(({ supports }) => supports);
    return frame.kind === 'allocation'
      ? [...frame.picks.attacker, ...frame.picks.defender].map(({ unit }) => unit)
      : [];
  });
  for (const id of committed) if (!lookups.find(id)) yield `there is no unit "${id}" to take part.`;
}

/** The frames that may lie above the turn in each phase, from the lowest. */
const FIRE = /^fire( losses| morale)?$/;
const STACKS: Readonly<Record<Phase, RegExp>> = {
  charges: /^charges$/,
  movement: /^movement$/,
  'initial-fire': FIRE,
  combat: /^assaults (allocation|fights( morale| repulse)?( losses){0,2})$/,
  'secondary-fire': FIRE,
};

/** Each frame belongs to the step of the turn, and no charge has missed its assault. */
function* sequence(lookups: Lookups) {
  const { turn, phase, units, stack } = lookups.state;
  const [first, ...above] = stack;
  if (turn > lookups.rules.turnLimit) yield `turn ${turn} is past the limit.`;
  if (first?.kind !== 'turn' || above.length === 0) return;
  const kinds = above.map(({ kind }) => kind).join(' ');
  if (STEPS[first.step - 1]?.[0] !== phase || !STACKS[phase].test(kinds)) {
    yield `"${kinds}" cannot be pending at this step of the ${phase} phase.`;
  }
  const awaited = above.flatMap((frame) =>
    frame.kind === 'assaults' ? frame.zones : frame.kind === 'allocation' ? frame.zone : [],
  );
  for (const { id, charging } of phase === 'combat' ? units : []) {
    if (charging !== null && !awaited.includes(charging)) yield `${id} has missed its assault.`;
  }
  for (const id of above.flatMap((frame) => (frame.kind === 'repulse' ? frame.units : []))) {
    if (!units.some((unit) => unit.id === id)) yield `there is no unit "${id}" to repulse.`;
  }
}

function* troops(lookups: Lookups) {
  const { phase } = lookups.state;
  for (const unit of lookups.state.units) {
    const { id, player, arm, castings, fullCastings, sections } = unit;
    const { place, zone, sector, charging } = unit;
    const isInZone = place === 'garrison' || place === 'in-transit';
    if (castings > fullCastings) yield `${id} has more castings than it began with.`;
    if ((castings === 0) !== (place === 'eliminated')) {
      yield `${id} must be eliminated if it has no castings, and only then.`;
    }
    if (sections > 0 !== (arm === 'artillery')) {
      yield `${id} must have sections if it is artillery, and only then.`;
    }
    if (isInZone !== (zone !== null) || (sector !== null && !isInZone)) {
      yield `${id} is both in a zone and out of it.`;
    }
    if (
      charging !== null &&
      (arm !== 'infantry' ||
        place !== 'outside' ||
        lookups.zone(charging).holder === player ||
        phase === 'secondary-fire')
    ) {
      yield `${id} cannot be charging ${charging}.`;
    }
    if (zone === null) continue;
    const isHolder = lookups.zone(zone).holder === player;
    if (place === 'garrison' && (!isHolder || arm === 'cavalry')) {
      yield `${id} cannot be of the garrison of ${zone}.`;
    }
    if (!isHolder && sector === null) yield `${id} is in an enemy zone, but in no sector.`;
    if (
      sector !== null &&
      (sector > lookups.site(zone).capacity || (arm !== 'infantry' && place !== 'garrison'))
    ) {
      yield `${id} cannot be in sector ${sector} of ${zone}.`;
    }
  }
}

function* zones(lookups: Lookups) {
  const { stack } = lookups.state;
  for (const { id, capacity, guns, shape } of lookups.sites) {
    const { holder, control } = lookups.zone(id);
    const { battalions, sections } = lookups.garrisonOf(id);
    const [holders, assailants] = [
      lookups.unitsIn(id, holder),
      lookups.unitsIn(id, opponentOf(holder)),
    ];
    const against = lookups.state.units.filter(
      ({ player, zone, charging }) => player !== holder && (charging ?? zone) === id,
    );
    if (control.length !== capacity) yield `${id} does not have ${capacity} sectors.`;
    if (battalions > capacity) yield `the garrison of ${id} has more than ${capacity} battalions.`;
    if (sections > guns) yield `the garrison of ${id} has more than ${guns} firing sections.`;
    const isCrowded =
      against.length > capacity * MOST_AGAINST_A_FORT_SECTOR ||
      assailants.some(
        ({ sector }) =>
          assailants.filter((other) => other.sector === sector).length > MOST_AGAINST_A_FORT_SECTOR,
      );
    if (shape === 'fort' && isCrowded) {
      yield `more than ${MOST_AGAINST_A_FORT_SECTOR} units attack a sector of ${id}.`;
    }
    if (stack.some((frame) => frame.kind === 'fights' && frame.zone === id)) continue;
    const isInvaded = assailants.length > 0;
    if (isInvaded !== holders.some(({ sector }) => sector !== null)) {
      yield `only one side has sectors in ${id}.`;
    }
    if (isInvaded && holders.some(({ place, sector }) => place === 'garrison' && sector === null)) {
      yield `the garrison of ${id} needs its sectors, since the enemy is in it.`;
    }
    if (!isInvaded && control.some((owner) => owner !== holder)) {
      yield `a side controls a sector of ${id} with no troops in the zone.`;
    }
  }
}

/** Assault B: each pick was open when it was made, and a side that is done has left out nobody who is due. */
function* allocations(lookups: Lookups) {
  for (const frame of lookups.state.stack) {
    if (frame.kind !== 'allocation') continue;
    for (const player of PLAYERS) {
      const picks = frame.picks[player];
      const openAfter = (count: number) =>
        openingsOf(lookups, frame.zone, player, picks.slice(0, count));
      for (const [index, { unit, sector }] of picks.entries()) {
        if (!openAfter(index).some((open) => open.unit === unit && open.sectors.includes(sector))) {
          yield `${unit} cannot have been given sector ${sector} of ${frame.zone}.`;
        }
      }
      const [next] = frame.done.includes(player) ? openAfter(picks.length) : [];
      if (next?.isDue) yield `${next.unit} has been left without a sector of ${frame.zone}.`;
    }
  }
}

export function violations(state: Situation): string[] {
  return firstBroken([[names], [sequence, troops], [zones], [allocations]], lookupsOf(state));
}
