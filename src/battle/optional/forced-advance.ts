import { ableToAdvance, checkEntry } from '../combat/advance.js';
import { inContact } from '../combat/strength.js';
import { refuse } from '../refusals.js';
import { optionalRule } from './hooks.js';

/** A victor must advance, so an attack needs at least one unit that could. */
export const forcedAdvance = optionalRule({
  id: 'forced-advance',
  title: 'Forced advance',
  section: '§7',
  hooks: () => ({
    checkAttack({ board }, attackers, target) {
      const engaged = inContact(board, attackers, target);
      if (engaged.length === 0) return null;
      if (engaged.some((unit) => !checkEntry(board, unit, target))) return null;
      return refuse('nobody-could-advance', '§7', { hex: board.label(target) });
    },

    checkEndOfAdvances(lookups, vacated) {
      const open = vacated.find((place) => ableToAdvance(lookups, place).length > 0);
      return open ? refuse('must-advance', '§7', { hex: open.hex }) : null;
    },
  }),
});
