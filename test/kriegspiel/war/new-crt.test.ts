import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  battleOf,
  blue,
  codeOf,
  combat,
  game,
  placeOf,
  question,
  red,
  seen,
  tactics,
} from './positions.js';

const OFFENCES = {
  EN: 'engage',
  EH: 'engage-and-hold',
  AT: 'assault',
  EA: 'escalating-assault',
  BK: 'blitzkrieg',
};
const DEFENCES = ['abandon-position', 'fighting-retreat', 'standfast', 'hold-at-all-cost'];

/** Laid out as in the book: a column for each offensive tactic, and a row for each defensive one. */
const TABLE_11 = {
  '1:4': `
    EH       EA       BK
    -        -        -
    -        AE/DR1   AE
    AS/DR1   AS       AE
    AE       AE       AE/DS`,
  '1:3': `
    EN       EH       EA       BK
    -        -        -        -
    -        AS/DR2   AE       AE/DR1
    AR1/DR1  AE       -        AE
    AE       AR2/DA2  AS/DS    AE/DS`,
  '1:2': `
    EN       EH       EA       BK
    AA1/DS   -        AA2/DR2  AR2/DR1
    -        AE/DE    EX       AS/DA1
    AE       AR2/DA1  AS/DA1   DE
    AE/DA2   EX       AS/DR1   AE/DS`,
  '1:1': `
    EN       EH       AT       EA       BK
    AR1/DR4  AS/DR3   AA2/DS   AS/DR2   -
    -        AS/DS    AA1/DS   -        AE/DS
    DE       AA1/DR1  -        AA1/DS   AS/DE
    AE/DR2   DS       AE/DE    AS       AA2/DS/DR2`,
  '2:1': `
    EN       EH       EA       BK
    AA1/DR3  -        DS       AA2/DR3
    -        AS/DS    AA1/DR1  EX
    AS/DS    EX       -        AS/DE
    AR2/DS   AE/DS    AS/DE    AE/DE`,
  '3:1': `
    EH       EA       BK
    -        -        AA2/DS
    -        DE       EX
    DS       EX       AA1/DS
    DE       AS/DE    AS/DE`,
  '4:1': `
    EH       EA       BK
    AA1/DR2  AA2/DR2  AA3/DE
    DE       DE       AA2/DR3
    AA2/DS   AS/DE    DE
    -        -        -`,
};

/** Red's units, with these factors, have declared an attack on blue's one unit in FF12. */
function declared(attackers, defender) {
  const unit = (id, player, cf, at) => ({ id, player, type: 'infantry', cf, at });
  const hexes = ['FF11', 'GG11', 'EE12'];
  const reds = attackers.map((cf, index) => unit(`red${index}`, 'red', cf, hexes[index]));
  const units = [...reds, unit('blue0', 'blue', defender, 'FF12')];
  const start = game({ optionalRules: { 'new-crt': true }, position: { units, phase: 'combat' } });
  return after(
    start,
    attack(
      reds.map(({ id }) => id),
      'FF12',
    ),
  );
}

describe('the new combat table', () => {
  it.each(Object.entries(TABLE_11))('§23.2 Table 11 at %s', (odds, text) => {
    const [heads, ...rows] = text
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ +/));
    const column = (index) =>
      Object.fromEntries(DEFENCES.map((name, row) => [name, rows[row][index]]));
    const [attacker, defender] = odds.split(':').map(Number);
    expect(battleOf(declared([attacker], defender)).results).toEqual(
      Object.fromEntries(heads.map((head, index) => [OFFENCES[head], column(index)])),
    );
  });

  it('§23.2 odds beyond the table are 1:4 or 4:1', () => {
    expect(battleOf(declared([1], 9)).odds).toBe('1:4');
    expect(battleOf(declared([9], 1)).odds).toBe('4:1');
  });

  it('§23.2 Engage and Assault are open at some odds only', () => {
    const codes = (attacker) =>
      ['engage', 'assault'].map((tactic) =>
        codeOf(declared([attacker], 2), red('choose-tactic', { tactic })),
      );
    expect(codes(2)).toEqual([undefined, undefined]);
    expect(codes(4)).toEqual([undefined, 'not-a-choice']);
    expect(codes(6)).toEqual(['not-a-choice', 'not-a-choice']);
  });

  it('§23.2 a step loss costs a side one step, which its owner picks', () => {
    const fought = after(declared([4, 4], 8), ...tactics('engage-and-hold', 'fighting-retreat'));
    const state = after(fought, red('lose', { unit: 'red1' }));
    expect(seen(state).units.map(({ reduced }) => reduced)).toEqual([false, true, true]);
  });

  it('§23.2 in an exchange of 18 CF against 12, the 12 are eliminated and the 18 lose as many', () => {
    const rules = [
      { 'new-crt': { table: { '1:1': { engage: { standfast: 'EX' } } } } },
      'stacking',
    ];
    const units = { B9: 'D9', B10: 'D9', B11: 'D11', R1: 'D10', R5: 'D10' };
    const fought = after(
      combat(rules, units, { toMove: 'blue' }),
      attack(['B9', 'B10', 'B11'], 'D10', blue),
      blue('choose-tactic', { tactic: 'engage' }),
      red('choose-tactic', { tactic: 'standfast' }),
    );
    const state = after(
      fought,
      ...['B9', 'B9', 'B10', 'B11'].map((unit) => blue('lose', { unit })),
    );
    expect(question(state)).toBe('blue combat');
    expect(seen(state).units).toMatchObject([
      { id: 'B10', reduced: true },
      { id: 'B11', reduced: true },
    ]);
  });

  it('§23.2 in an exchange, a weaker attacker is the one to be eliminated', () => {
    const state = after(declared([4], 8), ...tactics('engage-and-hold', 'hold-at-all-cost'));
    expect(seen(state).units).toMatchObject([{ id: 'blue0', reduced: true }]);
  });

  it('§23.2 tactics alone give no retreat and no advance', () => {
    const state = after(declared([4], 4), ...tactics('blitzkrieg', 'abandon-position'));
    expect(question(state)).toBe('red combat');
  });

  it('§23.2 on AR2/DA2 the defender retreats the attackers, and advances its own units', () => {
    const state = after(
      declared([2], 6),
      ...tactics('engage-and-hold', 'hold-at-all-cost'),
      blue('force-retreat'),
      blue('retreat', { unit: 'red0', to: 'FF9' }),
    );
    expect(codeOf(state, blue('advance', { unit: 'blue0', to: 'FF15' }))).toBe('too-far');
    expect(placeOf(after(state, blue('advance', { unit: 'blue0', to: 'FF10' })), 'blue0')).toBe(
      'FF10',
    );
  });
});

it('§23.2 in an even exchange both sides are eliminated, whatever their steps', () => {
  const units = [
    { id: 'R5', at: 'D9' },
    { id: 'B14', cf: 4, at: 'D10' },
  ];
  const table = { '1:1': { engage: { standfast: 'EX' } } };
  const start = game({
    optionalRules: { 'new-crt': { table } },
    position: { units, phase: 'combat' },
  });
  const state = after(start, attack(['R5'], 'D10'), ...tactics('engage', 'standfast'));
  expect([placeOf(state, 'R5'), placeOf(state, 'B14')]).toEqual(['eliminated', 'eliminated']);
});

it('§23.2 a defender advances from ZOC to ZOC into the hex that the attackers have left', () => {
  // R6, in a battle of its own, keeps both D9 and D10 in its ZOC.
  const units = { R5: 'D9', B1: 'D10', R6: 'E10', B14: 'F11' };
  const start = combat(['new-crt'], units, { battle: { attackers: ['R5'], targets: ['D10'] } });
  const state = after(
    start,
    ...tactics('engage-and-hold', 'standfast'),
    blue('force-retreat'),
    blue('retreat', { unit: 'R5', to: 'C7' }),
  );
  expect(codeOf(state, blue('advance', { unit: 'B1', to: 'D9' }))).toBeUndefined();
});
