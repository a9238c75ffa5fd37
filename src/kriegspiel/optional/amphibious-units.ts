import { optionalRule } from './hooks.js';

/** Amphibious units invade as special operations units do. */
export const amphibiousUnits = optionalRule({
  id: 'amphibious-units',
  title: 'Amphibious units',
  section: '§13.2',
  requires: ['additional-units'],
  hooks: () => ({ amend: ({ figures }) => void figures.invaders.push('amphibious') }),
});
