import * as c from '../../core/codec/index.js';
import { LAYOUTS } from '../data/board.js';
import { optionalRule } from './hooks.js';

const codec = c.object({ setup: c.oneOf('set-up', ['a', 'b', 'c']) });
const defaults: c.TypeOf<typeof codec> = { setup: 'a' };

/** Figures 3 to 5: set-up A, B or C takes the place of the standard one. */
export const alternativeSetups = optionalRule({
  id: 'alternative-setups',
  title: 'Alternative setups',
  section: '§4.3',
  excludes: ['user-defined', 'faction-defined'],
  parameters: { codec, defaults },
  hooks: ({ setup }) => ({ layout: () => LAYOUTS[setup] }),
});
