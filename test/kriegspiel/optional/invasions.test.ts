import { describe, expect, it } from 'vitest';
import {
  after,
  battle,
  battlesOffered,
  codeOf,
  decisionOf,
  destinations,
  endPhase,
  eventsOf,
  forceRetreat,
  hexOf,
  inPool,
  invade,
  listed,
  move,
  onPrintedMap,
  refusalOf,
  retreat,
  rules,
} from '../positions.js';

/* The beach II10 touches the sea in II9 and JJ9, and the land in HH10, HH11, II11 and JJ10. */

describe('blocked invasion', () => {
  const landing = (units, via) =>
    after(
      onPrintedMap({ R3: 'D4', ...units }, rules('blocked-invasion')),
      invade('R3', 'II10', via),
    );
  const fails = (units, via) =>
    inPool(after(landing(units, via), endPhase()), 'eliminated').includes('R3');

  it('§25.1 it fails if a second enemy covers the beach, and nobody attacks that one', () => {
    expect(eventsOf(landing({ B14: 'II10', B15: 'II11' }, 'II9'), endPhase())).toContainEqual(
      expect.objectContaining({ type: 'removed', unit: 'R3', cause: 'blocked-invasion' }),
    );
    expect(fails({ B14: 'HH10', B15: 'JJ10' })).toBe(true);
  });

  it('§25.1 it goes ahead against one enemy hex', () => {
    expect(fails({ B14: 'II10' }, 'II9')).toBe(false);
    expect(fails({ B14: 'II11' })).toBe(false);
  });

  it('§25.1 it goes ahead if every enemy can be attacked, by the invader or by others', () => {
    expect(fails({ B14: 'HH10', B15: 'HH11' })).toBe(false);
    const state = after(landing({ B14: 'II10', B15: 'II11', R5: 'II12' }, 'II9'), endPhase());
    expect(battlesOffered(state)).toEqual(['R3 II10', 'R5 II11']);
  });

  it('§25.1 an invader that is blocked is no help to the one beside it', () => {
    const lost = (units) => {
      const beaches = { R3: 'D4', R10: 'E4', B14: 'H16', B15: 'I16', ...units };
      const start = onPrintedMap(beaches, rules('blocked-invasion'));
      const landings = [invade('R3', 'H16', 'H17'), invade('R10', 'I16', 'I17')];
      return inPool(after(start, landings, endPhase()), 'eliminated');
    };
    expect([lost({}), lost({ B16: 'G15' })]).toEqual([[], ['R3', 'R10']]);
  });

  it('§25.1, §20.2 nor is a dug-in unit that has no supply to attack with', () => {
    const lost = (...hexes) => {
      const units = { R3: 'D4', R5: { at: 'II12', fortified: true }, B14: 'II10', B15: 'II11' };
      const start = onPrintedMap(units, {
        ...rules('blocked-invasion', 'dug-in-infantry', 'logistic-units'),
        logistics: hexes.map((at) => ({ player: 'red', at })),
      });
      return inPool(after(start, invade('R3', 'II10', 'II9'), endPhase()), 'eliminated');
    };
    expect([lost('HH8', 'II14'), lost('HH8')]).toEqual([[], ['R3']]);
  });
});

describe('limited invasion', () => {
  const start = (units) =>
    onPrintedMap({ R3: { at: 'D4', cf: 6 }, ...units }, rules('limited-invasion'));
  const offshore = (units = {}) =>
    after(start({ B14: 'II10', ...units }), invade('R3', 'II10', 'II9'), endPhase());

  it('§25.2 an invader moves one hex beyond an empty beach, and not into an enemy ZOC', () => {
    const state = after(start({ B14: 'II12' }), invade('R3', 'II10'));
    expect(destinations(state, 'R3')).toEqual(['HH10', 'HH11', 'JJ10']);
    expect(codeOf(state, move('R3', 'II11'))).toBe('enemy-zoc');
  });

  it('§25.2 one that clears a beach moves on to it, and no further', () => {
    const state = after(offshore(), battle(['R3'], ['II10'], 'blitzkrieg', 'fighting-retreat'));
    expect(hexOf(state, 'R3')).toBe('II10');
    expect(decisionOf(state)).toBe('combat');
  });

  it('§25.2 it takes a beach from which the defender has retreated, whatever its tactic', () => {
    const fight = battle(['R3'], ['II10'], 'engage-and-hold', 'fighting-retreat');
    expect(hexOf(after(offshore(), fight, forceRetreat(), retreat('B14', 'II12')), 'R3')).toBe(
      'II10',
    );
  });

  it('§25.2 units that attacked from the land advance as usual', () => {
    const state = after(
      offshore({ R1: 'II11' }),
      battle(['R1', 'R3'], ['II10'], 'escalating-assault', 'standfast'),
    );
    expect(new Set(listed(state, 'advance').map(({ unit }) => unit))).toEqual(new Set(['R1']));
  });

  it('§25.2 one that does not clear the beach is still lost', () => {
    const state = after(
      offshore({ B14: { at: 'II10', cf: 6 } }),
      battle(['R3'], ['II10'], 'escalating-assault', 'standfast'),
    );
    expect(inPool(state, 'eliminated')).toEqual(['R3']);
  });
});

describe('strict invasion', () => {
  const from = (port, units = {}) => onPrintedMap({ R3: port, ...units }, rules('strict-invasion'));

  it('§25.3 an invader needs rivers and seas from its port to the beach', () => {
    expect(destinations(from('D4'), 'R3', 'invade')).toEqual(['B2', 'B3', 'C2']);
    expect(refusalOf(from('D4'), invade('R3', 'H16'))).toMatchObject({
      code: 'no-waterway',
      rule: '§25.3',
    });
    expect(codeOf(from('D4', { B14: 'H16' }), invade('R3', 'H16', 'H17'))).toBe('no-waterway');
  });

  it('§25.3 the waterway may be of any length, and pass enemy ZOC', () => {
    const state = from('G17', { B1: 'J15', B2: 'FF9' });
    expect(destinations(state, 'R3', 'invade')).toEqual(['BB8', 'CC7', 'H16', 'I16', 'II10']);
  });
});
