import { describe, expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  campaignOptions,
  decision,
  game,
  leader,
  nation,
  position,
  roll,
  step,
  unit,
  until,
  view,
} from './campaigns.js';

const tally = (values) =>
  values.reduce((counts, value) => ({ ...counts, [value]: (counts[value] ?? 0) + 1 }), {});

describe('the map', () => {
  const { map } = view(position()).rules;

  it('§11.3 has 21 areas, and five steps from the centre to each home', () => {
    const rings = [['frontier']];
    while (rings.flat().length < 21) {
      const next = rings.at(-1).flatMap((name) => map[name].links);
      rings.push([...new Set(next)].filter((name) => !rings.flat().includes(name)));
    }
    expect(Object.keys(map)).toHaveLength(21);
    expect(rings.flat().filter((name) => map[name].home)).toEqual(rings[5]);
    expect(rings[5].map((name) => map[name].owner)).toEqual(['red', 'blue']);
  });

  it('§11.3 favours neither side', () => {
    const mirrored = (name) => name.replace('red', 'blue');
    for (const [name, { owner, region, links }] of Object.entries(map)) {
      if (owner !== 'red') continue;
      expect(map[mirrored(name)].region).toBe(region);
      expect(map[mirrored(name)].links.toSorted()).toEqual(links.map(mirrored).sort());
    }
  });

  it('§11.11 has the marker in its centre at the start of spring', () => {
    expect(view(game(campaignOptions()))).toMatchObject({
      front: 'frontier',
      season: 'spring',
      year: 1,
    });
  });

  it('§11.31 gives each home 10 Victory Points, and deals the rest from 21 cards', () => {
    const { areas } = view(until(game(campaignOptions()), 'rosters'));
    const counts = tally(Object.values(areas).map(({ victoryPoints }) => victoryPoints));
    expect(areas['red-capital'].victoryPoints).toBe(10);
    expect(areas['blue-capital'].victoryPoints).toBe(10);
    const most = { 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 1, 10: 2 };
    for (const [value, count] of Object.entries(counts))
      expect(count).toBeLessThanOrEqual(most[value]);
  });

  it('§11.32 deals all 21 cards again for density', () => {
    const { areas } = view(until(game(campaignOptions()), 'rosters'));
    const densities = Object.values(areas).map(({ density }) => density);
    expect(tally(densities)).toEqual({ open: 8, moderate: 8, dense: 5 });
  });

  it.each([
    [8, 'open'],
    [9, 'moderate'],
    [16, 'moderate'],
    [17, 'dense'],
    [21, 'dense'],
  ])('§11.32 card %i of the sorted 21 makes an area %s', (face, density) => {
    expect(view(roll(game(campaignOptions()), [face])).areas['blue-capital'].density).toBe(density);
  });
});

describe('the rosters', () => {
  const unrated = (options) => until(game(campaignOptions(options)), 'rosters');
  const red = { size: 2, leadership: { commander: 'average', officers: 'poor' } };

  it('§11.21 rate each leader by his quality, and each unit of his group', () => {
    const state = roll(roll(unrated({ red }), [20]), [20, 17]);
    expect(leader(state, 'red-commander').die).toBe('D12+1');
    expect(leader(state, 'R-first').die).toBe('D12');
    expect(unit(state, 'R1')).toMatchObject({ combatDie: 'D12', defenseDie: 'D6' });
  });

  it('§11.21 rate a leader again after a 1 or 2, and give him a D8 after another', () => {
    expect(leader(roll(unrated({ red }), [1, 18]), 'red-commander').die).toBe('D12');
    expect(leader(roll(unrated({ red }), [1, 2]), 'red-commander').die).toBe('D8');
  });

  it('§11.21 keep the dice that the options give', () => {
    const given = { commander: { die: 'D8' }, units: { R1: { combatDie: 'D12+1' } } };
    const state = until(unrated({ red: given }), 'season');
    expect(leader(state, 'red-commander').die).toBe('D8');
    expect(unit(state, 'R1').combatDie).toBe('D12+1');
  });
});

describe('National Morale Points', () => {
  const unrolled = (size) => until(game(campaignOptions({ red: { size } })), 'national-morale');

  it('§11.22 example: 21 units that roll 4, 9 and 5 have 62', () => {
    expect(nation(roll(unrolled(21), [4, 9, 5])).nationalMorale).toBe(62);
  });

  it.each([
    [4, [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5]],
    [10, [8, 8, 9, 9, 10, 10, 10, 11, 11, 12, 12, 13]],
    [30, [23, 24, 26, 27, 29, 30, 30, 32, 33, 35, 36, 38]],
    [40, [30, 32, 34, 36, 38, 40, 40, 42, 44, 46, 48, 50]],
  ])('§11.22 are three rolls on the printed row for %i units', (size, row) => {
    const state = unrolled(size);
    const totals = row.map((_, index) => nation(roll(state, Array(3).fill(index + 1))));
    expect(totals.map(({ nationalMorale }) => nationalMorale / 3)).toEqual(row);
  });
});

describe('a new season', () => {
  const opening = (settings) => game(campaignOptions({ position: {}, ...settings }));

  it('§11.13 has seven cards of each colour, and two of Weather', () => {
    const seven = (side) => ({
      [`${side}-battle`]: 1,
      [`${side}-move`]: 3,
      [`${side}-plan`]: 1,
      [`${side}-supply`]: 1,
      [`${side}-initiative`]: 1,
    });
    expect(tally(view(roll(opening(), [2, 1])).unturned)).toEqual({
      ...seven('red'),
      ...seven('blue'),
      weather: 2,
    });
  });

  it('§11.4 lets the higher Leadership Die draw first or second, and throws a tie again', () => {
    const state = roll(opening(), [4, 4, 3, 9]);
    expect(seasonOfBattle.toAct(state)).toEqual(['blue']);
    const first = (choice) =>
      seasonOfBattle.toAct(act(state, { type: 'choose-order', first: choice }));
    expect([first(true), first(false)]).toEqual([['blue'], ['red']]);
  });

  it.each([
    ['D8', 'D4 D4 D6 D8 D8 D8 D10'],
    ['D10', 'D4 D6 D8 D8 D10 D10 D12'],
    ['D12', 'D6 D6 D8 D8 D10 D12 D12'],
    ['D12+1', 'D6 D8 D8 D10 D10 D12 D12'],
  ])('§11.41 gives a %s commander the Opposition Dice %s', (die, pool) => {
    const state = roll(opening({ red: { commander: { die } } }), [5, 1]);
    expect(nation(state).opposition.join(' ')).toBe(pool);
  });

  it('§11.4 is spring, unless the optional rule lets the high roller name another', () => {
    const winter = { type: 'choose-season', player: 'red', season: 'winter' };
    expect(seasonOfBattle.apply(roll(opening(), [2, 1]), winter).left.code).toBe('missing-rule');
    const chosen = act(
      roll(opening({ optionalRules: { 'choice-of-season': true } }), [2, 1]),
      winter,
    );
    const { state, events } = step(chosen, { type: 'choose-order', first: true });
    expect(events).toEqual([{ type: 'season-began', turn: 1, year: 1, season: 'winter' }]);
    expect(decision(state)).toBe('campaign-cards');
  });

  it('§11.4 with the optional rule, no season can be skipped in the course of a year', () => {
    const summer = game(
      campaignOptions({
        optionalRules: { 'choice-of-season': true },
        position: { season: 'summer' },
      }),
    );
    const winter = { type: 'choose-season', player: 'red', season: 'winter' };
    expect(seasonOfBattle.apply(roll(summer, [2, 1]), winter).left.code).toBe('not-a-choice');
  });
});
