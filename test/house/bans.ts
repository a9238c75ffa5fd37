import { createRandom, extend, refusal } from '../../src/core/index.js';
import { canonicalJson } from '../../src/core/json.js';

export const no = refusal('house-ban', 'H1', 'The house forbids that.');

export const variant = (game, ...rules) => extend(game, { id: 'ours', title: 'Ours', rules });

/** A rule that forbids the actions that `isBanned` picks. */
export const banning = (id, isBanned) => ({
  id,
  title: id,
  forbid: (view, action) => (isBanned(action, view) ? no : null),
});

/** About a third of all actions, by what they say. */
export const aThird = (action) => createRandom(canonicalJson(action)).below(3) === 0;
