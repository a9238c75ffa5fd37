import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import {
  advance,
  after,
  attack,
  deploy,
  endPhase,
  eventsOf,
  finishPhase,
  game,
  move,
  pass,
  position,
  rules,
  seen,
  walk,
} from '../positions.js';

const foggy = (units, settings = {}) => position(units, { ...rules('fog-of-war'), ...settings });

/** The types that a viewer sees, by hex. */
const faces = (state, viewer) =>
  Object.fromEntries(seen(state, viewer).units.map(({ at, type }) => [at, type]));

/** The types that blue's guesses give to the unit in a hex. */
function guessesAt(state, hex) {
  const view = seen(state, 'blue');
  const guesses = Array.from({ length: 40 }, (_, seed) => battle.determinize(view, seed));
  for (const guess of guesses) {
    expect(battle.violations(guess)).toEqual([]);
    expect(seen(guess, 'blue')).toEqual(view);
  }
  return [...new Set(guesses.map((guess) => faces(guess, 'red')[hex]))].sort();
}

describe('Fog of war', () => {
  it('§4.4 all units but the headquarters start face down, to all but their owner', () => {
    const state = finishPhase(game(rules('fog-of-war')));
    const hidden = (viewer) =>
      seen(state, viewer)
        .units.filter(({ type }) => type === null)
        .map(({ player }) => player);
    expect(hidden('red')).toEqual(Array(12).fill('blue'));
    expect(hidden(null)).toHaveLength(24);
  });

  it('§4.4 Figure 6: a move to 0607 reveals the mover, and the enemies within two hexes', () => {
    const start = foggy(
      {
        a: 'red infantry 0505',
        b: 'red artillery 0605',
        c: 'red armoured 0705',
        d: 'red infantry 0504',
        foot: 'blue infantry 0608',
      },
      { toMove: 'blue' },
    );
    expect(Object.values(faces(start, null))).toEqual(Array(5).fill(null));
    expect(faces(after(start, move('foot', '0607', 'blue')), null)).toEqual({
      '0504': null,
      '0505': 'infantry',
      '0605': 'artillery',
      '0705': 'armoured',
      '0607': 'infantry',
    });
  });

  it('§4.4 units are revealed in passing, and stay face up', () => {
    const start = foggy({ tank: 'red armoured 0603', foe: 'blue infantry 0606' });
    const state = after(start, walk('tank', '0604', '0503'));
    expect(faces(pass(state, 2), null)).toEqual({ '0503': 'armoured', '0606': 'infantry' });
  });

  it('§4.4 an advance reveals units too', () => {
    const start = foggy(
      { tank: 'red armoured 0605', foe: 'blue infantry 0606', rear: 'blue artillery 0608' },
      { phase: 'combat' },
    );
    const state = after(start, attack(['tank'], '0606'), endPhase());
    expect(faces(state, 'red')['0608']).toBeNull();
    expect(eventsOf(state, advance('tank', '0606'))[1]).toEqual({
      type: 'revealed',
      player: 'blue',
      unit: 'rear',
      knownAs: seen(state, 'red').units.at(-1).id,
      unitType: 'artillery',
      at: '0608',
    });
  });
});

describe('what a face-down unit betrays', () => {
  it('§4.4 one that has not moved could be of any type', () => {
    expect(guessesAt(foggy({ a: 'red armoured 0602' }), '0602')).toEqual([
      'armoured',
      'artillery',
      'infantry',
    ]);
  });

  it('§4.4 one that has moved three hexes is not infantry', () => {
    expect(guessesAt(after(foggy({ a: 'red armoured 0602' }), move('a', '0605')), '0605')).toEqual([
      'armoured',
    ]);
  });

  it('§4.4 one that has been in woods is not armour', () => {
    const start = foggy({ a: 'red infantry 0602' }, { terrain: { woods: ['0603'] } });
    const state = after(pass(after(start, move('a', '0603')), 2), move('a', '0604'));
    expect(guessesAt(state, '0604')).toEqual(['artillery', 'infantry']);
  });

  it('§5.1 one that a friend has moved on to is of a type that can leave', () => {
    const cornered = {
      a: 'red armoured 0201',
      b: 'red armoured 0203',
      x: 'red infantry 0101',
      y: 'red infantry 0301',
      z: 'red infantry 0202',
    };
    const state = after(foggy(cornered, { moved: ['x', 'y', 'z'] }), move('b', '0201'));
    for (let seed = 0; seed < 20; seed++) {
      const guess = battle.determinize(seen(state, 'blue'), seed);
      expect(battle.violations(guess)).toEqual([]);
      expect(battle.legalActions(guess, 'red')).not.toEqual([]);
    }
  });

  it('§4.2 once both armoured units of a known army have shown their speed, no other is one', () => {
    const army = [
      ...Array(2).fill('armoured'),
      ...Array(2).fill('artillery'),
      ...Array(8).fill('infantry'),
    ];
    const hexes = [
      '0101',
      '0301',
      '0501',
      '0201',
      '0401',
      '0601',
      '0701',
      '0801',
      '0901',
      '1001',
      '1101',
      '1102',
    ];
    const deployed = finishPhase(
      after(game(rules('fog-of-war')), ...army.map((type, i) => deploy(type, hexes[i]))),
    );
    const idAt = (hex) => seen(deployed, 'red').units.find(({ at }) => at === hex).id;
    const state = after(deployed, move(idAt('0101'), '0103'), move(idAt('0301'), '0303'));
    expect(guessesAt(deployed, '0501')).toContain('armoured');
    expect(guessesAt(state, '0501')).toEqual(['artillery', 'infantry']);
  });
});
