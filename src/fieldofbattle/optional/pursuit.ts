import * as c from '../../core/codec/index.js';
import { matchName } from '../../core/codec/names.js';
import { loseIntegrity } from '../losses.js';
import { optionalRule } from './hooks.js';

const codec = c.object({
  /** Those that pursue, by unit id, troop type, arm or trait. */
  troops: c.array(c.text),
});

/** A winner whose last roll was odd loses as much Unit Integrity as it took, but no morale. */
export const pursuit = optionalRule({
  id: 'pursuit',
  title: 'Pursuit',
  section: '§5.26',
  parameters: { codec, defaults: { troops: ['cavalry', 'native'] } },
  hooks: ({ troops }) => ({
    afterMelee(umpire, id, { wonEven, integrityLost }) {
      if (wonEven) return;
      const survey = umpire.survey();
      const unit = survey.unit(id);
      const { arm, traits } = survey.profile(unit);
      const pursues =
        troops.includes(id) || [unit.type, arm, ...traits].some((name) => matchName(name, troops));
      if (pursues) loseIntegrity(umpire, id, integrityLost, 'pursuit');
    },
  }),
});
