import { topFrame } from '../../core/engine/moment.js';
import type { Draft } from 'immer';
import { menu, type Menu } from '../../core/engine/menus.js';
import { pieceById } from '../../core/pieces.js';
import {
  sectorsOpenTo,
  type Allottee,
  type Opening,
  type SectorFacts,
} from '../arithmetic/allocation.js';
import { exitTurnOf } from '../arithmetic/zones.js';
import type {
  Action,
  ActionRules,
  FrameOf,
  FrameRules,
  GameDraft,
  Referee,
  Refusal,
} from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Picks } from '../model/play.js';
import { refuse } from '../refusals.js';
import type { Lookups } from './lookups.js';
import { stoppedShort } from './transfers.js';
import { station } from './units.js';

type Allocation = FrameOf<'allocation'>;

/** What part a unit could take in the fight for a zone. */
export function roleOf(
  lookups: Lookups,
  zone: string,
  isHolder: boolean,
  unit: Unit,
): Allottee['role'] | null {
  if (unit.zone === zone || unit.charging === zone) {
    if (unit.arm === 'infantry') return unit.place === 'garrison' ? 'garrison' : 'infantry';
    return unit.place === 'garrison' ? 'guns' : null;
  }
  const isReady =
    unit.arm === 'artillery' &&
    unit.place === 'outside' &&
    !unit.supporting &&
    unit.readyOn <= lookups.state.turn;
  return isReady && !isHolder && lookups.site(zone).approach.includes(unit.player)
    ? 'support'
    : null;
}

function pickOf(picks: Picks, id: string): Picks[number] | undefined {
  for (const pick of picks) if (pick.unit === id) return pick;
  return undefined;
}

/** The sectors as one side knows them: its own picks, and the enemy where it stood. */
function sectorsFor(lookups: Lookups, zone: string, player: Player, picks: Picks): SectorFacts[] {
  const { holder, control } = lookups.zone(zone);
  const sectors = control.map((owner) => ({
    control: owner === holder ? ('holder' as const) : ('assailant' as const),
    engaged: false,
    battalions: 0,
    garrisons: 0,
  }));
  for (const unit of lookups.state.units) {
    if (unit.zone !== zone && unit.charging !== zone) continue;
    const stood = unit.sector === null ? undefined : sectors[unit.sector - 1];
    if (stood && lookups.isEngaged(unit)) stood.engaged = true;
    if (unit.player !== player || unit.arm !== 'infantry') continue;
    const picked = pickOf(picks, unit.id);
    const facts = picked ? sectors[picked.sector - 1] : stood;
    if (facts) facts.battalions++;
    if (facts && unit.place === 'garrison') facts.garrisons++;
  }
  return sectors;
}

/** Assault B: chargers and a garrison must have sectors, and are given them before any other unit. */
const isDue = (unit: Unit, zone: string): boolean =>
  unit.sector === null && (unit.place === 'garrison' ? unit.zone : unit.charging) === zone;

function hasDue({ state }: Lookups, zone: string, player: Player, picks: Picks): boolean {
  for (const unit of state.units) {
    if (unit.player === player && isDue(unit, zone) && !pickOf(picks, unit.id)) return true;
  }
  return false;
}

/** The units that a side may allocate next, each with the sectors that are open to it. */
export function openingsOf(
  lookups: Lookups,
  zone: string,
  player: Player,
  picks: Picks,
): Opening[] {
  const side = lookups.zone(zone).holder === player ? 'holder' : 'assailant';
  const site = lookups.site(zone);
  const openings: Opening[] = [];
  const anyDue = hasDue(lookups, zone, player, picks);
  let sectors: SectorFacts[] | undefined;
  for (const unit of lookups.state.units) {
    if (unit.player !== player || (anyDue && !isDue(unit, zone))) continue;
    const role = roleOf(lookups, zone, side === 'holder', unit);
    if (!role || pickOf(picks, unit.id)) continue;
    sectors ??= sectorsFor(lookups, zone, player, picks);
    openings.push({
      unit: unit.id,
      isDue: anyDue,
      sectors: sectorsOpenTo(site, sectors, { side, role, from: unit.sector }),
    });
  }
  return openings;
}

function openingsIn(
  lookups: Lookups,
  player: Player,
  { zone, picks }: Allocation,
): readonly Opening[] {
  if (lookups.openings?.player !== player) {
    lookups.openings = { player, list: openingsOf(lookups, zone, player, picks[player]) };
  }
  return lookups.openings.list;
}

function barringRule(lookups: Lookups, zone: string, unit: string): string {
  if (lookups.site(zone).shape === 'fort') return '§A.36';
  return lookups.unit(unit).sector === null ? '§Assault.B' : '§Basic.C';
}

/** The frame that begins the fight for a zone. A side that has nothing to allocate is not asked. */
export function allocationFor(lookups: Lookups, zone: string): Draft<Allocation> {
  const done = PLAYERS.filter(
    (player) =>
      !hasDue(lookups, zone, player, []) &&
      openingsOf(lookups, zone, player, []).every(({ sectors }) => sectors.length === 0),
  );
  return { kind: 'allocation', zone, picks: { attacker: [], defender: [] }, done };
}

/** Puts both sides where they have chosen, and lists the sectors in which they meet. */
function reveal(game: GameDraft, referee: Referee): void {
  const lookups = referee.before;
  const { zone, picks: secret } = topFrame(lookups.state) as Allocation;
  const site = lookups.site(zone);
  const { holder, control } = lookups.zone(zone);
  const picks = [...secret.attacker, ...secret.defender];
  const sectors = sectorsFor(lookups, zone, holder, []).map(({ engaged }, index) => ({
    sector: index + 1,
    engaged,
    supports: [] as string[],
    fresh: [] as string[],
  }));
  const breached = control.some((owner) => owner !== holder);
  const stopped = stoppedShort(lookups, zone, secret);

  referee.emit?.({ type: 'allocations-revealed', zone, picks });
  for (const pick of picks) {
    const unit = pieceById(game.units, pick.unit);
    const stop = pickOf(stopped, pick.unit);
    const { sector } = stop ?? pick;
    if (stop) referee.emit?.({ type: 'transfer-stopped', player: holder, zone, ...stop });
    if (unit.charging !== null) {
      station(unit, 'in-transit', zone);
      unit.readyOn = exitTurnOf(site, game.turn);
    }
    if (unit.zone === null) {
      unit.supporting = true;
      sectors[sector - 1]?.supports.push(unit.id);
    } else {
      unit.sector = sector;
      sectors[sector - 1]?.fresh.push(unit.id);
    }
  }
  game.stack.pop();
  game.stack.push({ kind: 'fights', zone, sectors, breached });
}

const checkNoneDue = ([first]: readonly Opening[]): Refusal | null =>
  first?.isDue ? refuse('units-to-allocate', '§Assault.B', { unit: first.unit }) : null;

const allocate: ActionRules<'allocate', 'allocation'> = {
  candidates(lookups, player, frame, only) {
    const menus: Menu<Action<'allocate'>>[] = [];
    for (const { unit, sectors } of openingsIn(lookups, player, frame)) {
      if (sectors.length === 0 || (only ?? unit) !== unit) continue;
      menus.push(menu(sectors, (sector) => ({ type: 'allocate', player, unit, sector })));
    }
    return menus;
  },
  check(lookups, { player, unit, sector }, frame) {
    const openings = openingsIn(lookups, player, frame);
    const open = openings.find((opening) => opening.unit === unit)?.sectors;
    if (open?.includes(sector)) return null;
    if (open) {
      return refuse('sector-barred', barringRule(lookups, frame.zone, unit), {
        unit,
        sector,
        open,
      });
    }
    if (pickOf(frame.picks[player], unit)) return refuse('already-acted', '§Assault.B', { unit });
    const error = lookups.own(player, unit) && checkNoneDue(openings);
    return error ?? refuse('unknown-unit', '§Assault.B', { unit });
  },
  effect(_game, { player, unit, sector }, _referee, { picks }) {
    picks[player].push({ unit, sector });
  },
};

/** Assault B: both sides give their units sectors, in secret and one at a time. */
export const allocation: FrameRules<'allocation'> = {
  toAct: (_lookups, { done }) => PLAYERS.filter((player) => !done.includes(player)),
  actions: {
    allocate,
    'end-phase': {
      candidates: (lookups, player, frame) =>
        openingsIn(lookups, player, frame)[0]?.isDue ? [] : [{}],
      check: (lookups, { player }, frame) => checkNoneDue(openingsIn(lookups, player, frame)),
      effect: (_game, { player }, _referee, { done }) => void done.push(player),
    },
  },
  resolve: reveal,
};
