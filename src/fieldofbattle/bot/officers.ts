import { best, ofType, total } from '../../bots/scoring.js';
import { rankOf } from '../../core/dice/ladder.js';
import { checkRadius, stationOf } from '../leadership/officers.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Action, FrameOf, Lookups } from '../model/game.js';
import type { Officer, Unit } from '../model/pieces.js';
import { attackWorth } from './attacks.js';
import type { Outlook } from './outlook.js';
import { hasClearRun, reachOf } from './reach.js';
import { nearestTo } from './troops.js';

/** §6.2 With fewer Army Morale Points than this, the commander's fall would end the battle. */
const STEADY = 5;

/** What it costs to make the commander test for survival, and what a segment is worth to a group. */
const COMMANDER_AT_RISK = 0.2;
const SEGMENT = 0.18;

const USUAL_SEGMENTS = 1.5;

/** A unit is taken to choose among so many of the nearest enemies. */
const MARKS = 3;

/** How near to the enemy an officer will ride, and a commander. */
const BERTH = { officer: 2, commander: 8 };

/** §7.1 Whether the commander may act at no new risk, or the need is great and the army steady. */
export function mayRiskCommander({ lookups, player, morale }: Outlook, isUrgent: boolean): boolean {
  return lookups.commanderOf(player).atRisk || (isUrgent && morale >= STEADY);
}

/** What a unit may gain by an immediate melee, if its group has yet to roll. */
export function attackProspect(outlook: Outlook, unit: Unit): number {
  const gains = nearestTo(unit.at, outlook.enemies, MARKS).map(({ unit: enemy, box }) => {
    const { sudden, wheeling } = reachOf(outlook, unit, enemy, box);
    if (sudden + wheeling === 0 || !hasClearRun(outlook, unit, enemy, box)) return 0;
    return (sudden + wheeling) * attackWorth(outlook, unit, enemy);
  });
  return Math.max(0, ...gains);
}

/** §4.0 The commander rolls again for a group that cannot move, or that a won even roll would send in. */
export function wantsCommander(outlook: Outlook, frame: FrameOf<'group-move'>): boolean {
  const { lookups, player } = outlook;
  const { segments, wonEven, command } = frame;
  if (wonEven || !mayRiskCommander(outlook, true)) return false;
  const risk = lookups.commanderOf(player).atRisk ? 0 : COMMANDER_AT_RISK;
  const attacks = total(lookups.group(command), (unit) => attackProspect(outlook, unit));
  return attacks + SEGMENT * (USUAL_SEGMENTS - segments) > risk;
}

/** An officer who would rejoin his troops, unless the enemy is among them. */
export function officerRide(outlook: Outlook, actions: readonly FieldOfBattleAction[]) {
  return ofType(actions, 'move-officer').find(({ officer: id }) => {
    const officer = outlook.lookups.officer(id);
    const station = stationOf(outlook.lookups, officer);
    if (!station || !officer.at) return false;
    const berth = officer.isCommander ? BERTH.commander : BERTH.officer;
    return outlook.clearance(station) >= Math.min(berth, outlook.clearance(officer.at));
  });
}

/** §6.11 An officer's fall disorders his group, so he dares only when all of it is running. */
function daringOf({ lookups }: Outlook, { id, isCommander }: Officer): number {
  const group = lookups.group(id);
  if (isCommander || group.some(({ status }) => status !== 'routed')) return 0;
  return group.length === 1 ? 3 : 1;
}

/** §7.1 A roll of 1 stops an officer, so the worst cases come first. */
export function bestRally(outlook: Outlook, rallies: readonly Action<'rally'>[]) {
  const { lookups } = outlook;
  return best(
    rallies,
    ({ unit: id, officer: name, daring = 0 }) => {
      const [unit, officer] = [lookups.unit(id), lookups.officer(name)];
      const isRouted = unit.status === 'routed';
      if (daring !== daringOf(outlook, officer)) return 0;
      const isOrphan = !rallies.some((one) => one.unit === id && one.officer === unit.command);
      if (officer.isCommander && !(isOrphan && mayRiskCommander(outlook, isRouted))) return 0;
      const mayScatter =
        lookups.rules.practices.horseScatter && lookups.profile(unit).arm === 'cavalry';
      if (mayScatter && unit.status === 'ordered' && !unit.charging) return 0;
      const need = isRouted ? 6 : unit.status === 'disordered' || unit.charging ? 3 : 0;
      return need + unit.fullIntegrity - unit.integrity;
    },
    0,
  );
}

/** §7.2 The sniper's mark is the officer whose fall would disorder the most, or else the ablest. */
export const bestMark = ({ lookups }: Outlook, marks: readonly Action<'snipe'>[]) =>
  best(
    marks,
    ({ officer }) =>
      lookups.group(officer).length + rankOf(lookups.officer(officer).die ?? 'D4') / 10,
  );

/** §2.3 Whether a unit is within its own officer's radius. */
export const isInCommand = (lookups: Lookups, unit: Unit): boolean =>
  !checkRadius(lookups, lookups.officer(unit.command), unit);
