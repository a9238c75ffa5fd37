import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  attack,
  battle,
  choose,
  codeOf,
  combat,
  decisionOf,
  destinations,
  eventsOf,
  forceRetreat,
  inPool,
  listed,
  lose,
  previewOf,
  stepOf,
  survivors,
} from './positions.js';

const OFFENCES = ['engage-and-hold', 'escalating-assault', 'blitzkrieg'];
const DEFENCES = ['abandon-position', 'fighting-retreat', 'standfast', 'hold-at-all-cost'];

// prettier-ignore
const TABLE_4 = {
  '1:3': ['- - AE AE',       '- AE - AE',       'AE AE AE AE/D4'],
  '1:2': ['- - AE AE/D4',    '- AE - AE/D4',    'AE - AE/D4 AE'],
  '1:1': ['- - DE AE/DE',    '- AE/DE - AE/DE', 'AE/DE - AE/DE A4'],
  '2:1': ['- - A4/DE A4/DE', '- AE/DE DE DE',   'A4/DE DE A4 A4/DE'],
  '3:1': ['- - DE A4/DE',    '- A4/DE DE DE',   'DE DE A4 A6/DE'],
};

const duel = (red, blue) => combat({ R5: { at: 'E9', cf: red }, B14: { at: 'E10', cf: blue } });

describe('odds and tactics', () => {
  it.each([
    [20, 8, '2:1'],
    [8, 20, '1:3'],
    [6, 4, '1:1'],
    [4, 6, '1:2'],
    [8, 4, '2:1'],
    [4, 8, '1:2'],
    [40, 4, '3:1'],
    [4, 40, '1:3'],
  ])('§9.3 %i CF against %i CF is %s', (red, blue, odds) => {
    expect(previewOf(duel(red, blue), attack(['R5'], ['E10'])).odds).toBe(odds);
  });

  it('§9.3 the attacker picks one of three tactics and the defender one of four, at once', () => {
    const state = after(duel(4, 4), attack(['R5'], ['E10']));
    expect(kriegspiel.toAct(state)).toEqual(['red', 'blue']);
    expect(listed(state, 'choose-tactic')).toEqual([
      ...OFFENCES.map((tactic) => choose('red', tactic)),
      ...DEFENCES.map((tactic) => choose('blue', tactic)),
    ]);
    expect(codeOf(state, choose('red', 'standfast'))).toBe('not-a-choice');
    expect(codeOf(state, choose('red', 'assault'))).toBe('not-a-choice');
    expect(codeOf(after(state, choose('blue', 'standfast')), choose('blue', 'standfast'))).toBe(
      'not-your-turn',
    );
  });

  it('§9.3 either may pick first, and no die is rolled', () => {
    const [declare, red, blue] = battle(['R5'], ['E10'], 'blitzkrieg', 'standfast');
    const { state, rolls } = stepOf(after(duel(4, 4), declare, blue), red);
    expect(state).toEqual(after(duel(4, 4), declare, red, blue));
    expect(rolls).toEqual([]);
  });

  it.each(Object.keys(TABLE_4))('§9.3 Table 4 gives each result at %s', (odds) => {
    const state = duel(...odds.split(':').map((term) => 8 * Number(term)));
    for (const [row, offence] of OFFENCES.entries()) {
      for (const [column, result] of TABLE_4[odds][row].split(' ').entries()) {
        const events = eventsOf(state, battle(['R5'], ['E10'], offence, DEFENCES[column]));
        expect(events[1]).toMatchObject({ type: 'battle-resolved', odds, result });
        const lost = events.filter(({ type }) => type === 'removed').map(({ unit }) => unit);
        expect([lost.includes('R5'), lost.includes('B14')]).toEqual([
          result.includes('A'),
          result.includes('D'),
        ]);
      }
    }
  });
});

describe('losses', () => {
  /** Some attackers, by their CFs, have suffered A4 or A6 against one weak defender. */
  function owing(result, ...factors) {
    const hexes = ['E9', 'F10', 'F11', 'E11'];
    const units = Object.fromEntries(factors.map((cf, i) => [`R${i + 1}`, { at: hexes[i], cf }]));
    const defence = result === 'A4' ? 'standfast' : 'hold-at-all-cost';
    const state = combat({ ...units, B14: { at: 'E10', cf: 1 } });
    return after(state, battle(Object.keys(units), ['E10'], 'blitzkrieg', defence));
  }
  const choices = (state) => listed(state, 'lose').map(({ unit }) => unit);

  it('§9.3 AE and DE send every unit of a side to the dead pool', () => {
    const state = combat({ R5: 'D9', R6: 'F10', B14: 'E9', B15: 'E10' });
    const over = after(state, battle(['R5', 'R6'], ['E9', 'E10'], 'blitzkrieg', 'standfast'));
    expect(inPool(over, 'eliminated').sort()).toEqual(['B14', 'B15', 'R5', 'R6']);
  });

  it('§9.3 A4 against a 6 and a 3 costs the 6', () => {
    expect(inPool(owing('A4', 3, 6), 'eliminated')).toEqual(['R2']);
  });

  it('§9.3 the owner chooses among the ways to lose enough', () => {
    const state = owing('A4', 3, 3, 8);
    expect(choices(state)).toEqual(['R1', 'R2', 'R3']);
    expect(inPool(after(state, lose('R3')), 'eliminated')).toEqual(['R3']);
    expect(inPool(after(state, lose('R1')), 'eliminated')).toEqual(['R1', 'R2']);
  });

  it('§9.3 a loss that would be needless is refused', () => {
    const state = owing('A4', 3, 6, 8);
    expect(codeOf(state, lose('R1'))).toBe('needless-loss');
    expect(codeOf(state, lose('R9'))).toBe('unknown-unit');
  });

  it('§9.3 A6 takes two units of 4 CF', () => {
    expect(survivors(after(owing('A6', 4, 4, 4), lose('R1'), lose('R3')))).toEqual(['R2']);
  });

  it('§9.3 a side with less than it owes loses everything', () => {
    expect(survivors(owing('A6', 2, 3))).toEqual([]);
  });

  it("§9.3 D4 is the defender's to choose", () => {
    const state = combat({ R5: 'D9', B1: 'E9', B9: 'E10' });
    const hit = after(state, battle(['R5'], ['E9', 'E10'], 'blitzkrieg', 'hold-at-all-cost'));
    expect(listed(hit, 'lose')).toEqual([lose('B1'), lose('B9')]);
    expect(survivors(after(hit, lose('B9')))).toEqual(['B1']);
  });
});

describe('Figure 6', () => {
  const state = combat({ R2: 'E9', R3: 'E11', B9: 'E10' });
  const fight = (offence, defence) => battle(['R2', 'R3'], ['E10'], offence, defence);

  it('§9.3 at 12:6 a fighting retreat costs nothing, but the retreat is fatal', () => {
    const events = eventsOf(state, fight('engage-and-hold', 'fighting-retreat'), forceRetreat());
    expect(events.slice(1)).toMatchObject([
      { attack: 12, defence: 6, odds: '2:1', result: '-' },
      { type: 'removed', unit: 'B9', cause: 'no-retreat' },
    ]);
  });

  it('§9.3 A4/DE eliminates the defender, and red gives up its special operations unit', () => {
    const over = after(state, fight('engage-and-hold', 'standfast'), lose('R3'));
    expect(survivors(over)).toEqual(['R2']);
    expect(decisionOf(over)).toBe('combat');
  });

  it('§9.3 after the same result by blitzkrieg, the armour may advance 4', () => {
    const over = after(state, fight('blitzkrieg', 'hold-at-all-cost'), lose('R3'));
    expect(survivors(over)).toEqual(['R2']);
    expect(destinations(over, 'R2', 'advance')).toContain('E13');
    expect(destinations(over, 'R2', 'advance')).not.toContain('E14');
  });
});
