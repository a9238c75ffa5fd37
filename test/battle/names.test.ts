import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { renderBattle } from '../../src/battle/picture.js';
import { orThrow, playAs, startMatch } from '../../src/core/index.js';
import { decisionsOf } from '../walks.js';
import {
  after,
  attack,
  combat,
  eventsOf,
  game,
  move,
  position,
  previewOf,
  rules,
  seen,
  setupRefusal,
  walk,
} from './positions.js';

const UNITS = { tank: 'red armoured 0505', foot: 'red infantry 0605', foe: 'blue infantry 0606' };

describe('with a view', () => {
  it('an attack and its preview name each unit by its type and hex', () => {
    const state = combat(UNITS);
    const action = attack(['foot', 'tank'], '0606');
    expect(battle.describe(action, seen(state))).toBe(
      "Red's infantry in 0605 and Red's armoured unit in 0505 attack Blue's infantry in 0606.",
    );
    expect(battle.describe(previewOf(state, action), seen(state))).toContain(
      "\nEliminated: Blue's infantry in 0606.\n",
    );
  });

  it('an event keeps its own places, and names a unit that has since fallen', () => {
    const state = combat(UNITS);
    const action = attack(['tank'], '0606');
    const later = seen(after(state, action));
    const moved = { type: 'moved', player: 'blue', unit: 'foe', from: '0608', path: ['0607'] };
    expect(
      [moved, ...eventsOf(state, action)].map((event) => battle.describe(event, later)),
    ).toEqual([
      "Blue's infantry moved from 0608 to 0607.",
      "Red's armoured unit attacked Blue's infantry in 0606, 2 against 1: the defender falls.",
      "Blue's infantry in 0606 is eliminated.",
    ]);
    expect(battle.describe(moved, seen(game()))).toBe("Blue's unit moved from 0608 to 0607.");
  });

  it('§4.4 a face-down unit keeps its secret', () => {
    const state = position({ tank: 'red armoured 0601', foe: UNITS.foe }, rules('fog-of-war'));
    const [event] = battle.viewEvents(eventsOf(state, move('tank', '0602')), 'blue');
    expect(battle.describe(event, seen(state, 'blue'))).toBe(
      "Red's face-down unit moved from 0601 to 0602.",
    );
  });
});

it('hover text names a unit, with its figures', () => {
  expect(renderBattle(seen(position(UNITS)))).toMatch(
    /<title>Red\S+s infantry in 0605: strength 1, moves 1<\/title>/,
  );
});

it('a seat may send a path, which is never listed', () => {
  const match = orThrow(
    startMatch(battle, { position: { units: seen(position(UNITS)).units } }, 1),
  );
  expect(playAs(match, 'red', walk('tank', '0504', '0505')).left).toBeUndefined();
});

it('a position is refused the face-down units of a view, with the reason', () => {
  const state = position({ tank: 'red armoured 0601', foe: UNITS.foe }, rules('fog-of-war'));
  expect(setupRefusal({ position: { units: seen(state, 'red').units } }).details).toEqual({
    path: '/position/units/1/type',
    problem: 'the unit in 0606 needs a type. A view gives none for an enemy that is face down.',
  });
});

describe.each(['basic', 'river-crossing', 'fog-of-war', 'chosen-ground'])(
  'in a game of %s',
  (name) => {
    const { options } = battle.scenarios[name];
    const decisions = [...decisionsOf(battle, game(options), 1, 150)];

    it('no id is shown, and no two actions read alike', () => {
      const last = seen(decisions.at(-1).state, 'red');
      for (const { state, player, actions, action, step } of decisions) {
        const view = seen(state, player);
        const texts = actions.map((other) => battle.describe(other, view));
        expect(new Set(texts).size).toBe(actions.length);
        const events = battle.viewEvents(step.events, 'red');
        texts.push(battle.prompt(view), battle.describe(previewOf(state, action), view));
        texts.push(...events.map((event) => battle.describe(event, last)));
        expect(texts.join('\n')).not.toMatch(/(red|blue)-(\d|hq)|undefined/);
      }
    });

    it('a seat may take each action', () => {
      let match = orThrow(startMatch(battle, options, 1));
      for (const { player, action } of decisions) match = orThrow(playAs(match, player, action));
      expect(match.state).toEqual(decisions.at(-1).step.state);
    });
  },
);

it('a view of a turn can be set up as a position', () => {
  const options = { period: 'napoleonic', ...rules('alternative-setups') };
  const views = [...decisionsOf(battle, game(options), 2, 120)]
    .map(({ state }) => seen(state))
    .filter(({ phase, makingRoom }) => phase !== 'deployment' && !makingRoom);
  expect(views.length).toBeGreaterThan(50);
  for (const view of views) {
    const { units, turn, phase, toMove, moved, spent, defended, vacated, eliminated } = view;
    const given = { units, turn, phase, toMove, moved, spent, defended, vacated, eliminated };
    const again = seen(game({ ...options, position: given }));
    for (const list of ['units', 'moved', 'spent', 'defended', 'vacated', 'eliminated']) {
      expect(new Set(again[list])).toEqual(new Set(view[list]));
    }
  }
});

it('a change to the card is not idle because its units have been lost', () => {
  const eliminated = [{ id: 'tank', player: 'red', type: 'armoured' }];
  const card = { units: { armoured: { cost: 3 } } };
  const state = position({ foot: UNITS.foot }, { card, eliminated });
  expect(battle.metrics(state).redPointsLost).toBe(3);
});
