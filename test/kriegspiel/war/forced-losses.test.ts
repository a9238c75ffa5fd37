import { expect, it } from 'vitest';
import { after, listed, PEACE, placeOf, position, question, red, unitOf } from './positions.js';

const UNSUPPLIED = ['logistic-units', 'step-loss-by-factors', 'hold-ground'];

it('§20.2, §23.3 an unsupplied unit may give up a step in place of its retreat, and does not attack', () => {
  const start = after(position(UNSUPPLIED, { R5: 'D9', B14: 'D10' }), red('end-phase'));
  expect(question(start)).toBe('red hold-ground');
  const held = after(start, red('hold-ground', { unit: 'R5' }));
  expect(unitOf(held, 'R5')).toMatchObject({ at: 'D9', reduced: true });
  expect([question(held), listed(held, 'attack')]).toEqual(['red combat', []]);
  expect(question(after(start, red('pass')))).toBe('red retreat');
});

it('§20.2, §23.3 that saves one with no way out, unless it is at half strength', () => {
  const surrounded = (unit) =>
    after(position(UNSUPPLIED, { R5: unit, B14: 'D10', B15: 'D8' }), red('end-phase'));
  expect(placeOf(after(surrounded('D9'), red('hold-ground', { unit: 'R5' })), 'R5')).toBe('D9');
  expect(placeOf(surrounded('D9 reduced'), 'R5')).toBe('eliminated');
});

it.each(['step-loss-by-factors', 'new-crt'])(
  '§22.1 whole units defect from a faction that breaks a deal, also under %s',
  (steps) => {
    const terms = [{ duty: 'no-landings', player: 'red', until: null }];
    const deals = [{ id: 1, turn: 1, offer: 'de-escalation', counter: 'b', terms }];
    const units = { R1: 'D9', R2: 'D10', R5: 'D11', R6: 'D12 reduced', R7: 'D13 reduced' };
    const start = position([...PEACE, 'supply-cities', steps], units, { turn: 4, deals });
    const endings = (state) =>
      question(state) === 'red losses'
        ? listed(state, 'lose').flatMap((action) => endings(after(state, action)))
        : [
            Object.keys(units)
              .filter((id) => placeOf(state, id) === 'eliminated')
              .join(),
          ];
    expect(new Set(endings(after(start, red('break-deal', { deal: 1 }))))).toEqual(
      new Set(['R1', 'R2', 'R5,R6,R7']),
    );
  },
);
