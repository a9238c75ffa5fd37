import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  after,
  attack,
  combat,
  finishPhase,
  game,
  move,
  position,
  RED_TILES,
  rules,
} from './positions.js';
import { HEXES } from './printed-board.js';

const UNITS = {
  a: 'red armoured 0605',
  b: 'red infantry 0604',
  foe: 'blue infantry 0606',
  rear: 'blue infantry 0610',
};
const plain = position(UNITS, { terrain: { woods: ['0202'] } });
const foggy = position(UNITS, rules('fog-of-war'));
const swapping = after(plain, move('b', '0605'));
const victorious = after(combat(UNITS), attack(['a'], '0606'));
const deploying = game();
const deployed = finishPhase(deploying);
const buying = game(rules('buying-armies'));
const laying = after(game(rules('faction-defined')), ...RED_TILES);

const unit = (state, id) => state.units.find((other) => other.id === id);
const remove = (list, isUnwanted) => list.splice(list.findIndex(isUnwanted), 1);
const cell = (hex) => HEXES.indexOf(hex);

/** What is reported, the sound state, and the edit to its private fields that breaks it. */
const BREAKAGES = [
  ["the factions' rows would overlap", plain, (s) => (s.rules.board.setupRows = 6)],
  ['no hexside 0101|0505', plain, (s) => s.rules.board.rivers.push('0101|0505')],
  ['no river to bridge', plain, (s) => s.rules.board.bridges.push('0605|0606')],
  ['less than the normal move', plain, (s) => (s.rules.card.units.armoured.strategicMove = 1)],
  ['an army has at most 999 units', plain, (s) => (s.rules.card.counters.infantry = 999)],
  ['not a valid choice', plain, (s) => (s.rules.optionalRules.stalemate = {})],
  ['no hex 0112', plain, (s) => s.terrain.hills.push('0112')],
  ['given as woods already', plain, (s) => s.terrain.town.push('0202')],
  ['not a possible sequence of play', plain, (s) => s.stack.push({ kind: 'deployment' })],
  ['two units have the id "a"', plain, (s) => (unit(s, 'b').id = 'a')],
  ['not on the basic card', plain, (s) => (unit(s, 'b').type = 'pike')],
  ['"a" is off the board', plain, (s) => (unit(s, 'a').at = 126)],
  ['cannot be in the woods in 0202', plain, (s) => (unit(s, 'a').at = cell('0202'))],
  ['are both in 0604', plain, (s) => (unit(s, 'a').at = cell('0604'))],
  [
    'lost its headquarters, but the game goes on',
    plain,
    (s) => s.eliminated.push({ id: 'hq', player: 'red', type: 'headquarters' }),
  ],
  ['red has units that it cannot deploy', plain, (s) => s.reserves.red.push('infantry')],
  ['red has too many infantry units', deploying, (s) => s.reserves.red.push('infantry')],
  [
    'red has too many artillery units',
    buying,
    (s) => (s.reserves.red = Array(3).fill('artillery')),
  ],
  ['is short of units', deployed, (s) => remove(s.units, ({ type }) => type === 'infantry')],
  [
    'red does not have one headquarters',
    deployed,
    (s) => remove(s.units, ({ id }) => id === 'red-hq'),
  ],
  [
    'of a type that its moves rule out',
    foggy,
    (s) => (unit(s, 'rear').faceDown.couldBe = ['armoured']),
  ],
  ['face down within two hexes of an enemy', foggy, (s) => (unit(s, 'rear').at = cell('0607'))],
  ['0606 cannot have been vacated', victorious, (s) => (unit(s, 'b').at = cell('0606'))],
  ['"a" cannot have attacked 0606', victorious, (s) => (unit(s, 'a').at = cell('0202'))],
  ['"a" cannot have attacked', victorious, (s) => (unit(s, 'a').spentOn = 0)],
  [
    "red's tiles are not legally laid",
    laying,
    (s) => (s.stack.at(-1).laid.red[0].hexes = ['0101']),
  ],
  ['"a" cannot make room', swapping, (s) => (unit(s, 'a').movedOn = 1)],
  ['cannot make room', swapping, (s) => (s.stack[1].chain[0].unit = 'ghost')],
];

describe('violations', () => {
  it.each(BREAKAGES)('catches a state in which: %s', (report, sound, edit) => {
    const broken = JSON.parse(JSON.stringify(sound));
    edit(broken);
    expect(battle.violations(sound)).toEqual([]);
    expect(battle.violations(broken)).toContainEqual(expect.stringContaining(report));
    expect(battle.codecs.state.decode(broken)._tag).toBe('Left');
  });

  it('a view that no game could give is refused', () => {
    const view = battle.view(finishPhase(game(rules('fog-of-war'))), 'red');
    const decoded = (changes) => battle.codecs.view.decode({ ...view, ...changes })._tag;
    expect(decoded({})).toBe('Right');
    expect(decoded({ eliminated: [{ id: 'extra', player: 'blue', type: 'armoured' }] })).toBe(
      'Left',
    );
    expect(decoded({ rules: { ...view.rules, optionalRules: { stalemate: {} } } })).toBe('Left');
  });
});
