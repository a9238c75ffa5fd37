import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import {
  after,
  codeOf,
  deploy,
  deployAll,
  destinations,
  endPhase,
  game,
  inPool,
  listed,
  refusalOf,
  roll,
  rule,
  rules,
  seen,
  setupRefusal,
  stepOf,
} from '../positions.js';

const FEW = { forces: { red: { starting: 2 }, blue: { starting: 2 } } };

/** The corps of the units that can be placed now. */
function corpsOffered(state) {
  const ids = new Set(listed(state, 'deploy').map(({ unit }) => unit));
  const units = seen(state).offBoard.filter(({ id }) => ids.has(id));
  return [...new Set(units.map(({ corps }) => corps))].sort();
}

const toPlace = (state, player) => refusalOf(state, endPhase(player)).details.count;

describe('which units start', () => {
  it('§11.1 corps I, II, A and B start, and III and C are in reserve', () => {
    const state = game(rules('fixed-deployment'));
    expect(corpsOffered(state)).toEqual(['A', 'B', 'I', 'II']);
    expect([toPlace(state, 'red'), toPlace(state, 'blue')]).toEqual([14, 13]);
    expect(inPool(state, 'reserve')).toEqual(expect.arrayContaining(['R15', 'B14']));
  });

  it('§11.2 every unit starts, and no reinforcements come', () => {
    const state = game(rules('full-deployment'));
    expect([toPlace(state, 'red'), toPlace(state, 'blue')]).toEqual([21, 18]);
    expect(seen(state).rules.figures.reinforcements.perTurn).toBe(0);
    const all = game(rules('full-deployment', 'additional-units'));
    expect([toPlace(all, 'red'), toPlace(all, 'blue')]).toEqual([63, 56]);
  });

  it('§11.5 further corps are reinforcements by default', () => {
    const state = game(rules('additional-units'));
    expect(corpsOffered(state)).toEqual(['A', 'B', 'C', 'I', 'II', 'III']);
    expect(inPool(state, 'reserve')).toHaveLength(63 + 56);
  });

  it('§11.5 a corps may start on the map, or in the dead pool, or stay out', () => {
    const roles = {
      'additional-units': { blue: { G: 'initial', H: 'replacements', I: 'unused' } },
    };
    expect(() => game({ optionalRules: roles })).toThrow(/replacements need a rule of §16/);
    const state = game({ optionalRules: { ...roles, 'replacement-units': true } });
    expect(toPlace(state, 'blue')).toBe(13 + 4);
    expect(inPool(state, 'eliminated')).toEqual(['B60', 'B61', 'B62', 'B63']);
    expect(inPool(state, 'reserve')).not.toContain('B70');
  });

  it('§11.5 a corps that starts on the map takes none of the picks of §2', () => {
    const start = game({ ...FEW, ...rule('additional-units', { blue: { G: 'initial' } }) });
    const state = after(start, deploy('B1', 'DD13'), deploy('B50', 'DD14'), deploy('B2', 'DD12'));
    expect(codeOf(state, deploy('B3', 'EE12'))).toBe('no-picks-left');
    expect(codeOf(state, deploy('B51', 'EE12'))).toBeUndefined();
  });

  it('§11.5 a corps that does not exist, or is in the game already, is refused', () => {
    expect(setupRefusal(rule('additional-units', { red: { X: 'initial' } })).message).toContain(
      'no corps "X"',
    );
    expect(setupRefusal(rule('additional-units', { red: { II: 'initial' } })).message).toContain(
      'in the game already',
    );
  });
});

describe('how they are placed', () => {
  it('§11.3 one faction deploys all of its units in the open, and then the other', () => {
    const start = game({ ...FEW, ...rule('deployment-challenge', { first: 'blue' }) });
    expect(codeOf(start, deploy('R1', 'E9'))).toBe('not-your-turn');
    const { state, events } = stepOf(start, deploy('B1', 'DD13'));
    expect(seen(state, 'red').units).toMatchObject([{ id: 'B1', at: 'DD13' }]);
    expect(kriegspiel.viewEvents(events, 'red')).toHaveLength(1);
    const answering = after(deployAll(state, 'blue'), endPhase('blue'));
    expect(kriegspiel.toAct(answering)).toEqual(['red']);
    expect(seen(after(deployAll(answering, 'red'), endPhase())).phase).toBe('movement');
  });

  it('§11.3 a coin decides who deploys first, unless that is agreed', () => {
    const state = game(rules('deployment-challenge'));
    expect(kriegspiel.legalActions(state, 'red')).toEqual([roll()]);
    expect(kriegspiel.toAct(stepOf(state, roll(), [2]).state)).toEqual(['blue']);
  });

  it('§11.4 a unit deploys within 4 hexes of another of its corps', () => {
    const state = after(game(rules('corps-deployment')), deploy('R1', 'E9'));
    expect(codeOf(state, deploy('R5', 'E13'))).toBeUndefined();
    expect(refusalOf(state, deploy('R5', 'E14'))).toMatchObject({
      code: 'far-from-corps',
      rule: '§11.4',
    });
    expect(codeOf(state, deploy('R12', 'E14'))).toBeUndefined();
    expect(codeOf(after(state, deploy('R2', 'E10')), deploy('R5', 'E14'))).toBeUndefined();
  });

  it('§11.4 the distance may be 5', () => {
    const state = after(game(rule('corps-deployment', { hexes: 5 })), deploy('R1', 'E9'));
    expect(codeOf(state, deploy('R5', 'E14'))).toBeUndefined();
    expect(codeOf(state, deploy('R5', 'E15'))).toBe('far-from-corps');
  });

  it('§11.4 a unit with no room near its corps goes anywhere', () => {
    const maps = { red: { terrain: { woods: ['B2', 'C1', 'C2'], beach: [] } } };
    const state = after(
      game({ maps, ...rule('corps-deployment', { hexes: 1 }) }),
      deploy('R5', 'B1'),
    );
    expect(destinations(state, 'R6', 'deploy')).toEqual(['B2', 'C1', 'C2']);
    expect(destinations(state, 'R1', 'deploy')).toContain('E9');
  });

  it('§27 a coin picks the faction that places each unit, until one has none left', () => {
    let state = game({ ...FEW, ...rules('solitaire-deployment') });
    const take = (action, faces) => {
      state = stepOf(state, action, faces).state;
      return kriegspiel.toAct(state);
    };
    expect(take(roll(), [2])).toEqual(['blue']);
    expect(take(deploy('B1', 'DD13'), [1])).toEqual(['red']);
    expect(take(deploy('R1', 'E9'), [1])).toEqual(['red']);
    expect(take(deploy('R2', 'E10'), [])).toEqual(['blue']);
    expect(seen(state).units).toHaveLength(3);
    expect(take(deploy('B2', 'DD14'), [])).toEqual(['blue']);
    expect(take(endPhase('blue'), [])).toEqual(['red']);
    take(endPhase('red'), [1]);
    expect(seen(state).phase).toBe('movement');
  });
});
