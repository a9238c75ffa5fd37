import { moraleNumber, moraleVolley, volleysRoll } from '../arithmetic/volleys.js';
import type { FrameRules } from '../model/game.js';
import { retreat } from './units.js';

/** A unit in a zone that fails its check leaves, and sits out the next turn. No other unit checks for that. */
export const morale: FrameRules<'morale'> = {
  resolve(game, referee, { units }) {
    game.stack.pop();
    for (const id of units) {
      const lookups = referee.lookups();
      const unit = lookups.find(id);
      if (!unit || unit.zone === null) continue;
      const needs = moraleNumber(lookups.rules.tables, unit);
      const passed = volleysRoll(moraleVolley(needs), unit.player, 'morale')(referee.dice) === 1;
      referee.emit?.({ type: 'morale-checked', player: unit.player, unit: id, needs, passed });
      if (!passed) retreat(referee, id, 'morale', 1);
    }
  },
};
