// Battle, in which artillery may also attack an enemy that is two hexes away.
import { extend } from 'sandtable';
import { battleToolkit } from 'sandtable/battle';

export default extend(battleToolkit, {
  id: 'battle-long-range',
  title: 'Battle with long-range artillery',
  rules: [
    {
      id: 'long-range-artillery',
      title: 'Artillery attacks at range 2',
      hooks: {
        mayAttack: (may, { unit, distance }) =>
          may || (unit.type.endsWith('artillery') && distance === 2),
      },
    },
  ],
});
