import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { melee, standing } from '../combat/fights.js';
import {
  act,
  at,
  decision,
  legal,
  morale,
  moving,
  pass,
  position,
  positionOptions,
  refusal,
  roll,
  rules,
  step,
  THREE_WON_EVEN,
  turnCard,
  unit,
  view,
} from '../positions.js';
import {
  APART,
  army,
  battle,
  BETWEEN,
  count,
  diceOf,
  eventsOf,
  group,
  optionError,
  rallyOf,
  turning,
} from './fixtures.js';

const spent = { fireMarkers: 1, hasFired: true };
const FIGHT = { R1: at(33, 30), R2: at(39, 30), B1: at(36, 30, spent) };
const GROUPS = { ...APART, R2: at(44, 36), R3: at(10, 36, { command: 'RR' }) };
const attack = { unit: 'R1', target: 'B1' };
const forward = (id, inches) => ({ type: 'move', unit: id, forward: inches });

it('§7.1 a position on a card is the same as turning it', () => {
  for (const card of ['move', 'move-one-command', 'melee', 'leadership']) {
    const [given, turned] = [position(FIGHT, { card, points: 4 }), turnCard(position(FIGHT), card)];
    expect(legal(given)).toEqual(legal(turned));
    expect(view(given).pending.at(-1)).toEqual(view(turned).pending.at(-1));
    expect([view(given).card, army(given, 'red')]).toEqual([card, army(turned, 'red')]);
  }
});

it('§4.0 a position in a move gives each unit what it has left, and no group a second roll', () => {
  const underway = { command: 'R', segments: 3, wonEven: true };
  const fresh = position(GROUPS, { card: 'move', group: underway });
  const rolled = legal(moving(position(GROUPS), THREE_WON_EVEN));
  expect(legal(fresh)).toEqual(rolled.filter(({ type }) => type !== 'commander-roll'));

  const state = position(GROUPS, { card: 'move', group: { ...underway, left: { R1: 1 } } });
  expect(refusal(state, forward('R1', 9)).details.reach).toBe(8);
  expect(refusal(state, forward('R2', 24))).toBeUndefined();
  expect(legal(pass(state), 'activate').map(({ command }) => command)).toEqual(['RR']);
  expect(
    legal(pass(position(GROUPS, { card: 'move', acted: ['RR'], group: underway })), 'activate'),
  ).toEqual([]);
});

it('§5.23 a position in a melee carries its hits, and has spent the bonuses of the first round', () => {
  const underway = { ...attack, support: 'R2', hits: { defender: 2 } };
  const report = step(
    position(FIGHT, { card: 'melee', melee: underway }),
    { type: 'roll' },
    [5, 4],
  );
  expect([diceOf(report), standing(report.state, 'B1')]).toEqual([
    ['D10', 'D8'],
    [3, 'disordered', 27],
  ]);
  expect(decision(report.state)).toBe('melee-card');
  expect(refusal(report.state, { type: 'charge', unit: 'R2', target: 'B1' }).code).toBe(
    'already-acted',
  );
});

it('§5.22 a position in an immediate melee ends the move of the attacker', () => {
  const units = { ...FIGHT, R1: at(33, 30, { formation: 'attack-column' }) };
  const underway = { command: 'R', segments: 2, wonEven: true };
  const after = roll(position(units, { card: 'move', group: underway, melee: attack }), [7, 3]);
  expect(refusal(after, forward('R1', 1)).code).toBe('no-segments');
  expect(refusal(after, forward('R2', 1))).toBeUndefined();
});

it('§7.0 units that have acted on the card do not act again', () => {
  const fought = position(FIGHT, { card: 'melee', acted: ['R1'] });
  expect([refusal(fought, melee()).code, refusal(fought, melee('R2'))]).toEqual([
    'already-acted',
    undefined,
  ]);
  const shaken = { ...APART, R1: at(36, 36, { status: 'disordered' }) };
  expect(refusal(position(shaken, { card: 'leadership', acted: ['R1'] }), rallyOf('R1')).code).toBe(
    'already-acted',
  );
});

it('§7.1 a unit that a position has lost makes the Army Morale card cost a point', () => {
  const state = position({ ...APART, R2: { fate: 'destroyed' } });
  expect(eventsOf(turning(state, 'army-morale'), 'card-turned')[0].cost).toBe(1);
  expect(fieldOfBattle.metrics(state).redLosses).toBe(1);
});

it('§2.5 §8.1 a position may have gained morale', () => {
  const state = position(APART, { moraleLost: { red: 22 }, moraleGained: { red: 5 } });
  expect([morale(state, 'red'), view(state, 'blue').moralePoints.red]).toEqual([3, null]);
  expect(fieldOfBattle.violations(state)).toEqual([]);
});

it('§4.27 a position may have a broken fence', () => {
  const terrain = [{ kind: 'fence', id: 'rails', path: [at(0, 33).at, at(72, 33).at] }];
  const through = (gaps) =>
    refusal(moving(position(APART, { terrain, gaps })), forward('R1', 8))?.code;
  expect([through([]), through([{ ...at(36, 33), width: 6 }])]).toEqual(['too-far', undefined]);
});

it('§7.2 a unit may begin out of ammunition, or in a charge that brings it to blows where it stands', () => {
  const dry = position({ ...FIGHT, R1: at(33, 30, { outOfAmmunition: true }) });
  expect(refusal(dry, { type: 'fire', ...attack }).code).toBe('no-ammunition');

  const charging = position(
    { ...FIGHT, R1: at(36, 30, { charging: true }), R2: at(60, 40) },
    rules('uncontrolled-charge'),
  );
  const after = act(pass(turnCard(charging, 'move')), { type: 'roll' }, [3, 3, 7, 3]);
  expect([unit(after, 'R1').charging, unit(after, 'B1').integrity]).toEqual([false, 3]);
  expect(count(army(after, 'red').unturned, 'move')).toBe(2);
});

const moves = (more = {}) => ({ card: 'move', group: { command: 'R', segments: 1, ...more } });
const UNIT = '/armies/red/commands/0/units/0';

it.each([
  ['/position/card', 'toMove', { ...BETWEEN, card: 'move' }],
  ['/position/card', 'too few', { card: 'frenzied-charge' }],
  ['/position/acted', '"card"', { acted: ['R1'] }],
  ['/position/acted/0', 'a unit of red', { card: 'melee', acted: ['B1'] }],
  ['/position/acted/0', 'no command group', { card: 'move', acted: ['R1'] }],
  ['/position/group', 'a Move card', { ...moves(), card: 'melee' }],
  ['/position/group', 'a segment', moves({ segments: 0, wonEven: true })],
  ['/position/group/command', 'no command group', moves({ command: 'B' })],
  [
    '/position/group/command',
    'its officer',
    { ...moves(), red: { officers: { R: { lost: true } } } },
  ],
  ['/position/group/left/R1', 'at most 1', moves({ left: { R1: 2 } })],
  ['/position/group/left/B1', 'does not move', moves({ left: { B1: 0 } })],
  ['/position/melee', 'Melee or Move card', { melee: attack }],
  ['/position/melee', '"group"', { card: 'move', melee: attack }],
  ['/position/melee', 'won with an even face', { ...moves(), melee: attack }],
  ['/position/melee', 'does not touch', { card: 'melee', melee: attack }, APART],
  [
    '/position/melee/target',
    'outlasted',
    { card: 'melee', melee: attack },
    { R1: at(36, 30), B1: at(36, 30, { formation: 'march' }) },
  ],
  [`${UNIT}/fate`, 'on the table', {}, { ...FIGHT, R1: at(33, 30, { fate: 'destroyed' }) }],
  [`${UNIT}/fate`, 'no unit left', {}, { ...APART, R1: { fate: 'routed-off' } }],
  [`${UNIT}/charging`, 'uncontrolled-charge', {}, { ...APART, R1: at(36, 36, { charging: true }) }],
])('§2.0 a position is refused at %s: %s', (path, words, settings, units = FIGHT) => {
  const { message, details } = optionError(positionOptions(units, settings));
  expect([details.path, message]).toEqual([path, expect.stringContaining(words)]);
});

it('§2.0 only a position has lost units', () => {
  const red = { commands: [group('R', ['R1', { id: 'R2', fate: 'destroyed' }])] };
  expect(optionError(battle({ red })).message).toContain('needs "position"');
});
