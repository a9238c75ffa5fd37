import { describe, expect, it } from 'vitest';
import { act, at, legal, ONE_SEGMENT, pass, position, turnCard, unit, view } from '../positions.js';
import { APART, IN_RANGE } from './fixtures.js';

describe('Fire cards', () => {
  const marked = (x, more) => at(x, 36, { fireMarkers: 1, ...more });
  const UNITS = {
    'R-muzzleloader': marked(4, {}),
    'R-breechloader': marked(12, { weapon: 'breechloading-rifle' }),
    'R-repeater': marked(20, { weapon: 'repeating-rifle' }),
    'R-router': marked(28, { weapon: 'repeating-rifle', status: 'routed' }),
    'R-troopers': marked(38, { type: 'light-cavalry', formation: 'dismounted' }),
    'R-limbered': marked(48, { type: 'medium-artillery', formation: 'limbered' }),
    'R-whitworth': marked(56, { type: 'medium-artillery', weapon: 'breechloading-gun' }),
    B1: at(36, 4),
  };

  function unmarkedBy(card) {
    const state = turnCard(position(UNITS, { period: 'american-civil-war' }), card);
    return view(state)
      .units.filter((one) => one.player === 'red' && one.fireMarkers === 0)
      .map(({ id }) => id.slice(2));
  }

  it('§7.1 Infantry Fire unmarks infantry and dismounted cavalry, but no router', () => {
    expect(unmarkedBy('infantry-fire')).toEqual([
      'muzzleloader',
      'breechloader',
      'repeater',
      'troopers',
    ]);
  });

  it('§7.1 Artillery Fire unmarks guns, even limbered', () => {
    expect(unmarkedBy('artillery-fire')).toEqual(['limbered', 'whitworth']);
  });

  it('§7.2 Rapid Fire unmarks breechloaders and repeaters of any arm, and Rolling Fire only repeaters', () => {
    expect(unmarkedBy('rapid-fire')).toEqual(['breechloader', 'repeater', 'whitworth']);
    expect(unmarkedBy('rolling-fire')).toEqual(['repeater']);
  });

  it('§7.1 a Fire card that is seized on a Lull serves only until it is given up', () => {
    const state = turnCard(
      turnCard(position({ ...IN_RANGE, R1: at(36, 30, { fireMarkers: 1 }) }), 'lull', [1, 9]),
      'infantry-fire',
    );
    expect([view(state).reloads, view(pass(state)).reloads, unit(state, 'R1').fireMarkers]).toEqual(
      [['B1'], [], 1],
    );
  });
});

describe('Move and Melee cards', () => {
  it('§7.0, §7.1 each group acts once on a Move card, and one group on Move 1 Command', () => {
    const start = position({ ...APART, R2: at(10, 36, { command: 'RR' }) });
    const after = (card) =>
      pass(act(turnCard(start, card), { type: 'activate', command: 'R' }, ONE_SEGMENT));
    expect(legal(after('move'), 'activate').map(({ command }) => command)).toEqual(['RR']);
    expect(legal(after('move-one-command'), 'activate')).toEqual([]);
  });

  it('§7.2 a Frenzied Charge takes warriors without firearms a whole segment, where a Melee card gives half', () => {
    const units = {
      R1: at(34, 35, { type: 'zulu-warriors' }),
      R2: at(38, 30, { type: 'zulu-riflemen' }),
      B1: at(36, 26),
    };
    const state = position(units, { period: 'anglo-zulu-war', red: { list: 'zulus' } });
    const chargers = (card) => legal(turnCard(state, card), 'charge').map((action) => action.unit);
    expect([chargers('frenzied-charge'), chargers('melee')]).toEqual([['R1'], ['R2']]);
  });
});
