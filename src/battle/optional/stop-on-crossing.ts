import { amending, optionalRule } from './hooks.js';

/** A unit may cross a river without a bridge, and its move ends on the far bank. */
export const stopOnCrossing = optionalRule({
  id: 'stop-on-crossing',
  title: 'Stop on crossing',
  section: '§5.2',
  hooks: () =>
    amending(({ crossing }) => {
      crossing.fordable = true;
      crossing.fordingStops = true;
    }),
});
