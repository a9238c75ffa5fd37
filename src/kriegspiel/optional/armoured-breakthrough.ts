import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf, isDugIn, isFort } from '../units.js';
import { optionalRule } from './hooks.js';

const isArmour = ({ type }: Unit): boolean => type === 'armoured' || type === 'combined-arms';

/** §18.1 An empty fortified position stops any unit, which then has to fight it. */
function stopsArmour(survey: Survey, enemy: Unit): boolean {
  if (isFort(survey.rules, enemy)) return garrisonOf(survey, survey.cell(enemy.at)).length === 0;
  return isArmour(enemy) || isDugIn(survey.rules, enemy);
}

/** Armour marches through any zone of control but that of armour or of dug-in infantry. */
export const armouredBreakthrough = optionalRule({
  id: 'armoured-breakthrough',
  title: 'Armoured breakthrough',
  section: '§13.3',
  hooks: () => ({
    paces(survey, unit, paces) {
      if (!isArmour(unit)) return paces;
      const zone = survey.once('zone against armour', () =>
        survey.zoneOf(
          survey.state.units.filter(
            (other) => other.player !== unit.player && stopsArmour(survey, other),
          ),
        ),
      );
      return paces.map((pace) =>
        pace.avoidsZone ? pace : { ...pace, zone, wholeZone: pace.zone },
      );
    },
  }),
});
