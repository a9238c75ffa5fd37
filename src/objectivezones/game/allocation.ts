import { menu, only, type Menu } from '../../core/engine/procedures.js';
import { sectorsOpenTo, type Allottee, type SectorFacts } from '../arithmetic/allocation.js';
import { exitTurnOf } from '../arithmetic/zones.js';
import type { Action, Pending, Procedure, Survey, Umpire } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Picks } from '../model/play.js';
import { refuse } from '../refusals.js';
import { stoppedShort } from './transfers.js';
import { station, unitIn } from './units.js';

type Allocation = Pending<'allocation'>;

/** What part a unit could take in the fight for a zone. */
function roleOf(
  survey: Survey,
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
    unit.readyOn <= survey.state.turn;
  return isReady && !isHolder && survey.plan(zone).approach.includes(unit.player)
    ? 'support'
    : null;
}

function pickOf(picks: Picks, id: string): Picks[number] | undefined {
  for (const pick of picks) if (pick.unit === id) return pick;
  return undefined;
}

/** The sectors as one side knows them: its own picks, and the enemy where it stood. */
function sectorsFor(survey: Survey, zone: string, player: Player, picks: Picks): SectorFacts[] {
  const { holder, control } = survey.zone(zone);
  const sectors = control.map((owner) => ({
    control: owner === holder ? ('holder' as const) : ('assailant' as const),
    engaged: false,
    battalions: 0,
    garrisons: 0,
  }));
  for (const unit of survey.state.units) {
    if (unit.zone !== zone && unit.charging !== zone) continue;
    const stood = unit.sector === null ? undefined : sectors[unit.sector - 1];
    if (stood && survey.isEngaged(unit)) stood.engaged = true;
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

function hasDue({ state }: Survey, zone: string, player: Player, picks: Picks): boolean {
  for (const unit of state.units) {
    if (unit.player === player && isDue(unit, zone) && !pickOf(picks, unit.id)) return true;
  }
  return false;
}

export interface Opening {
  readonly unit: string;
  readonly isDue: boolean;
  readonly sectors: readonly number[];
}

/** The units that a side may allocate next, each with the sectors that are open to it. */
export function openingsOf(survey: Survey, zone: string, player: Player, picks: Picks): Opening[] {
  const side = survey.zone(zone).holder === player ? 'holder' : 'assailant';
  const plan = survey.plan(zone);
  const openings: Opening[] = [];
  const anyDue = hasDue(survey, zone, player, picks);
  let sectors: SectorFacts[] | undefined;
  for (const unit of survey.state.units) {
    if (unit.player !== player || (anyDue && !isDue(unit, zone))) continue;
    const role = roleOf(survey, zone, side === 'holder', unit);
    if (!role || pickOf(picks, unit.id)) continue;
    sectors ??= sectorsFor(survey, zone, player, picks);
    openings.push({
      unit: unit.id,
      isDue: anyDue,
      sectors: sectorsOpenTo(plan, sectors, { side, role, from: unit.sector }),
    });
  }
  return openings;
}

function openingsIn(
  survey: Survey,
  player: Player,
  { zone, picks }: Allocation,
): readonly Opening[] {
  if (survey.openings?.player !== player) {
    survey.openings = { player, list: openingsOf(survey, zone, player, picks[player]) };
  }
  return survey.openings.list;
}

function barringRule(survey: Survey, zone: string, unit: string): string {
  if (survey.plan(zone).shape === 'fort') return '§A.36';
  return survey.unit(unit).sector === null ? '§Assault.B' : '§Basic.C';
}

/** Begins the fight for a zone. A side that has nothing to allocate is not asked. */
export function beginAllocation(umpire: Umpire, zone: string): void {
  const survey = umpire.survey();
  const done = PLAYERS.filter(
    (player) =>
      !hasDue(survey, zone, player, []) &&
      openingsOf(survey, zone, player, []).every(({ sectors }) => sectors.length === 0),
  );
  umpire.game.stack.push({ kind: 'allocation', zone, picks: { attacker: [], defender: [] }, done });
}

/** Puts both sides where they have chosen, and lists the sectors in which they meet. */
function reveal(umpire: Umpire, { zone, picks: secret }: Allocation): void {
  const { game } = umpire;
  const survey = umpire.survey();
  const plan = survey.plan(zone);
  const { holder, control } = survey.zone(zone);
  const picks = [...secret.attacker, ...secret.defender];
  const sectors = sectorsFor(survey, zone, holder, []).map(({ engaged }, index) => ({
    sector: index + 1,
    engaged,
    supports: [] as string[],
    fresh: [] as string[],
  }));
  const breached = control.some((owner) => owner !== holder);
  const stopped = stoppedShort(survey, zone, secret);

  umpire.emit?.({ type: 'allocations-revealed', zone, picks });
  for (const pick of picks) {
    const unit = unitIn(game, pick.unit);
    const stop = pickOf(stopped, pick.unit);
    const { sector } = stop ?? pick;
    if (stop) umpire.emit?.({ type: 'transfer-stopped', player: holder, zone, ...stop });
    if (unit.charging !== null) {
      station(unit, 'in-transit', zone);
      unit.readyOn = exitTurnOf(plan, game.turn);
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

/** Assault B: both sides give their units sectors, in secret and one at a time. */
export const allocation: Procedure<'allocation'> = {
  toAct: (_survey, { done }) => PLAYERS.filter((player) => !done.includes(player)),
  orders: {
    allocate: {
      candidates: (survey, player, frame): Menu<Action<'allocate'>>[] =>
        openingsIn(survey, player, frame).map(({ unit, sectors }) =>
          menu(sectors, (sector) => ({ type: 'allocate', player, unit, sector })),
        ),
      check(survey, { player, unit, sector }, frame) {
        const openings = openingsIn(survey, player, frame);
        const open = openings.find((opening) => opening.unit === unit)?.sectors;
        if (open) {
          return open.includes(sector)
            ? null
            : refuse('sector-barred', barringRule(survey, frame.zone, unit), {
                unit,
                sector,
                open,
              });
        }
        if (pickOf(frame.picks[player], unit)) {
          return refuse('already-acted', '§Assault.B', { unit });
        }
        const [first] = openings;
        if (first?.isDue && survey.own(player, unit)) {
          return refuse('units-to-allocate', '§Assault.B', { unit: first.unit });
        }
        return refuse('unknown-unit', '§Assault.B', { unit });
      },
      effect: (_umpire, { player, unit, sector }, _survey, frame) =>
        void frame.picks[player].push({ unit, sector }),
    },
    'end-phase': {
      candidates: (survey, player, frame) =>
        openingsIn(survey, player, frame)[0]?.isDue ? [] : only({ type: 'end-phase', player }),
      check(survey, { player }, frame) {
        const [first] = openingsIn(survey, player, frame);
        return first?.isDue
          ? refuse('units-to-allocate', '§Assault.B', { unit: first.unit })
          : null;
      },
      effect: (_umpire, { player }, _survey, frame) => void frame.done.push(player),
    },
  },
  resolve: reveal,
};
