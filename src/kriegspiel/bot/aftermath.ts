import { best } from '../../bots/scoring.js';
import { unitsInContact } from '../combat/engagement.js';
import type { Unit } from '../model/pieces.js';
import { divided, forecastFor, strengthsIn, type Engagement } from './engagements.js';
import type { Outlook } from './outlook.js';

/** A unit that is driven off is steered out of the way, and so counts as this much of a loss. */
const DRIVEN = 0.25;

/** The battles that the faction to move is bound to fight, as its units stand. */
export function battlesOwed(outlook: Outlook): Engagement[] {
  const { lookups, own } = outlook;
  const { stack, units, phase } = lookups.state;
  const isUnsettled =
    phase !== 'combat' ||
    stack.some((frame) => frame.kind === 'routine' && frame.name === 'engage');
  const engaged = isUnsettled
    ? unitsInContact(lookups)
    : new Set(units.filter((unit) => unit.engaged));
  const attackers = own.filter(({ unit }) => engaged.has(unit));
  return divided(outlook, attackers, (cell) =>
    lookups.unitsAt(cell).some((unit) => engaged.has(unit)),
  );
}

/** The units that a battle is more likely than not to take out of the way. */
function casualtiesOf(outlook: Outlook, battle: Engagement): Unit[] {
  const { killed, driven, wiped, bled } = forecastFor(outlook, battle);
  const { defenders } = strengthsIn(outlook, battle);
  const attackers = battle.attackers.map(({ unit }) => unit);
  const weakest = best(attackers, ({ cf }) => -cf);
  return [
    ...(killed + DRIVEN * driven > 0.5 ? defenders : []),
    ...attackers.filter((unit) => (unit === weakest ? bled : wiped) > 0.5),
  ];
}

/** The units that are likely to outlive some battles, ready to march again. */
export function survivorsOf(outlook: Outlook, battles: readonly Engagement[]): Unit[] {
  const lost = battles.flatMap((battle) => casualtiesOf(outlook, battle));
  return outlook.lookups.state.units
    .filter((unit) => !lost.includes(unit))
    .map((unit) => (unit.activity === 'ready' ? unit : { ...unit, activity: 'ready' }));
}
