import { describe, expect, it } from 'vitest';
import { heuristic } from '../../src/tools/bots.js';
import { createRandom, orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { locate, renderKriegspiel } from '../../src/tools/render.js';
import { encircled } from './open-board.js';
import { after, attack, codeOf, decisionOf, listed, previewOf, seen } from './positions.js';

const CENTRE = 'XE6';
const commit = (unit, target = CENTRE) => ({ type: 'commit', player: 'red', unit, target });
const isForCentre = ({ target, targets }) => (target ?? targets?.join()) === CENTRE;
const forCentre = (state) => kriegspiel.legalActions(state, 'red').filter(isForCentre);
const nameOf = (attackers) => attackers.toSorted().join();

/** Six stacks of three around a defender, each with another defender behind it. */
const SURROUNDED = encircled('B', 'RRR', 'B,,B,,,B,B,,,B,,B');

/** Seven units that also face the outer ring, and one in XF7 that faces the centre alone. */
const UNEVEN = encircled('B', 'RRR,RR,RR,,,R', ',B,B,B,,B,,,,,,');

describe('§9.1, §26.2 a battle with too many groups of attackers to list', () => {
  it('is begun by any one of its units', () => {
    expect(forCentre(SURROUNDED).map(({ type }) => type)).toEqual(Array(18).fill('commit'));
    expect(kriegspiel.legalActions(SURROUNDED, 'red').length).toBeLessThan(100);
  });

  it('is still listed whole where six units have a choice, and not where seven have', () => {
    const typesWith = (ring) =>
      new Set(forCentre(encircled('B', ring, 'B,B,B,B,,,,,,,,')).map(({ type }) => type));
    expect(typesWith('RRR,RRR,,,,RRR')).toEqual(new Set(['attack']));
    expect(typesWith('RRR,RRR,R,,,')).toEqual(new Set(['commit']));
    const small = encircled('B', 'RRR,RRR,,,,', 'B,B,B,,,,,,,,,');
    expect(codeOf(small, commit('R-XD5-0'))).toBe('small-battle');
  });

  it('can be picked into just the battles that are legal when named whole, with no dead end', () => {
    const picked = new Set();
    const visited = new Set();
    const explore = (state) => {
      const { battle, pending } = seen(state);
      if (battle) return void picked.add(nameOf(battle.attackers));
      const name = nameOf(pending.at(-1).attackers ?? []);
      if (visited.has(name)) return;
      visited.add(name);
      expect(forCentre(state)).not.toEqual([]);
      for (const action of forCentre(state)) explore(after(state, action));
    };
    explore(UNEVEN);

    const whole = seen(UNEVEN)
      .units.filter(({ player }) => player === 'red')
      .reduce((groups, { id }) => groups.flatMap((group) => [group, [...group, id]]), [[]])
      .filter((group) => group.length > 0 && !codeOf(UNEVEN, attack(group, [CENTRE])));
    expect(whole.length).toBeGreaterThan(30);
    expect([...picked].sort()).toEqual(whole.map(nameOf).sort());
  });

  it('has the units that face no other hex in it from the start, and they may go alone', () => {
    expect(seen(after(UNEVEN, commit('R-XD5-0')), 'red').decision).toEqual({
      kind: 'massing',
      target: CENTRE,
      attackers: ['R-XF7-0', 'R-XD5-0'],
    });
    expect(listed(UNEVEN, 'attack').filter(isForCentre)).toEqual([attack(['R-XF7-0'], [CENTRE])]);
    expect(codeOf(UNEVEN, commit('R-XF7-0'))).toBe('not-a-choice');
  });

  it('takes no unit that another defender cannot do without', () => {
    const state = after(SURROUNDED, commit('R-XE5-0'), commit('R-XE5-1'));
    expect(codeOf(state, commit('R-XE5-2'))).toBe('leaves-unfought');
  });

  it('comes to the same game as the whole attack', () => {
    const whole = attack(['R-XE7-2', 'R-XE5-0'], [CENTRE]);
    expect(after(SURROUNDED, commit('R-XE5-0'), commit('R-XE7-2'), whole)).toEqual(
      after(SURROUNDED, whole),
    );
  });

  it('must be finished before anything else', () => {
    const state = after(SURROUNDED, commit('R-XE5-0'));
    const others = [
      commit('R-XE5-1', 'XE4'),
      attack(['R-XE5-1'], [CENTRE]),
      attack(['R-XE5-0'], ['XE4']),
      attack(['R-XE5-0', 'R-XE5-1'], [CENTRE]),
    ];
    expect(others.map((action) => codeOf(state, action))).toEqual(Array(4).fill('battle-begun'));
    expect(codeOf(state, commit('R-XE5-0'))).toBe('named-twice');
  });

  it('is declared once no more can join', () => {
    const random = createRandom(1);
    let state = after(SURROUNDED, commit('R-XE5-0'));
    while (decisionOf(state) === 'massing') {
      state = after(state, random.pick(listed(state, 'commit')));
    }
    expect(seen(state).battle.attackers).toHaveLength(12);
  });

  it('is previewed, described, located, drawn and saved at each pick', () => {
    const state = after(SURROUNDED, commit('R-XE5-0'));
    const view = seen(state, 'red');
    const next = commit('R-XE7-0');
    expect(previewOf(SURROUNDED, next)).toMatchObject({ attack: 4, defence: 3, odds: '1:1' });
    expect(previewOf(state, next)).toMatchObject({ attack: 8, defence: 3, odds: '2:1' });
    expect(kriegspiel.describe(next)).toBe('Red commits R-XE7-0 to the attack on XE6.');
    expect(locate(kriegspiel, view, next)).toMatchObject([
      { kind: 'piece', id: 'R-XE7-0' },
      { kind: 'cell', id: CENTRE },
    ]);
    expect(renderKriegspiel(view).match(/, committed|>TARGET</g)).toHaveLength(2);
    expect(orThrow(kriegspiel.codecs.state.decode(structuredClone(state)))).toEqual(state);
  });

  it('is massed by the heuristic bot up to 3:1, and no further', () => {
    let state = encircled('BB', 'RRR', 'BBB,,BBB,,,BBB,BBB,,,BBB,,BBB');
    while (!seen(state).battle) {
      const situation = {
        view: seen(state, 'red'),
        actions: kriegspiel.legalActions(state, 'red'),
      };
      state = after(state, heuristic.choose({ ruleset: kriegspiel, ...situation, seed: 1 }));
    }
    expect(seen(state).battle.targets).toEqual([CENTRE]);
    expect(seen(state).battle.attackers).toHaveLength(5);
  });
});
