import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  blue,
  codeOf,
  combat,
  game,
  isValidChoice,
  logisticsOf,
  position,
  preparation,
  previewOf,
  question,
  red,
  seen,
  stocksOf,
  tactics,
  unitOf,
} from './positions.js';

const STEPS = ['step-loss-by-factors'];
const lose = (unit) => red('lose', { unit });
const sideOf = (state, id) => {
  const unit = unitOf(state, id);
  return unit ? (unit.reduced ? 'half' : 'full') : 'gone';
};

describe('step loss by factors', () => {
  /** Red owes 4 CF, at 2:1 or 3:1. */
  const owing = (attackers, defender = 'B14') =>
    after(
      combat(STEPS, { ...attackers, [defender]: 'D10' }),
      attack(Object.keys(attackers), 'D10'),
      ...tactics('blitzkrieg', 'standfast'),
    );

  it('§23 the two rules exclude each other', () => {
    expect(isValidChoice(...STEPS, 'new-crt')).toBe(false);
  });

  it('§23 Figure 10: a half-strength unit has half the CF, rounded down, and one MF less', () => {
    const state = position(STEPS, { R1: 'D7 reduced', R5: 'FF11 reduced', B14: 'FF12 reduced' });
    expect(codeOf(state, red('move', { unit: 'R1', to: 'D12' }))).toBeUndefined();
    expect(codeOf(state, red('move', { unit: 'R1', to: 'D13' }))).toBe('too-far');
    const battle = previewOf(after(state, red('end-phase')), attack(['R5'], 'FF12'));
    expect(battle).toMatchObject({ attack: 2, defence: 1 });
  });

  it('§23.1 a loss of factors can be met by turning a unit over', () => {
    expect(sideOf(owing({ R1: 'D9' }), 'R1')).toBe('half');
  });

  it('§23.1 the owner may spread it over two units, or give up one whole', () => {
    const state = after(owing({ R5: 'D9', R6: 'D11' }), lose('R5'));
    const sides = (end) => [sideOf(end, 'R5'), sideOf(end, 'R6')];
    expect(sides(after(state, lose('R6')))).toEqual(['half', 'half']);
    expect(sides(after(state, lose('R5')))).toEqual(['gone', 'full']);
  });

  it('§23.1 a half-strength unit is eliminated, and frees its half-strength CF', () => {
    const state = after(owing({ R1: 'D9 reduced', R5: 'D11' }), lose('R1'));
    expect([sideOf(state, 'R1'), sideOf(state, 'R5')]).toEqual(['gone', 'full']);
  });

  it('§23.1 an elimination takes both steps', () => {
    const start = combat(STEPS, { R1: 'D9', B1: 'D10' });
    const state = after(start, attack(['R1'], 'D10'), ...tactics('blitzkrieg', 'standfast'));
    expect(seen(state).units).toEqual([]);
  });
});

describe('holding ground', () => {
  const ordered = (defender, defence) =>
    after(
      combat([...STEPS, 'hold-ground'], { R1: 'FF11', B1: defender }),
      attack(['R1'], 'FF12'),
      ...tactics('engage-and-hold', defence),
      red('force-retreat'),
    );
  const hold = blue('hold-ground', { unit: 'B1' });
  const retreat = (to) => red('retreat', { unit: 'B1', to });

  it('§23.3 a unit that must retreat two hexes may lose a step and retreat one', () => {
    const state = ordered('FF12', 'fighting-retreat');
    expect(codeOf(after(state, blue('pass')), retreat('FF14'))).toBeUndefined();
    const held = after(state, hold);
    expect(codeOf(held, retreat('FF14'))).toBe('wrong-distance');
    expect(unitOf(after(held, retreat('FF13')), 'B1')).toMatchObject({ at: 'FF13', reduced: true });
  });

  it('§23.3 a unit that must retreat one hex may lose a step and stay', () => {
    const state = after(
      combat(['new-crt', 'hold-ground'], { R1: 'FF11', B1: 'FF12' }),
      attack(['R1'], 'FF12'),
      ...tactics('engage-and-hold', 'standfast'),
      red('force-retreat'),
      hold,
    );
    expect(unitOf(state, 'B1')).toMatchObject({ at: 'FF12', reduced: true });
  });

  it('§23.3 a half-strength unit has no step to trade', () => {
    expect(question(ordered('FF12 reduced', 'fighting-retreat'))).toBe('red retreat');
  });
});

describe("R'n'R", () => {
  const REST = [...STEPS, 'replacement-factors', 'rest-and-recuperation'];
  const recover = (unit, fields = {}) => red('recover', { unit, ...fields });

  it('§23.4 needs a rule for supply', () => {
    expect(isValidChoice(...REST)).toBe(false);
  });

  it('§23.4 a unit of 3 CF recovers from 1 CF for 2 RF, and is passive for the turn', () => {
    const start = preparation(
      [...REST, 'supply-cities'],
      { B14: 'FF12 reduced' },
      { toMove: 'blue' },
    );
    const state = after(start, blue('recover', { unit: 'B14' }));
    expect([sideOf(state, 'B14'), stocksOf(state, 'blue').replacementFactors]).toEqual(['full', 1]);
    expect(codeOf(state, blue('move', { unit: 'B14', to: 'FF13' }))).toBe('already-moved');
  });

  it('§23.4 the unit must be out of enemy ZOC, in supply, and paid for', () => {
    const reds = { R5: 'D7 reduced', R6: 'D12 reduced', R7: 'FF12 reduced', R1: 'G9 reduced' };
    const blues = { B14: 'D13', B1: 'EE11', B2: 'EE14', B3: 'HH11' };
    const state = preparation([...REST, 'supply-cities'], { ...reds, ...blues });
    expect(Object.keys(reds).map((id) => codeOf(state, recover(id)))).toEqual([
      undefined,
      'enemy-zoc',
      'no-supply-line',
      'cannot-afford',
    ]);
  });

  it('§23.4 the faction chooses between an installation and a logistic unit, which is spent', () => {
    const state = preparation(
      [...REST, 'logistic-units'],
      { R5: 'D9 reduced' },
      { logistics: ['red G9'] },
    );
    expect(logisticsOf(after(state, recover('R5')))).toEqual(['red G9']);
    expect(logisticsOf(after(state, recover('R5', { logistics: 'red-logistics-1' })))).toEqual([]);
  });
});

it('§23 a unit of 1 CF has no half-strength side', () => {
  const units = [
    { id: 'R5', cf: 1, at: 'D9' },
    { id: 'B14', cf: 1, at: 'D10' },
  ];
  const start = game({ optionalRules: { 'new-crt': true }, position: { units, phase: 'combat' } });
  const state = after(
    start,
    attack(['R5'], 'D10'),
    ...tactics('escalating-assault', 'hold-at-all-cost'),
  );
  expect(sideOf(state, 'R5')).toBe('gone');
});

it('§23.3 only a unit that is to retreat holds ground, and only with a step to spare', () => {
  const units = { R1: 'D9', B14: 'D10', B15: 'E10 reduced', B16: 'FF12' };
  const state = after(
    combat([...STEPS, 'hold-ground'], units),
    red('attack', { attackers: ['R1'], targets: ['D10', 'E10'] }),
    ...tactics('engage-and-hold', 'fighting-retreat'),
    red('force-retreat'),
  );
  const codes = ['B14', 'B15', 'B16'].map((unit) => codeOf(state, blue('hold-ground', { unit })));
  expect(codes).toEqual([undefined, 'last-step', 'unknown-unit']);
});
