import { optionalRuleFor, ruleCatalogue } from '../core/optional-rules.js';

export interface Hooks {
  /** Its presence throws back an attack that takes more casualties than it inflicts. */
  repulses: true;
}

/** The other reading of the third case of Assault D, which as printed repeats the second. */
const repulse = optionalRuleFor<Hooks>()({
  id: 'repulse',
  title: 'A beaten attack is thrown out',
  section: '§Assault.D',
  hooks: () => ({ repulses: true }),
});

export const catalogue = ruleCatalogue<Hooks, typeof repulse>({ repulses: true }, [repulse]);
