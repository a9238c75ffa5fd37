import { optionalRule } from './rule.js';

/** A unit may change formation on any point of its front, and not only on the centre. */
export const freeFormation = optionalRule({
  id: 'free-formation',
  title: 'Change formation on any point of the front',
  section: '§4.31',
  hooks: () => ({ freeAnchor: true }),
});
