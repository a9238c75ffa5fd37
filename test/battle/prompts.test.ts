import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { frames } from '../../src/battle/ruleset.js';
import {
  after,
  buy,
  combat,
  game,
  move,
  position,
  RED_TILES,
  reportTime,
  rules,
  seen,
} from './positions.js';

const UNITS = {
  tank: 'red armoured 0604',
  foot: 'red infantry 0605',
  hq: 'red headquarters 0602',
  foe: 'blue infantry 0606',
};
const WOODS = { terrain: { woods: ['0606'] } };
const laying = game(rules('faction-defined'));
const timed = position({ tank: UNITS.tank }, rules('timed-moves'));
const victorious = (settings = {}) =>
  position(
    { tank: 'red armoured 0605' },
    { phase: 'advance', vacated: [{ hex: '0606', attackers: ['tank'] }], ...settings },
  );

const DECISIONS = {
  buy: [
    after(game({ card: { points: 20 }, ...rules('buying-armies') }), buy('infantry')),
    'Buy your army in secret: you have 1 unit, and 14 points to spend. Ending the phase gives up what is unspent.',
  ],
  'lay-tile': [after(laying, ...RED_TILES.slice(0, 3)), 'Still to lay: town.'],
  'place-headquarters': [after(laying, ...RED_TILES), 'Place your headquarters'],
  deploy: [game(), `You have ${seen(game(), 'red').reserve.length} units left to place.`],
  move: [after(timed, reportTime(30.5)), 'you have 1 unit yet to move, and 90 seconds left.'],
  'no-moves': [position(UNITS, { moved: ['tank', 'foot'] }), 'no unit left to move'],
  'moves-timed-out': [after(timed, reportTime(120)), 'time for moves has run out'],
  'make-room': [
    after(position(UNITS), move('tank', '0605')),
    'Your infantry in 0605 must move out now, to make room for the unit that has entered its hex.',
  ],
  attack: [combat(UNITS), 'You may attack 0606: the stronger side eliminates the other'],
  'attack-headquarters': [
    combat({ ...UNITS, foe: 'blue headquarters 0606' }),
    'the enemy headquarters in 0606',
  ],
  'no-attacks': [combat(UNITS, { spent: ['foot'] }), 'no attack to make'],
  advance: [victorious(), 'You may advance into 0606'],
  'forced-advance': [victorious(rules('forced-advance')), 'You must advance into 0606'],
  'no-advances': [victorious(WOODS), 'no advance to make'],
};

const factsOf = (state) => battle.promptFacts(seen(state, 'red'));

describe('prompts', () => {
  it.each(Object.entries(DECISIONS))('%s has words of its own', (code, [state, words]) => {
    expect(factsOf(state).code).toBe(code);
    expect(battle.prompt(seen(state, 'red'))).toContain(words);
  });

  it('cover every kind of decision', () => {
    const asked = Object.values(DECISIONS).map(([state]) => seen(state, 'red').decision.kind);
    const kinds = Object.keys(frames).filter((kind) => frames[kind].actions);
    expect(new Set(asked)).toEqual(new Set(kinds));
  });

  it('mark the pieces and the hexes in hand', () => {
    expect(factsOf(victorious()).about).toEqual({ pieces: ['tank'], cells: ['0606'] });
    expect(factsOf(DECISIONS['make-room'][0]).about).toEqual({ pieces: ['foot'], cells: ['0605'] });
  });

  it('§7 offer no attack that Forced advance forbids', () => {
    const units = { tank: 'red armoured 0605', foe: UNITS.foe };
    expect(factsOf(combat(units, WOODS)).code).toBe('attack');
    expect(factsOf(combat(units, { ...WOODS, ...rules('forced-advance') })).code).toBe(
      'no-attacks',
    );
  });
});

it.each([
  [{ turnLimit: 30 }, 'The game is drawn after turn 30.'],
  [
    rules('stalemate', 'timed-game'),
    'A faction that uses up its 1800 seconds loses. The game is drawn after turn 100, or if no unit is eliminated for 10 whole turns after a call of stalemate.',
  ],
  [
    rules('victory-points'),
    'After turn 15, the faction that has lost fewer points of units wins, and equal losses are a draw.',
  ],
])('§3.1 the goal under %j', (options, ending) => {
  expect(battle.goal(seen(game(options)))).toBe(
    `Eliminate the enemy headquarters to win: it falls to any attack. ${ending}`,
  );
});
