import { expect, it } from 'vitest';
import { act, at, preview, rectangle, step } from '../positions.js';
import {
  ANGLES,
  fight,
  horse,
  melee,
  meleeShifts,
  onMeleeCard,
  shifts,
  slanted,
  unanswered,
} from './fights.js';

const meeting = (red = {}, blue = {}, settings = {}) =>
  meleeShifts({ R1: at(36, 30, red), B1: at(36, 30, blue) }, settings);

/** Who has the Initiated bonus: the attacker, and the defender. */
const impetus = (...position) => meeting(...position).map((side) => 'initiated' in side);

const area = (kind, grade, y, depth = 6) => ({
  terrain: [{ kind, id: kind, class: grade, outline: rectangle(20, y, 32, depth) }],
});
const stream = (y) => ({
  terrain: [
    {
      kind: 'river',
      id: 'brook',
      class: 1,
      width: 1,
      path: [
        { x: 0, y },
        { x: 72, y },
      ],
    },
  ],
});
const HORSE = { type: 'heavy-cavalry' };
const SKIRMISHERS = { type: 'light-infantry', formation: 'skirmish' };
const ECW = { period: 'english-civil-war' };

it('§5.24 example, corrected: cuirassiers in column are Up 2, and the line that meets them Down 1', () => {
  const units = {
    R1: horse(36, 30, { combatDie: 'D12', formation: 'attack-column' }),
    B1: at(36, 30),
  };
  const { attacker, defender } = preview(onMeleeCard(units), melee());
  expect([attacker.die, shifts(attacker)]).toEqual([
    'D12+2',
    { initiated: 1, 'in-attack-column': 1 },
  ]);
  expect([defender.die, shifts(defender)]).toEqual(['D8', { 'line-against-cavalry': -1 }]);
});

it('§5.24 §5.25 a column is Up 1, and skirmishers and guns are Down 2', () => {
  expect(meeting({}, { formation: 'attack-column' })[1]).toEqual({ 'in-attack-column': 1 });
  expect(meeting({}, SKIRMISHERS)[1]).toEqual({ 'in-skirmish': -2 });
  expect(meeting({}, { type: 'medium-artillery' })[1]).toEqual({ 'in-unlimbered': -2 });
  expect(meeting({}, { formation: 'square' })[1]).toEqual({});
});

it('§5.25 a square is Up 2 against cavalry, and a line or a column Down 1', () => {
  expect(meeting(HORSE, { formation: 'square' })).toEqual([{}, { 'square-against-cavalry': 2 }]);
  expect(meeting(HORSE, { formation: 'attack-column' })[1]).toEqual({
    'in-attack-column': 1,
    'attack-column-against-cavalry': -1,
  });
  expect(meeting(HORSE, {}, { period: 'crimean-war' })[1]).toEqual({});
});

it('§5.25 §5.42 §1.4 the higher Defense Die is Up 1, and disorder and each loss Down 1', () => {
  expect(meeting({ quality: 'raw', status: 'disordered' }, { integrity: 2 })).toEqual([
    { initiated: 1, disordered: -1 },
    { 'higher-defense-die': 1, 'integrity-lost': -2 },
  ]);
  expect(meeting({ quality: 'raw' }, { quality: 'rabble' })).toEqual([{ initiated: 1 }, {}]);
});

it('§5.25 the attacker has the Initiated bonus, unless it skirmishes or meets a square', () => {
  expect([impetus(), impetus(HORSE, HORSE)]).toEqual([
    [true, false],
    [true, false],
  ]);
  expect([impetus(SKIRMISHERS), impetus({}, { formation: 'square' })]).toEqual([
    [false, false],
    [false, false],
  ]);
});

it('§5.25 cavalry in the open has the Initiated bonus against infantry, whoever began', () => {
  expect([impetus(HORSE, {}), impetus({}, HORSE)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

it('§5.25 cavalry has no Initiated bonus against a unit in woods or works', () => {
  expect(impetus(HORSE, {}, area('woods', 2, 24))).toEqual([false, false]);
  expect(impetus(HORSE, {}, area('works', 1, 24))).toEqual([false, false]);
  expect(impetus({}, HORSE, area('woods', 2, 30))).toEqual([false, false]);
  expect(impetus({}, {}, area('woods', 2, 24))).toEqual([true, false]);
});

it('§5.25 a unit in a stream gives the Initiated bonus to its foe, unless that is a battery', () => {
  expect([impetus({}, {}, stream(30.5)), impetus(HORSE, {}, stream(30.5))]).toEqual([
    [false, true],
    [false, true],
  ]);
  expect(impetus({}, { type: 'medium-artillery' }, stream(30.5))).toEqual([false, false]);
});

it('§5.25 the unit on the higher ground is Up 1, though the two fronts are in one place', () => {
  expect(meeting({}, {}, area('hill', 2, 24))).toEqual([{ initiated: 1 }, { uphill: 1 }]);
  expect(meeting({}, {}, area('hill', 2, 24.5))).toEqual([{ initiated: 1 }, { uphill: 1 }]);
  expect(meeting({}, {}, area('hill', 2, 30))).toEqual([{ initiated: 1, uphill: 1 }, {}]);
  expect(meeting({}, {}, area('hill', 2, 27))).toEqual([{ initiated: 1 }, {}]);
});

it('§5.25 cover counts against the opponent, and not for an attacker that only touches its edge', () => {
  expect(meeting({}, {}, area('woods', 2, 24))).toEqual([{ initiated: 1, 'cover-2': -1 }, {}]);
  expect(meeting({}, {}, area('works', 3, 24))).toEqual([{ initiated: 1, 'cover-3': -2 }, {}]);
  expect(meeting({}, {}, area('woods', 2, 27))).toEqual([
    { initiated: 1, 'cover-2': -1 },
    { 'cover-2': -1 },
  ]);
});

it('§5.25 a wall between two units serves the one that is attacked', () => {
  const terrain = [
    {
      kind: 'wall',
      id: 'wall',
      path: [
        { x: 20, y: 30 },
        { x: 50, y: 30 },
      ],
    },
  ];
  expect(meeting({}, {}, { terrain })).toEqual([{ initiated: 1, 'cover-2': -1 }, {}]);
});

it('§5.25 an attack is frontal, flank or rear by the centre of its front, at any angle', () => {
  const attacks = [
    [at(37, 30), [{}, {}]],
    [at(39, 30.5, { facing: 270 }), [{}, {}]],
    [at(39, 29.5, { facing: 270 }), [{ flank: 1 }, { flanked: -1 }]],
    [at(39, 29, { facing: 270 }), [{ flank: 1 }, { flanked: -1 }]],
    [at(39.5, 28.5, { facing: 180 }), [{ flank: 1 }, { flanked: -1 }]],
    [at(38.5, 28.5, { facing: 180 }), [{ rear: 2 }, { flanked: -1 }]],
  ];
  for (const degrees of ANGLES) {
    for (const [R1, [bonus, penalty]] of attacks) {
      expect(meleeShifts(slanted({ R1, B1: at(36, 30) }, degrees))).toEqual([
        { initiated: 1, ...bonus },
        penalty,
      ]);
    }
  }
});

it('§5.25 Tactical Advantage counts for one round', () => {
  const asked = unanswered(
    onMeleeCard({ R1: at(36, 30), B1: at(36, 30) }, { advantages: { blue: 2 } }),
    melee(),
  ).state;
  const first = step(asked, { type: 'play-advantage' }, [5, 5]);
  const second = step(act(first.state, { type: 'roll' }), { type: 'pass' }, [5, 5]);
  expect([...first.rolls, ...second.rolls].map(({ sides }) => sides)).toEqual([12, 12, 10, 10]);
});

it('§5.25 §10.0 American rifles are Down 1, and neither they nor militia have the Initiated bonus', () => {
  const period = 'american-war-of-independence';
  expect(meeting({ type: 'rifles' }, {}, { period })[0]).toEqual({ 'no-bayonets': -1 });
  expect(meeting({ type: 'militia' }, {}, { period })[0]).toEqual({});
});

it('§5.25 §10.0 throwing spears are Up 1 once in the game, by option', () => {
  const settings = {
    period: 'anglo-zulu-war',
    red: { list: 'zulus' },
    optionalRules: { 'throwing-spears': true },
  };
  const type = 'zulu-warriors';
  expect(
    fight(onMeleeCard({ R1: at(36, 30, { type }), B1: at(36, 30) }, settings), [
      [4, 5],
      [4, 4],
    ]).dice,
  ).toEqual(['D12+1 D10', 'D10 D10']);
  expect(meeting({ type, hasFought: true }, {}, settings)[0]).toEqual({ initiated: 1 });
  expect(meeting({ type }, {}, { ...settings, optionalRules: {} })[0]).toEqual({ initiated: 1 });
});

it('§5.25 §10.0 horse are Down 2 against pikes in front or a hedgehog, and Up 2 against shot or guns', () => {
  const against = (blue) => meeting({ type: 'gallopers' }, blue, ECW);
  expect(against({ type: 'commanded-pike' })).toEqual([
    { initiated: 1, 'mounted-against-pikes': -2 },
    {},
  ]);
  expect(against({ type: 'foot', formation: 'hedgehog' })).toEqual([
    { 'mounted-against-hedgehog': -2 },
    {},
  ]);
  expect(against({ type: 'foot' })).toEqual([{ initiated: 1 }, { 'in-shot-forward': -1 }]);
  expect(against({ type: 'commanded-shot' })).toEqual([
    { initiated: 1, 'mounted-against-shot': 2 },
    { 'commanded-shot': -2 },
  ]);
  expect(against({ type: 'light-guns' })).toEqual([
    { initiated: 1, 'against-guns': 2 },
    { guns: -2 },
  ]);
  expect(against({ type: 'commanded-pike', facing: 0, at: { x: 36, y: 28 } })[0]).toEqual({
    initiated: 1,
    rear: 2,
  });
});

it('§5.25 §10.0 dragoons are Down 1 on horseback, and commanded shot on foot', () => {
  const type = 'dragoons';
  expect(meeting({ type: 'gallopers' }, { type }, ECW)[1]).toEqual({ dragoons: -1 });
  expect(meeting({ type: 'gallopers' }, { type, formation: 'dismounted' }, ECW)).toEqual(
    meeting({ type: 'gallopers' }, { type: 'commanded-shot' }, ECW),
  );
});

it('§10.0 other horse are Down 1 against cuirassiers', () => {
  expect(meeting({ type: 'cuirassiers' }, { type: 'lancers' }, ECW)).toEqual([
    { initiated: 1 },
    { 'against-cuirassiers': -1 },
  ]);
  expect(meeting({ type: 'cuirassiers' }, { type: 'cuirassiers' }, ECW)).toEqual([
    { initiated: 1 },
    {},
  ]);
});

it('§10.0 both kinds of disorder together are Down 2 in melee', () => {
  const shaken = { type: 'commanded-pike', status: 'disordered', maneuverDisorder: true };
  expect(meeting({ type: 'foot' }, shaken, ECW)[1]).toEqual({
    disordered: -1,
    'maneuver-disorder': -1,
  });
});

it('§10.0 gallopers have the Initiated bonus when they attack, and lancers when they do so in the open', () => {
  const foot = { type: 'foot' };
  for (const type of ['gallopers', 'lancers']) {
    expect([impetus({ type }, foot, ECW), impetus({ type }, { type }, ECW)]).toEqual([
      [true, false],
      [true, false],
    ]);
  }
  const fromWoods = (type) => impetus({ type }, foot, { ...ECW, ...area('woods', 2, 30) })[0];
  expect([fromWoods('gallopers'), fromWoods('lancers')]).toEqual([true, false]);
});

it('§5.25 §10.0 gallopers that foot attack in the open have the Initiated bonus, but lancers do not', () => {
  const attacked = (type) => impetus({ type: 'foot' }, { type }, ECW);
  expect(['gallopers', 'cuirassiers', 'lancers'].map(attacked)).toEqual([
    [false, true],
    [false, true],
    [false, false],
  ]);
});

it('§10.0 trotters have the Initiated bonus if their Defense Die wins, even beside gallopers', () => {
  const round = (red, blue, pistols) =>
    fight(onMeleeCard({ R1: at(36, 30, { type: red }), B1: at(36, 30, { type: blue }) }, ECW), [
      [...pistols, 5, 5],
    ]).dice;
  expect(round('trotters', 'gallopers', [4, 3])).toEqual(['D6 D6', 'D12 D10']);
  expect(round('trotters', 'gallopers', [3, 3])).toEqual(['D6 D6', 'D10 D10']);
  expect(round('trotters', 'gallopers', [3, 4])).toEqual(['D6 D6', 'D10 D10']);
  expect(round('gallopers', 'trotters', [3, 4])).toEqual(['D6 D6', 'D12 D12']);
});
