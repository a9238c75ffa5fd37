import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, orThrow } from '../../../src/core/index.js';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  decision,
  everywhere,
  leader,
  legal,
  pass,
  position,
  refusal,
  roll,
  step,
  tryFor,
  unit,
  until,
  view,
} from './campaigns.js';

const planning = (settings) => tryFor(position(settings), 'red-plan', [7, 1]);
const forming = (id, more) => ({ type: 'form-group', unit: id, ...more });
const joining = (id, command = 'red-group-1') => ({ type: 'reassign', unit: id, command });
const GUN = { type: 'medium-artillery' };

it('§11.5 a unit begins a new group, others join it, and its officer is then rolled for', () => {
  const { state, events } = step(
    planning({ red: { leadership: { officers: 'average' } } }),
    forming('R1'),
  );
  expect(events.map((event) => seasonOfBattle.describe(event))).toEqual([
    'Red has a new command group, under red-group-1.',
    'R1 serves under red-group-1.',
  ]);
  const rated = roll(roll(pass(act(state, joining('R6'))), [2]), [3]);
  expect(['R1', 'R6'].map((id) => unit(rated, id).command)).toEqual(['red-group-1', 'red-group-1']);
  expect([leader(rated, 'red-group-1').die, decision(rated)]).toEqual(['D8', 'campaign-cards']);
});

it('§11.5 a new group rules out the other two choices of the card', () => {
  const state = act(planning(), forming('R1'));
  expect(refusal(state, { type: 'replenish' }).code).toBe('choice-made');
  expect(refusal(state, { type: 'replace-officer', officer: 'R-first' }).code).toBe('choice-made');
});

it('§2.6 a card that forms a group leaves no officer without units', () => {
  const state = planning({ red: { size: 3 } });
  const codeOf = (now, action) => refusal(now, action)?.code;
  expect(codeOf(state, forming('R3'))).toBe('officer-without-units');
  expect(codeOf(act(state, forming('R1')), joining('R2'))).toBe('officer-without-units');
  expect(codeOf(act(state, joining('R3', 'R-first')), forming('R1'))).toBe('officer-without-units');
  expect(codeOf(state, forming('B1'))).toBe('not-a-choice');
});

it('§5.14 only guns begin a grand battery, and only where their list has one', () => {
  const massed = (id) => forming(id, { grandBattery: true });
  const state = planning({ red: { units: { R1: GUN } } });
  expect(legal(state, 'form-group').filter((one) => one.grandBattery)).toMatchObject([
    massed('R1'),
  ]);
  expect(refusal(state, massed('R2')).code).toBe('no-grand-battery');
  const danes = planning({ red: { list: 'denmark', units: { R1: GUN } } });
  expect(refusal(danes, massed('R1')).code).toBe('no-grand-battery');
});

it('§11.63 a new grand battery takes the field under its own officer', () => {
  const red = { size: 6, units: { R1: GUN, R4: GUN } };
  const settings = { red, battles: 'played', unturned: ['red-plan'], ...everywhere([]) };
  const state = act(act(planning(settings), forming('R1', { grandBattery: true })), joining('R4'));
  const { officers, offTable } = view(until(state, 'battle')).battle;
  expect(officers.find(({ id }) => id === 'red-group-1')).toMatchObject({ grandBattery: true });
  const batteries = offTable.filter(({ command }) => command === 'red-group-1');
  expect(batteries.map(({ id }) => id)).toEqual(['R1', 'R4']);
});

it('§11.5 however a side reorganizes, the card ends, with no more officers than units', () => {
  const property = fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (size, seed) => {
    const random = createRandom(seed);
    let state = act(planning({ red: { size: size + 1, units: { R2: GUN } } }), forming('R1'));
    for (let taken = 0; legal(state).length > 1; taken++) {
      const action = random.pick(legal(state).filter(({ type }) => type !== 'pass'));
      state = orThrow(seasonOfBattle.apply(state, action));
      expect(taken).toBeLessThan(2 * size);
      expect(seasonOfBattle.codecs.state.decode(JSON.parse(JSON.stringify(state)))._tag).toBe(
        'Right',
      );
    }
    const { units, leaders } = view(until(state, 'campaign-cards'));
    for (const { id, die } of leaders.filter(({ isCommander }) => !isCommander)) {
      expect([die !== null, units.some(({ command }) => command === id)]).toEqual([true, true]);
    }
  });
  fc.assert(property, { numRuns: 10, seed: 1 });
});
