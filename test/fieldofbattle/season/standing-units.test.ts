import { describe, expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { decisionsOf } from '../../walks.js';
import {
  act,
  campaignOptions,
  decision,
  game,
  leader,
  position,
  tryFor,
  until,
  view,
} from './campaigns.js';

const options = campaignOptions();
const { units } = view(position());
const withUnits = (list, more = {}) => ({ ...options, position: { units: list, ...more } });
const changed = (change) => units.with(1, { ...units[1], ...change });

describe("a view's units in a position", () => {
  it.each([
    ['napoleonic', { battles: 'reported', rosters: 'open' }, 500],
    ['english-civil-war', {}, 150],
  ])('are the same units, at any moment of %s', (name, more, length) => {
    const given = { ...seasonOfBattle.scenarios[name].options, ...more };
    const rosters = new Map();
    for (const { state } of decisionsOf(seasonOfBattle, game(given), 3, length)) {
      rosters.set(JSON.stringify(view(state).units), view(state).units);
    }
    expect(rosters.size).toBeGreaterThan(4);
    for (const roster of rosters.values()) {
      const state = game({ ...given, position: { units: roster } });
      expect(view(state).units).toEqual(roster);
      expect(seasonOfBattle.violations(state)).toEqual([]);
    }
  });

  it('may be in a group that was formed in play, which gets a middling officer', () => {
    const planning = tryFor(position(), 'red-plan', [9, 1]);
    const roster = view(act(planning, { type: 'form-group', unit: 'R2' })).units;
    const state = game(withUnits(roster));
    expect(view(state).units).toEqual(roster);
    expect(leader(state, 'red-group-1').die).toBe('D10');
  });

  it('may leave an officer without units, and the battle is still played', () => {
    const roster = units.filter(({ command }) => command !== 'R-first');
    const start = game({
      ...withUnits(roster, { toMove: 'red', unturned: [] }),
      battles: 'played',
    });
    expect(view(until(start, 'battle')).battle.offTable).toHaveLength(15);
  });

  it('are rated first, if they have not been', () => {
    const state = game(withUnits(changed({ combatDie: null, rated: false })));
    expect(decision(state)).toBe('rosters');
    expect(view(until(state, 'campaign-cards')).units[1].rated).toBe(true);
  });

  it("§11.91 are refused where they are secret, and can be taken from each side's own view", () => {
    const state = position({ rosters: 'secret' });
    expect(seasonOfBattle.setup(withUnits(view(state, 'red').units), 1).left.message).toContain(
      "Take blue's units from blue's own view",
    );
    const own = ['red', 'blue'].flatMap((side) =>
      view(state, side).units.filter(({ player }) => player === side),
    );
    expect(view(game(withUnits(own))).units).toEqual(units);
  });

  it.each([
    [changed({ id: 'R1' }), '/position/units/1/id'],
    [changed({ id: 'R-first' }), '/position/units/1/id'],
    [changed({ command: 'B-first' }), '/position/units/1/command'],
    [changed({ command: 'R-frist' }), '/position/units/1/command'],
    [changed({ command: 'red-commander' }), '/position/units/1/command'],
    [changed({ type: 'tanks' }), '/position/units/1/type'],
    [changed({ weapon: null }), '/position/units/1/weapon'],
    [changed({ rated: false }), '/position/units/1/combatDie'],
    [changed({ combatDie: null }), '/position/units/1/combatDie'],
    [units.slice(0, 10), 'blue has no unit'],
  ])('are refused with the place of a fault (%#)', (roster, words) => {
    expect(seasonOfBattle.setup(withUnits(roster), 1).left.message).toContain(words);
  });
});
