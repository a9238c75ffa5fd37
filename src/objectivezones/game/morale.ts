import { moraleNumber } from '../arithmetic/volleys.js';
import type { Procedure } from '../model/game.js';
import { retreat } from './units.js';

/** A unit in a zone that fails its check leaves, and sits out the next turn. No other unit checks for that. */
export const morale: Procedure<'morale'> = {
  resolve(umpire, { units }) {
    umpire.game.stack.pop();
    for (const id of units) {
      const survey = umpire.survey();
      const unit = survey.find(id);
      if (!unit || unit.zone === null) continue;
      const needs = moraleNumber(survey.rules.tables, unit);
      const die = { sides: 10, player: unit.player, purpose: 'morale' };
      const passed = umpire.dice.pool([die], (face) => Number(face - 1 <= needs)) === 1;
      umpire.emit?.({ type: 'morale-checked', player: unit.player, unit: id, needs, passed });
      if (!passed) retreat(umpire, id, 'morale', 1);
    }
  },
};
