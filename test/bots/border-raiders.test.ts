import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../src/battlegames/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { history, orThrow } from '../../src/core/index.js';
import { after, attack, band, legal, raid } from '../battlegames/borderraiders/positions.js';

const matchOf = (bots, seed) => orThrow(playMatch(borderRaiders, {}, seed, bots));

function choiceIn(state) {
  const view = borderRaiders.view(state, borderRaiders.toAct(state)[0]);
  return heuristic.choose({ ruleset: borderRaiders, view, actions: legal(state), seed: 1 });
}

describe('the Border Raiders heuristic', () => {
  it('beats random from both seats', () => {
    const winners = (bots) =>
      [1, 2].flatMap((seed) => borderRaiders.result(matchOf(bots, seed).state).winners);
    expect(winners([heuristic, random])).toEqual(['karl', 'karl']);
    expect(winners([random, heuristic])).toEqual(['conrad', 'conrad']);
  });

  it('plunders and fights against itself', () => {
    const types = history(matchOf([heuristic, heuristic], 1)).flatMap(({ events }) =>
      events.map(({ type }) => type),
    );
    expect(types).toEqual(expect.arrayContaining(['field-burned', 'village-sacked', 'fought']));
  });

  it('falls on a weaker stack, and not on a stronger', () => {
    const toMove = 'conrad';
    expect(choiceIn(raid([...band('cm', 4, 'B5'), 'km D5'], { toMove })).to).toBe('D5');
    expect(choiceIn(raid(['cm B5', ...band('km', 4, 'D5')], { toMove })).to).not.toBe('D5');
  });

  it('spends a score on the most that it can kill', () => {
    const state = raid([...band('km', 4, 'C5'), 'ck C5', ...band('cm', 2, 'C5')], {
      phase: 'combat',
    });
    expect(choiceIn(after(state, attack('C5', [3, 3, 3, 3, 1, 1, 1]))).unit).toBe('cm1');
  });
});
