import { optionalRule } from './hooks.js';

/** A unit may change formation on either end of its front, as well as on the centre. */
export const freeFormation = optionalRule({
  id: 'free-formation',
  title: 'Change formation on a flank',
  section: '§4.31',
  hooks: () => ({ freeAnchor: true }),
});
