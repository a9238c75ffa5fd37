import { describe, expect, it } from 'vitest';
import {
  advance,
  after,
  attack,
  battle,
  battlesOffered,
  codeOf,
  combat,
  drop,
  hexOf,
  move,
  onPrintedMap,
  position,
  positionOptions,
  rule,
  rules,
  seen,
  setupRefusal,
} from './positions.js';
import * as war from './war/positions.js';

const TWO_BATTLES = { R1: 'E9', B14: 'E10', R5: 'H7', B15: 'H8' };
const NUCLEAR = ['replacement-factors', 'nuclear-weapons'];

describe('a position in the middle of a turn', () => {
  it('§8.1 a unit that has moved does not move again', () => {
    const state = position({ R1: 'E9', R5: 'H7' }, { moved: ['r1'] });
    expect(codeOf(state, move('R1', 'E10'))).toBe('already-moved');
    expect(codeOf(state, move('R5', 'H8'))).toBeUndefined();
  });

  it('§9.1 units that have fought owe no further battle', () => {
    expect(battlesOffered(combat(TWO_BATTLES, { spent: ['R1'] }))).toEqual(['R5 H8']);
    expect(battlesOffered(combat(TWO_BATTLES, { defended: ['B15'] }))).toEqual(['R1 E10']);
  });

  it('§19 once a battle has been fought, it is too late for strikes', () => {
    expect(war.question(combat(TWO_BATTLES, rules(...NUCLEAR)))).toBe('red strikes');
    expect(war.question(combat(TWO_BATTLES, { ...rules(...NUCLEAR), spent: ['R1'] }))).toBe(
      'red combat',
    );
  });

  it.each([[[]], [['prisoners-of-war', 'ground-support-and-cap', 'unlimited-asf']]])(
    '§9.1 a battle starts as if it had just been declared, under %j',
    (ids) => {
      const declared = { attackers: ['R1'], targets: ['E10'] };
      expect(combat(TWO_BATTLES, { ...rules(...ids), battle: declared })).toEqual(
        after(combat(TWO_BATTLES, rules(...ids)), attack(['R1'], ['E10'])),
      );
    },
  );

  it('§8.1.5 an invader may lie off its beach', () => {
    const state = onPrintedMap({ R3: { at: 'C4', beach: 'B3' }, B14: 'B3' }, { phase: 'combat' });
    const won = after(
      onPrintedMap({ R3: { at: 'C4', beach: 'B3', cf: 6 }, B14: 'B3' }, { phase: 'combat' }),
      battle(['R3'], ['B3'], 'escalating-assault', 'standfast'),
      advance('R3', 'B3'),
    );
    expect(battlesOffered(state)).toEqual(['R3 B3']);
    expect(hexOf(won, 'R3')).toBe('B3');
  });

  it.each([
    ['red has no unit "B14" on the map', { moved: ['B14'] }],
    ['blue has no unit "R1" on the map', { phase: 'combat', defended: ['R1'] }],
    ['battles are fought in the combat phase', { defended: ['B14'] }],
    [
      'not placed to attack H8',
      { phase: 'combat', battle: { attackers: ['R1'], targets: ['H8'] } },
    ],
    [
      'declare it with "attack"',
      {
        ...rules('solitaire-combat', 'prisoners-of-war'),
        phase: 'combat',
        battle: { attackers: ['R1'], targets: ['E10'] },
      },
    ],
    ['"airFactors" without the rule', { stocks: { red: { airFactors: 2 } } }],
  ])('is refused with "%s"', (problem, settings) => {
    expect(setupRefusal(positionOptions(TWO_BATTLES, settings)).message).toContain(problem);
  });
});

describe('a position in the middle of a war', () => {
  it('§5 a city that is captured is friendly, though nobody stands in it', () => {
    const state = position({ R4: 'H11' }, { captured: ['FF4'] });
    expect(seen(state).control.red).toContain('FF4');
    expect(codeOf(state, drop('R4', 'FF4'))).toBeUndefined();
    const retaken = position({}, { captured: ['FF4'], control: { blue: ['FF4'] } });
    expect(seen(retaken).control.blue).toContain('FF4');
  });

  it('§26.1 the faction that always goes first has gone first', () => {
    expect(seen(position({}, rule('fixed-order', { first: 'blue' })))).toMatchObject({
      first: 'blue',
      toMove: 'red',
    });
  });

  it('§19 launch sites, markers, earlier strikes and the last weapons built are as given', () => {
    const settings = {
      turn: 5,
      stocks: { red: { replacementFactors: 6 } },
      builtOn: { red: { icbm: 4 } },
      captured: ['I7'],
      strikes: [{ hex: 'D10', by: 'blue' }],
      weaponsUsed: 1,
    };
    const start = war.preparation([...NUCLEAR, 'nuclear-pariah'], { R1: 'D9' }, settings);
    const build = (weapon) => war.red('build', { weapon, airFactors: 0 });
    expect([codeOf(start, build('icbm')), codeOf(start, build('rocket'))]).toEqual([
      'cannot-build',
      undefined,
    ]);
    expect(codeOf(war.onTo(start, 5, 'red'), move('R1', 'D10'))).toBe('struck');

    const striking = war.onTo(start, 5, 'red', 'combat');
    expect(codeOf(striking, war.red('launch', { weapon: 'icbm' }))).toBe('no-launcher');
    expect(war.stocksOf(after(striking, war.launch('rocket')), 'blue').replacementFactors).toBe(3);
  });

  it('§21.2 a camp may be anywhere', () => {
    const { factions } = seen(war.position(['prisoners-of-war'], {}, { camps: { blue: 'FF12' } }));
    expect([factions.red.sites.camp, factions.blue.sites.camp]).toEqual(['H4', 'FF12']);
  });

  const ceaseFire = {
    id: 2,
    turn: 1,
    offer: 'de-escalation',
    counter: 'b',
    terms: [{ duty: 'no-attacks', player: 'red', until: 4 }],
  };
  const PEACE = [...war.PEACE, 'supply-cities'];

  it('§22.1 a deal binds, and the next is numbered after it', () => {
    const state = war.combat(PEACE, { R1: 'D9', B14: 'D10' }, { deals: [ceaseFire] });
    expect(codeOf(state, attack(['R1'], ['D10']))).toBe('peace-deal');
    const { deals } = seen(after(state, war.talks('nuclear-ban', 'c')));
    expect(deals.map(({ id }) => id)).toEqual([2, 3]);
  });

  it('§25.1 no landing is blocked in a cease fire, since it owes no battles', () => {
    const units = { R3: 'G17', B14: 'G15', B15: 'I16' };
    const landing = (deals) =>
      after(
        war.position([...PEACE, 'blocked-invasion'], units, { deals }),
        war.red('invade', { unit: 'R3', to: 'H16' }),
        war.red('end-phase'),
      );
    expect(war.placeOf(after(landing([]), war.red('pass')), 'R3')).toBe('eliminated');
    expect(war.placeOf(landing([ceaseFire]), 'R3')).toBe('H16');
  });
});
