import { best, ofType } from '../../bots/scoring.js';
import { rankOf } from '../../core/dice/ladder.js';
import { checkRadius, stationOf } from '../leadership/officers.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Action, FrameOf, Lookups } from '../model/game.js';
import type { Officer, Unit } from '../model/pieces.js';
import type { Outlook } from './outlook.js';

/** §6.2 With fewer Army Morale Points than this, the commander's fall would end the battle. */
const STEADY = 5;

/** How near to the enemy an officer will ride, and a commander. */
const BERTH = { officer: 2, commander: 8 };

/** §7.1 Whether the commander may act at no new risk, or the need is great and the army steady. */
export function mayRiskCommander({ lookups, player, morale }: Outlook, isUrgent: boolean): boolean {
  return lookups.commanderOf(player).atRisk || (isUrgent && morale >= STEADY);
}

/** §4.0 */
export function wantsCommander(outlook: Outlook, frame: FrameOf<'group-move'>): boolean {
  return frame.segments <= 1 && !frame.wonEven && mayRiskCommander(outlook, frame.segments === 0);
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
