// Field of Battle, in which guards are Up 1 in melee. The game has no such type of unit, so an army's
// guards are its crack and elite troops. Each side has two such units in the default scenario.
import { extend } from 'sandtable';
import { fieldOfBattleToolkit } from 'sandtable/fieldofbattle';

export default extend(fieldOfBattleToolkit, {
  id: 'field-of-battle-guards',
  title: 'Field of Battle with guards',
  rules: [
    {
      id: 'guards',
      title: 'Guards are Up 1 in melee',
      parameters: { qualities: ['crack', 'elite'] },
      hooks: ({ qualities }) => ({
        dieModifier: (modifier, { kind, unit }) =>
          kind === 'melee' && qualities.includes(unit.quality) ? modifier + 1 : modifier,
      }),
    },
  ],
});
