import { describe, expect, it } from 'vitest';
import {
  after,
  blue,
  isValidChoice,
  onTo,
  placeOf,
  position,
  red,
  seen,
  unitOf,
} from './positions.js';

const CITIES = ['supply-cities'];
const working = (state, player) =>
  seen(state)
    .depots.filter((depot) => depot.player === player && depot.isWorking)
    .map(({ hexes }) => hexes.join(' '));

/** Red's FF12 is ringed by ZOC, with no enemy next to it. */
const RING = { B1: 'EE11', B2: 'EE14', B3: 'HH11' };

describe('isolation', () => {
  const cutOff = (rules) => position([...CITIES, ...rules], { R5: 'FF12', ...RING });

  it("§20 a unit that ends two turns in a row cut off in the enemy's nation is eliminated", () => {
    const state = onTo(cutOff([]), 2, 'red', 'combat');
    expect(placeOf(state, 'R5')).toBe('FF12');
    expect(placeOf(after(state, red('end-phase')), 'R5')).toBe('eliminated');
  });

  it('§20 a line of any length and shape will do, and one turn in supply starts the count anew', () => {
    const opened = after(onTo(cutOff([]), 1, 'blue'), blue('move', { unit: 'B3', to: 'II12' }));
    expect(unitOf(opened, 'R5').turnsCutOff).toBe(1);
    expect(unitOf(onTo(opened, 2, 'blue'), 'R5').turnsCutOff).toBe(0);
  });

  it('§20 a unit is never isolated in its own nation', () => {
    const state = position(CITIES, { R5: 'D9' }, { captured: ['D4', 'H11', 'G17'] });
    expect(placeOf(onTo(state, 3, 'red'), 'R5')).toBe('D9');
  });

  it('§20 with step loss, an isolated unit loses a step in each turn', () => {
    const state = onTo(cutOff(['step-loss-by-factors']), 3, 'red');
    expect(unitOf(state, 'R5').reduced).toBe(true);
    expect(placeOf(onTo(state, 3, 'blue'), 'R5')).toBe('eliminated');
  });

  it('§20 with prisoners of war, an isolated unit surrenders, steps or no steps', () => {
    const state = onTo(cutOff(['prisoners-of-war', 'step-loss-by-factors']), 2, 'blue');
    expect(placeOf(state, 'R5')).toBe('prisoner');
  });
});

describe('supply cities', () => {
  it('§20.1 excludes logistic units', () => {
    expect(isValidChoice('supply-cities', 'logistic-units')).toBe(false);
  });

  it('§20.1 the capital and the other cities are supply centres', () => {
    const state = position(CITIES, {});
    expect(working(state, 'red')).toEqual(['D4 E4 E5', 'H11', 'G17']);
    expect(working(state, 'blue')).toEqual(['EE7 DD8', 'FF4', 'DD17', 'GG8']);
  });

  it('§20.1 a centre is lost when its city is captured, and restored when that is recaptured', () => {
    const occupied = onTo(position(CITIES, { R1: 'DD17', B1: 'DD14' }), 1, 'blue');
    expect(working(occupied, 'blue')).toContain('DD17');
    const captured = onTo(occupied, 2, 'red');
    expect(working(captured, 'blue')).not.toContain('DD17');

    const left = onTo(after(captured, red('move', { unit: 'R1', to: 'AA15' })), 2, 'blue');
    const back = onTo(after(left, blue('move', { unit: 'B1', to: 'DD17' })), 3, 'red');
    expect(working(back, 'blue')).not.toContain('DD17');
    expect(working(onTo(back, 3, 'blue'), 'blue')).toContain('DD17');
  });

  it('§20.1 a captured centre does not supply its captor', () => {
    const state = position(CITIES, { R5: 'DD17' }, { captured: ['DD17', 'D4', 'H11', 'G17'] });
    expect(placeOf(onTo(state, 2, 'blue'), 'R5')).toBe('eliminated');
  });

  it('§20.1 the capital is lost as soon as the enemy occupies one of its hexes', () => {
    const state = onTo(position(CITIES, { R1: 'EE7' }), 1, 'blue');
    expect(working(state, 'blue')).not.toContain('EE7 DD8');
  });

  it('§20.1 the capital is restored only once every hex that the enemy captured is recaptured', () => {
    const start = position(CITIES, { R5: 'D4' }, { captured: ['E5'], control: { blue: ['E5'] } });
    const garrisoned = onTo(start, 2, 'red');
    expect(working(garrisoned, 'red')).not.toContain('D4 E4 E5');
    const retaken = after(garrisoned, red('move', { unit: 'R5', to: 'E5' }));
    expect(working(onTo(retaken, 3, 'red'), 'red')).toContain('D4 E4 E5');
  });
});

it('§20 a unit on the border is not abroad, so it is not isolated', () => {
  const cutOff = (at) => position(CITIES, { R5: at }, { captured: ['E4', 'H11', 'G17'] });
  expect(placeOf(onTo(cutOff('K12'), 2, 'blue'), 'R5')).toBe('K12');
  expect(placeOf(onTo(cutOff('BB15'), 2, 'blue'), 'R5')).toBe('eliminated');
});
