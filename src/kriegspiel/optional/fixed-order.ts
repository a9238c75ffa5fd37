import { optionalRule } from './hooks.js';
import { WHO_IS_FIRST } from './map-challenge.js';

/** The same faction goes first in every turn. A coin may pick it, once. */
export const fixedOrder = optionalRule({
  id: 'fixed-order',
  title: '(Semi) Fixed order',
  section: '§26.1',
  parameters: WHO_IS_FIRST,
  hooks: ({ first }) => ({
    initiative({ state }) {
      if (first !== 'random') return first;
      return state.turn > 1 ? state.first : undefined;
    },
  }),
});
