import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf, isDugIn, isFort } from '../units.js';
import { partialZoneFor } from '../zones.js';
import { optionalRule } from './hooks.js';

const isArmour = ({ type }: Unit): boolean => type === 'armoured' || type === 'combined-arms';

/** §18.1 An empty fortified position stops any unit, which then has to fight it. */
function stopsArmour(lookups: Lookups, enemy: Unit): boolean {
  if (isFort(lookups.rules, enemy)) return garrisonOf(lookups, lookups.cell(enemy.at)).length === 0;
  return isArmour(enemy) || isDugIn(lookups.rules, enemy);
}

/** Armour marches through any zone of control but that of armour or of dug-in infantry. */
export const armouredBreakthrough = optionalRule({
  id: 'armoured-breakthrough',
  title: 'Armoured breakthrough',
  section: '§13.3',
  hooks: () => ({
    paces(lookups, unit, paces) {
      if (!isArmour(unit)) return paces;
      const zone = partialZoneFor(lookups, unit, 'move', (enemy) => stopsArmour(lookups, enemy));
      return paces.map((pace) =>
        pace.avoidsZone ? pace : { ...pace, zone, wholeZone: pace.zone },
      );
    },
  }),
});
