import { amending, optionalRule } from './hooks.js';

/** A unit may cross a river without a bridge, and gives up that turn's attack. */
export const noAttackOnCrossing = optionalRule({
  id: 'no-attack-on-crossing',
  title: 'No attack on crossing',
  section: '§5.3',
  hooks: () =>
    amending(({ crossing }) => {
      crossing.fordable = true;
      crossing.fordingBarsAttack = true;
    }),
});
