import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../dist/index.js';
import { checkContract } from '../../dist/testing.js';
import crossroads from './crossroads.js';
import { entryPoints } from '../package/manifest.js';

const red = (at, strength = 2, id = 'r') => ({ id, player: 'red', strength, at });
const blue = (at, strength = 2, id = 'b') => ({ id, player: 'blue', strength, at });
const start = (...units) => orThrow(crossroads.setup({ units, turnLimit: 1 }, 1));
const endPhase = (state) =>
  orThrow(crossroads.apply(state, { type: 'end-phase', player: crossroads.toAct(state)[0] }));
const attackOn = (target) => ({ type: 'attack', player: 'red', target });
const oddsAt = (state, target) =>
  orThrow(crossroads.preview(crossroads.view(state, 'red'), attackOn(target))).odds;
const fight = (state, target, face) =>
  orThrow(crossroads.step(state, attackOn(target), [face])).state;

describe('the example game', () => {
  it('is under 200 lines, and imports only entry points', () => {
    const source = readFileSync('test/examples/crossroads.js', 'utf8');
    expect(source.split('\n').length).toBeLessThan(200);
    expect(entryPoints).toEqual(expect.arrayContaining(source.match(/(?<=from ')[^']+/g)));
  });

  it('keeps the contract', () => {
    expect(() => checkContract(crossroads, { games: 6 })).not.toThrow();
  });

  it('§1 stops a unit in an enemy zone of control', () => {
    const move = (state, to) =>
      crossroads.apply(state, { type: 'move', player: 'red', unit: 'r', to });
    expect(move(start(red('0101'), blue('0707')), '0104')._tag).toBe('Right');
    const blocked = start(red('0101'), blue('0103'));
    expect(move(blocked, '0102')._tag).toBe('Right');
    expect(move(blocked, '0104').left).toMatchObject({ code: 'out-of-reach', rule: '§1' });
  });

  it('§2 adds up the attackers, and shifts the odds for cover', () => {
    expect(oddsAt(endPhase(start(red('0101'), red('0103', 3, 's'), blue('0102'))), '0102')).toBe(
      '2:1',
    );
    expect(oddsAt(endPhase(start(red('0403', 4), blue('0404'))), '0404')).toBe('1:1');
  });

  it('§3 lets the owner choose a retreat, and eliminates a unit that has none', () => {
    const open = fight(endPhase(start(red('0101'), blue('0102'))), '0102', 4);
    expect(
      crossroads
        .legalActions(open, 'blue')
        .map(({ to }) => to)
        .sort(),
    ).toEqual(['0103', '0203']);
    const cornered = fight(
      endPhase(start(red('0102'), red('0301', 1, 's'), blue('0101'))),
      '0101',
      4,
    );
    expect(crossroads.result(cornered)).toEqual({ winners: ['red'], reason: 'annihilation' });
  });

  it('§4 gives the game to the side in a village', () => {
    const end = [1, 2, 3, 4].reduce(endPhase, start(red('0101'), blue('0404')));
    expect(crossroads.result(end)).toEqual({ winners: ['blue'], reason: 'turn-limit' });
  });
});
