import { extend } from 'sandtable';
import { kriegspielToolkit } from 'sandtable/kriegspiel';

export default extend(kriegspielToolkit, {
  id: 'kriegspiel-free-armour',
  title: 'Kriegspiel with free armour',
  rules: [
    {
      id: 'free-armour',
      title: 'Armour may leave a zone of control freely, and so need not stop in one',
      hooks: {
        zoneOfControl(holds, { unit, purpose }) {
          const isArmour = unit.type === 'armoured' || unit.type === 'combined-arms';
          return holds && !(isArmour && purpose === 'move');
        },
      },
    },
  ],
});
