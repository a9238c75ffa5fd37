import { itsPlayer, leaveFrame } from '../../core/engine/frames.js';
import { menu, type Menu } from '../../core/engine/menus.js';
import { pieceById } from '../../core/pieces.js';
import { MOST_AGAINST_A_FORT_SECTOR } from '../arithmetic/allocation.js';
import type { Action, ActionRules, FrameOf, FrameRules, Refusal } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import type { Lookups, ProfiledSite } from './lookups.js';
import { station } from './units.js';

export const endPhase: ActionRules<'end-phase'> = { effect: leaveFrame };

/** Whether a unit can get to a zone in one step: from outside, or from a zone that adjoins it. */
export const isNextTo = (unit: Unit, site: ProfiledSite): boolean =>
  unit.zone === null ? site.approach.includes(unit.player) : site.adjoins.includes(unit.zone);

/** §A.36 */
function isCrowded(lookups: Lookups, player: Player, site: ProfiledSite): boolean {
  if (site.shape !== 'fort') return false;
  const against = lookups
    .around(site.id)
    .filter((unit) => unit.player === player && (unit.charging ?? unit.zone) === site.id);
  return against.length >= site.capacity * MOST_AGAINST_A_FORT_SECTOR;
}

const isFree = ({ state }: Lookups, unit: Unit): boolean =>
  unit.arm === 'infantry' &&
  unit.charging === null &&
  unit.sector === null &&
  unit.readyOn <= state.turn &&
  unit.place !== 'eliminated';

function checkCharge(
  lookups: Lookups,
  { player, unit: id, zone }: Action<'charge'>,
): Refusal | null {
  const unit = lookups.own(player, id);
  const site = lookups.findSite(zone);
  if (!unit) return refuse('unknown-unit', '§Assault.A', { unit: id });
  if (!site) return refuse('unknown-zone', '§Assault.A', { zone });
  if (unit.arm !== 'infantry') return refuse('infantry-only', '§Assault.B', { unit: id });
  if (unit.charging !== null) return refuse('already-acted', '§Assault.A', { unit: id });
  if (lookups.zone(zone).holder === player) return refuse('own-zone', '§Assault.A', { zone });
  if (!isNextTo(unit, site)) return refuse('no-route', '§Assault.A', { unit: id, to: zone });
  if (unit.zone !== null && lookups.isContested(unit.zone)) {
    return refuse('contested', '§Assault.A', { zone: unit.zone });
  }
  if (unit.readyOn > lookups.state.turn) {
    return refuse('not-ready', '§Trafficability', { unit: id, turn: unit.readyOn });
  }
  return isCrowded(lookups, player, site) ? refuse('no-room', '§A.36', { unit: id, zone }) : null;
}

export const charge: ActionRules<'charge', 'charges'> = {
  candidates(lookups, player, _frame, only) {
    const menus: Menu<Action<'charge'>>[] = [];
    const free = lookups
      .unitsOrOnly(only)
      .filter((unit) => unit.player === player && isFree(lookups, unit));
    if (free.length === 0) return menus;
    for (const site of lookups.sites) {
      if (lookups.zone(site.id).holder === player) continue;
      const units = free.filter((unit) => isNextTo(unit, site));
      if (units.length > 0) {
        menus.push(menu(units, ({ id }) => ({ type: 'charge', player, unit: id, zone: site.id })));
      }
    }
    return menus;
  },
  check: checkCharge,
  effect(game, { player, unit: id, zone }, { emit }) {
    const unit = pieceById(game.units, id);
    station(unit, 'outside', null);
    unit.charging = zone;
    emit?.({ type: 'charged', player, unit: id, zone });
  },
};

/** The zones that some battalion of a side could still charge. */
export function chargeableZones(lookups: Lookups, frame: FrameOf<'charges'>): string[] {
  const { player } = frame;
  const free = lookups.state.units.filter(
    (unit) => unit.player === player && isFree(lookups, unit),
  );
  const isOpen = (zone: string) =>
    free.some(({ id }) => !checkCharge(lookups, { type: 'charge', player, unit: id, zone }));
  return lookups.sites.map(({ id }) => id).filter(isOpen);
}

/** Assault A: a side names the battalions that attack each zone. Nobody may counter-charge them. */
export const charges: FrameRules<'charges'> = {
  toAct: itsPlayer,
  actions: { charge, 'end-phase': endPhase },
};
