import { describe, expect, it } from 'vitest';
import {
  advance,
  after,
  attack,
  battle,
  battlesOffered,
  codeOf,
  decisionOf,
  destinations,
  endPhase,
  endTurn,
  eventsOf,
  hexOf,
  inPool,
  invade,
  listed,
  move,
  onPrintedMap,
  pass,
  previewOf,
  reinforce,
  rules,
  walk,
} from './positions.js';

describe('an empty beach', () => {
  it('§8.1.5 a special operations unit sails from a coastal city to any beach', () => {
    expect(destinations(onPrintedMap({ R3: 'D4' }), 'R3', 'invade')).toEqual(
      ['B2', 'B3', 'C2', 'H16', 'I16', 'II10', 'CC7', 'BB8'].sort(),
    );
    expect(codeOf(onPrintedMap({ R3: 'D4' }), invade('R3', 'E9'))).toBe('not-a-beach');
  });

  it('§8.1.5 no other type invades', () => {
    expect(codeOf(onPrintedMap({ R5: 'D4' }), invade('R5', 'II10'))).toBe('wrong-type');
  });

  it('§8.1.5 the unit must start its turn in a coastal city hex', () => {
    const action = invade('R3', 'II10');
    expect(codeOf(onPrintedMap({ R3: 'H11' }), action)).toBe('not-from-coast');
    expect(codeOf(onPrintedMap({ R3: 'B3' }), action)).toBe('not-from-coast');
    expect(codeOf(after(onPrintedMap({ R3: 'F5' }), move('R3', 'E4')), action)).toBe(
      'already-moved',
    );
    const reserve = onPrintedMap({ R3: {} }, { turn: 4, phase: 'preparation' });
    expect(codeOf(after(reserve, reinforce('R3', 'D4')), action)).toBe('not-from-coast');
  });

  it('§8.1.5 an enemy ZOC at the port does not hinder it', () => {
    expect(codeOf(onPrintedMap({ R3: 'G17', B1: 'G16' }), invade('R3', 'II10'))).toBeUndefined();
  });

  it('§8.1.5 the invader then has its full MF', () => {
    const state = after(onPrintedMap({ R3: 'D4' }), invade('R3', 'II10'));
    expect(hexOf(state, 'R3')).toBe('II10');
    expect(codeOf(state, move('R3', 'II14'))).toBeUndefined();
    expect(codeOf(state, move('R3', 'II15'))).toBe('too-far');
  });

  it('§8.1.5 on a beach in an enemy ZOC it stops, and must fight', () => {
    const state = after(onPrintedMap({ R3: 'D4', B14: 'II11' }), invade('R3', 'II10'));
    expect(destinations(state, 'R3')).toEqual([]);
    expect(battlesOffered(after(state, endPhase()))).toEqual(['R3 II11']);
  });

  it('§8.1.5 any number of units invade, each once in a turn and again in later ones', () => {
    const start = onPrintedMap({ R3: 'D4', R10: 'E4' });
    const state = after(start, invade('R3', 'H16'), invade('R10', 'CC7'), move('R3', 'G17'));
    expect(listed(state, 'invade')).toEqual([]);
    expect(codeOf(endTurn(state), invade('R3', 'II10'))).toBeUndefined();
  });

  it('§8.1.2 a beach that a friend holds has no room', () => {
    expect(codeOf(onPrintedMap({ R3: 'D4', R5: 'II10' }), invade('R3', 'II10'))).toBe('stacking');
  });
});

describe('a beach that the enemy holds', () => {
  const start = (units, settings) => onPrintedMap({ R3: 'D4', B14: 'II10', ...units }, settings);
  const offshore = (units, settings) =>
    after(start(units, settings), invade('R3', 'II10', 'II9'), endPhase());
  const drowned = expect.objectContaining({ type: 'removed', unit: 'R3', cause: 'at-sea' });
  const STRONG = { R3: { at: 'D4', cf: 6 } };

  it('§8.1.5 it is attacked from a sea hex next to it', () => {
    const approaches = listed(start(), 'invade').filter(({ to }) => to === 'II10');
    expect(approaches.map(({ via }) => via).sort()).toEqual(['II9', 'JJ9']);
    expect(codeOf(start(), invade('R3', 'II10'))).toBe('wrong-approach');
    expect(codeOf(start(), invade('R3', 'II10', 'CC8'))).toBe('wrong-approach');
    expect(codeOf(start(), invade('R3', 'CC7', 'CC8'))).toBe('wrong-approach');
    expect(destinations(after(start(), invade('R3', 'II10', 'II9')), 'R3')).toEqual([]);
    expect(codeOf(offshore(), endPhase())).toBe('battles-owed');
  });

  it('§8.1.2 a sea hex has room for one invader', () => {
    const state = after(start({ R10: 'E4' }), invade('R3', 'II10', 'II9'));
    expect(codeOf(state, invade('R10', 'II10', 'II9'))).toBe('stacking');
    expect(codeOf(state, invade('R10', 'II10', 'JJ9'))).toBeUndefined();
  });

  it('§8.1.5 units on land may join the attack', () => {
    expect(previewOf(offshore({ R1: 'II11' }), attack(['R1', 'R3'], ['II10'])).attack).toBe(12);
  });

  it('§8.1.5 the invader need not attack an enemy next to the beach', () => {
    expect(battlesOffered(offshore({ B15: 'HH10' }))).toEqual(['R3 II10']);
  });

  it('§9.4 an invader that wins advances by way of its beach', () => {
    const state = after(
      offshore(STRONG),
      battle(['R3'], ['II10'], 'escalating-assault', 'standfast'),
    );
    expect(destinations(state, 'R3', 'advance')).toEqual(['HH10', 'HH11', 'II10', 'II11', 'JJ10']);
    expect(codeOf(state, { ...walk('R3', 'HH10'), type: 'advance' })).toBeDefined();
    expect(hexOf(after(state, advance('R3', 'II10'), endPhase()), 'R3')).toBe('II10');
    expect(eventsOf(state, pass())).toContainEqual(drowned);
  });

  it('§9.4 an invader that chose to engage and hold cannot land, and is eliminated', () => {
    const state = after(offshore(), battle(['R3'], ['II10'], 'engage-and-hold', 'standfast'));
    expect(inPool(state, 'eliminated')).toEqual(['B14', 'R3']);
  });

  it('§9.4 an invader that does not clear the beach is eliminated', () => {
    const fight = battle(['R3'], ['II10'], 'escalating-assault', 'standfast');
    expect(eventsOf(offshore(), fight)).toContainEqual(drowned);
    expect(decisionOf(after(offshore(), fight))).toBe('combat');
  });

  it('§9.4 an invader that is made to retreat is eliminated', () => {
    const fight = battle(['R3'], ['II10'], 'engage', 'abandon-position');
    const state = after(offshore({}, rules('new-crt')), fight, pass('red'));
    expect(eventsOf(state, { type: 'force-retreat', player: 'blue' })).toContainEqual(
      expect.objectContaining({ unit: 'R3', cause: 'no-retreat' }),
    );
  });
});
