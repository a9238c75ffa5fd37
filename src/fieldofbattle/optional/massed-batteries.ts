import { boxOf, touches } from '../geometry/boxes.js';
import { optionalRule } from './rule.js';

/** The hits of batteries add up only where they stand together in a grand battery. */
export const massedBatteries = optionalRule({
  id: 'massed-batteries',
  title: 'Only grand batteries accumulate hits',
  section: '§5.14',
  hooks: () => ({
    accumulates(lookups, unit) {
      if (lookups.profile(unit).arm !== 'artillery') return true;
      const isMassed = lookups
        .group(unit.command)
        .some((other) => other.id !== unit.id && touches(boxOf(unit), boxOf(other)));
      return isMassed && lookups.officer(unit.command).grandBattery;
    },
  }),
});
