import { expect, it } from 'vitest';
import { odds } from '../../../src/analysis/index.js';
import { arsouf } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import options from '../../soak/options/arsouf.js';
import { foresee, startsOf, unitIn, walk } from '../walks.js';
import { attack, move, position } from './positions.js';

it('§6 under any options, a preview has the odds and the results of the outcomes', () => {
  const fates = new Set();
  for (const start of startsOf(
    arsouf,
    options.filter(({ position }) => position),
    14,
  )) {
    for (const { state, action } of walk(arsouf, start, 25)) {
      if (action.type === 'end-phase') continue;
      const { before, preview, outcomes, chanceOf } = foresee(arsouf, state, action);
      if (action.type === 'move') {
        const { view } = outcomes[0];
        expect(unitIn(view, action.unit)?.at).toBe(
          preview.arrives ? undefined : preview.path.at(-1),
        );
        expect(view.charges.find(({ unit }) => unit === action.unit)?.at ?? null).toBe(
          preview.chargeAt,
        );
        continue;
      }
      const { id, wounded } = before.units.find(({ at }) => at === action.target);
      const isHurt = (view) => (wounded ? !unitIn(view, id) : unitIn(view, id).wounded);
      expect(preview.fate).toBe(wounded ? 'eliminated' : 'wounded');
      expect(preview.odds).toEqual({
        win: expect.closeTo(chanceOf(isHurt), 9),
        lose: expect.closeTo(
          chanceOf((view) => unitIn(view, action.unit).wounded),
          9,
        ),
        tie: expect.closeTo(1 - preview.odds.win - preview.odds.lose, 9),
      });
      fates.add(preview.fate);
    }
  }
  expect(fates.size).toBe(2);
});

it('§3 §6 a preview says in words who would be killed, and who would arrive', () => {
  const fight = position(['knights I6', 'mamelukes I7 wounded'], { phase: 'combat' });
  expect(foresee(arsouf, fight, attack(fight, 'I6', 'I7')).text).toContain('defender is killed');
  const march = position(['knights C1']);
  expect(foresee(arsouf, march, move(march, 'C1', 'B1')).text).toContain('leaves the board');
});

it.each([
  [2.5, ['mamelukes I5', 'saladin I4'], { support: 'mamelukes', supportLed: 1 }],
  [1.5, ['mamelukes I5', 'saladin I8'], { support: 'mamelukes', defenderLed: true }],
  [2.5, ['mamelukes H7', 'saladin H8'], { support: 'mamelukes', defenderLed: true, supportLed: 1 }],
  [3.5, ['mamelukes H6', 'saladin I5'], { support: 'mamelukes,saladin', supportLed: 1 }],
  [2.5, ['mamelukes I5', 'saladin H7'], { support: 'mamelukes,saladin', defenderLed: true }],
])(
  "§1 §6 support is %f with %j, since a leader's 2 is part of what is halved",
  (support, others, terms) => {
    const state = position(['templars I6', 'skirmishers I7', ...others], { phase: 'combat' });
    const { preview, chanceOf } = foresee(arsouf, state, attack(state, 'I6', 'I7'));
    expect(preview.defender.support).toBe(support);
    const asked = {
      ruleset: 'arsouf',
      terms: { attacker: 'templars', defender: 'skirmishers', ...terms },
    };
    const { results } = orThrow(odds(asked));
    expect(
      results.find(({ result }) => result === 'The defender is wounded').probability,
    ).toBeCloseTo(
      chanceOf((view) => unitIn(view, 'I7').wounded),
      9,
    );
  },
);
