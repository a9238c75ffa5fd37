import { describe, expect, it } from 'vitest';
import { siege } from '../../src/battlegames/index.js';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { history, orThrow } from '../../src/core/index.js';
import { attack, fighting, place, seen } from '../battlegames/siege/positions.js';

const played = (bots, seed) => orThrow(playMatch(siege, {}, seed, bots));

function choiceIn(state) {
  const [player] = siege.toAct(state);
  return heuristic.choose({
    ruleset: siege,
    view: seen(state, player),
    actions: siege.legalActions(state, player),
    seed: 1,
  });
}

describe('the Siege! heuristic', () => {
  it('beats random from either seat', () => {
    for (const seed of [1, 2, 3]) {
      expect(siege.result(played([heuristic, random], seed).state).winners).toEqual(['attacker']);
      expect(siege.result(played([random, heuristic], seed).state).winners).toEqual(['defender']);
    }
  });

  it('uses engines, the gate and weapon pieces against itself', () => {
    const events = history(played([heuristic, heuristic], 1)).flatMap((entry) => entry.events);
    const types = events.map(({ type }) => type);
    expect(types).toEqual(
      expect.arrayContaining(['engine-manned', 'gate-broken', 'weapon-placed', 'eliminated']),
    );
  });

  it('strikes at de Fender before anyone else', () => {
    expect(choiceIn(fighting({ a1: 'G2', d1: 'H2', d2: 'G3', lord: 'G1' }))).toEqual(
      attack('a1', 'G1'),
    );
  });

  it('keeps its weapon pieces until the enemy is below', () => {
    const placing = (at) =>
      choiceIn(fighting({ a1: at, d1: 'D7' }, { toMove: 'defender', phase: 'weapons' }));
    expect(placing('D11').type).toBe('end-phase');
    expect(placing('D8')).toEqual(place(expect.any(String), 'D7'));
  });
});
