import * as c from '../../../core/codec/index.js';
import { opponentOf, WEAPONS } from '../../model/names.js';
import { callUp } from '../../movement/reinforcements.js';
import { changeStock } from '../../stocks.js';
import { isInForce, optionalRule } from '../hooks.js';
import { replacementFactors } from '../replacements.js';

const aid = c.each(WEAPONS, c.array(c.integer(0, 1000)));
const codec = c.object({ factors: aid, reinforcements: aid });

/** Table 7: the aid for the first weapon that is used in the game, the second and the third. */
const TABLE_7: c.TypeOf<typeof codec> = {
  factors: { rocket: [6, 3, 1], icbm: [8, 4, 2] },
  reinforcements: { rocket: [1, 1, 0], icbm: [2, 2, 1] },
};

/** The world comes to the aid of the victim of an early strike. */
export const nuclearPariah = optionalRule({
  id: 'nuclear-pariah',
  title: 'Nuclear pariah',
  section: '§19.1',
  requires: ['nuclear-weapons'],
  parameters: { codec, defaults: TABLE_7 },
  hooks: ({ factors, reinforcements }) => ({
    afterLaunch(referee, weapon) {
      const state = referee.read();
      const victim = opponentOf(state.toMove);
      const row = state.weaponsUsed - 1;
      if (isInForce(state, replacementFactors)) {
        changeStock(referee, victim, 'replacementFactors', factors[weapon][row] ?? 0);
      } else callUp(referee, victim, reinforcements[weapon][row] ?? 0);
    },
  }),
});
