import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  chanceOf,
  eventsOf,
  game,
  placeOf,
  question,
  red,
  rolling,
  selectionOf,
} from './positions.js';

const [AP, FR, SF, HC] = ['abandon-position', 'fighting-retreat', 'standfast', 'hold-at-all-cost'];
const [EH, EA, BK] = ['engage-and-hold', 'escalating-assault', 'blitzkrieg'];
const FACES = [1, 2, 3, 4, 5, 6];
const ODDS = ['1:3', '1:2', '1:1', '2:1', '3:1'];

/** A row for each face, and a column for each of the odds. */
const DEFENCE = [
  [FR, AP, AP, AP, AP],
  [FR, FR, FR, AP, AP],
  [SF, SF, FR, FR, AP],
  [HC, SF, SF, FR, FR],
  [HC, HC, SF, SF, SF],
  [HC, HC, HC, HC, SF],
];
const OFFENCE = [
  [EH, EH, EH, EH, EH],
  [EH, EH, EH, EA, EA],
  [EH, EH, EA, EA, EA],
  [EH, EA, EA, EA, EA],
  [EA, EA, EA, BK, BK],
  [BK, BK, BK, BK, BK],
];

function facing(odds, ...rules) {
  const [attacker, defender] = odds.split(':').map((term) => 4 * Number(term));
  const units = [
    { id: 'R5', cf: attacker, at: 'D9' },
    { id: 'B14', cf: defender, at: 'D10' },
  ];
  const optionalRules = selectionOf(['solitaire-combat', ...rules]);
  return game({ optionalRules, position: { units, phase: 'combat' } });
}

const ATTACK = attack(['R5'], 'D10');
const resolved = (state, action, faces) =>
  eventsOf(state, action, faces).find(({ type }) => type === 'battle-resolved');

describe('solitaire combat', () => {
  it('§28 the attacker may choose its tactic, and a die picks the defence', () => {
    const state = after(facing('1:1'), ATTACK);
    expect(question(state)).toBe('red tactics');
    expect(resolved(state, red('choose-tactic', { tactic: EH }), [4])).toMatchObject({
      offensiveTactic: EH,
      defensiveTactic: SF,
      result: 'DE',
    });
  });

  it.each(ODDS)('§28 Table 13 at %s', (odds) => {
    const state = after(facing(odds), ATTACK);
    const battles = FACES.map((face) => resolved(state, red('roll'), [face, face]));
    const column = (table) => table.map((row) => row[ODDS.indexOf(odds)]);
    expect(battles.map(({ offensiveTactic }) => offensiveTactic)).toEqual(column(OFFENCE));
    expect(battles.map(({ defensiveTactic }) => defensiveTactic)).toEqual(column(DEFENCE));
  });

  it('§28 Table 13 gives exact odds: at 3:1 the defender is eliminated in 19 rolls of 36', () => {
    const state = after(facing('3:1'), ATTACK);
    const isWon = (end) => placeOf(end, 'B14') === 'eliminated';
    const chances = [EH, EA, BK].map((tactic) =>
      chanceOf(state, red('choose-tactic', { tactic }), isWon),
    );
    expect(chances).toEqual([2, 3, 4].map((faces) => expect.closeTo(faces / 6, 12)));
    expect(chanceOf(state, red('roll'), isWon)).toBeCloseTo((1 * 2 + 3 * 3 + 2 * 4) / 36, 12);
  });

  it.each([
    ['1:3', 1],
    ['3:1', 4],
  ])('§28 with prisoners of war, defenders at %s surrender on up to %i', (odds, highest) => {
    const state = facing(odds, 'prisoners-of-war');
    const isTaken = (end) => placeOf(end, 'B14') === 'prisoner';
    expect(isTaken(rolling(state, ATTACK, highest))).toBe(true);
    expect(chanceOf(state, ATTACK, isTaken)).toBeCloseTo(highest / 6, 12);
  });

  it.each([
    ['1:4', FR],
    ['4:1', AP],
  ])('§28 with the new combat table, %s uses the nearest column', (odds, defensiveTactic) => {
    const state = after(facing(odds, 'new-crt'), ATTACK);
    expect(resolved(state, red('roll'), [1, 1])).toMatchObject({ odds, defensiveTactic });
  });
});

it('§28 a table that rolls a tactic which is not open at its odds is refused', () => {
  const offence = { '3:1': [EH, EH, EH, EH, EH, 'engage'] };
  expect(() => game({ optionalRules: { 'solitaire-combat': { offence } } })).toThrow(
    'no engage at 3:1',
  );
});
