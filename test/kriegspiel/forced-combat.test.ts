import { describe, expect, it } from 'vitest';
import {
  advance,
  after,
  attack,
  battle,
  battlesOffered,
  codeOf,
  combat,
  endPhase,
  previewOf,
  refusalOf,
  rules,
} from './positions.js';

/** A battle in which nothing is lost at 1:1, and nobody has anywhere to be. */
const standOff = (attackers, targets) => [
  ...battle(attackers, targets, 'engage-and-hold', 'fighting-retreat'),
  { type: 'pass', player: attack(attackers, targets).player },
];

describe('who must fight', () => {
  it('§9.1 the phase cannot end while a unit is engaged', () => {
    const state = combat({ R5: 'E9', B14: 'E10' });
    expect(refusalOf(state, endPhase())).toMatchObject({ code: 'battles-owed', rule: '§9.1' });
    expect(codeOf(after(state, standOff(['R5'], ['E10'])), endPhase())).toBeUndefined();
  });

  it('§9.1 every engaged attacker fights', () => {
    const state = combat({ R5: 'E9', R6: 'E11', B14: 'E10' });
    expect(battlesOffered(state)).toEqual(['R5+R6 E10']);
    expect(codeOf(state, attack(['R5'], ['E10']))).toBe('leaves-unfought');
  });

  it('§9.1 every engaged defender is attacked', () => {
    const state = combat({ R5: 'E9', B14: 'E10', B15: 'F10' });
    expect(battlesOffered(state)).toEqual(['R5 E10+F10']);
    expect(codeOf(state, attack(['R5'], ['E10']))).toBe('leaves-unfought');
  });

  it('§9.1 a unit that is not engaged cannot attack', () => {
    const state = combat({ R5: 'E9', R6: 'E12', B14: 'E10' });
    expect(codeOf(state, attack(['R5', 'R6'], ['E10']))).toBe('not-engaged');
    expect(codeOf(state, attack(['R5'], ['E8']))).toBe('no-enemy');
    expect(codeOf(state, attack(['R5'], ['A8']))).toBe('off-board');
    expect(codeOf(state, attack(['R7'], ['E10']))).toBe('unknown-unit');
  });

  it('§9.1 a hex is attacked once, and all of its units together', () => {
    const state = combat(
      { R5: 'E9', R6: 'E11', B14: 'E10', B15: 'E10', B16: 'E12' },
      rules('stacking'),
    );
    expect(previewOf(state, attack(['R5'], ['E10'])).defence).toBe(6);
    const fought = after(state, standOff(['R5'], ['E10']));
    expect(codeOf(fought, attack(['R6'], ['E10']))).toBe('no-enemy');
    expect(battlesOffered(fought)).toEqual(['R6 E12']);
  });

  it('§9.1 the hexes of one battle touch each other', () => {
    const state = combat({ R5: 'E10', R6: 'E12', B14: 'E9', B15: 'E11' });
    expect(codeOf(state, attack(['R5'], ['E9', 'E11']))).toBe('targets-apart');
    expect(battlesOffered(state)).toEqual(['R5 E9', 'R6 E11']);
  });

  it('§9.1 a lone unit between two enemies attacks both, since no other battle is possible', () => {
    expect(battlesOffered(combat({ R5: 'E10', B14: 'E9', B15: 'E11' }))).toEqual(['R5 E11+E9']);
  });

  it('§9.1 a battle may not leave a unit between two enemies, where that can be avoided', () => {
    const state = combat({ R5: 'E10', R6: 'E12', B14: 'E9', B15: 'E11', B16: 'F12' });
    expect(codeOf(state, attack(['R6'], ['F12']))).toBe('leaves-unfought');
    expect(battlesOffered(state)).toEqual(['R5 E9', 'R6 E11+F12']);
  });

  it('§9.1 an advance into an enemy ZOC brings no further battle', () => {
    const fight = battle(['R1'], ['E10'], 'escalating-assault', 'standfast');
    const state = after(combat({ R1: 'E9', B14: 'E10', B15: 'E12' }), fight, advance('R1', 'E11'));
    expect(battlesOffered(state)).toEqual([]);
    expect(codeOf(state, endPhase())).toBeUndefined();
  });
});

describe('Figure 5', () => {
  const state = combat(
    { R6: 'E9', R1: 'E10', R2: 'E11', B2: 'F9', B6: 'F10', B7: 'F11' },
    { toMove: 'blue' },
  );
  const odds = (attackers, targets) => {
    const preview = previewOf(state, attack(attackers, targets));
    return `${preview.attack}:${preview.defence}`;
  };

  it('§9.1 one unit soaks off at 8:16, so that two can attack at 16:4', () => {
    expect([odds(['B2', 'B6'], ['E9']), odds(['B7'], ['E10', 'E11'])]).toEqual(['16:4', '8:16']);
    expect(battlesOffered(after(state, standOff(['B2', 'B6'], ['E9'])))).toEqual(['B7 E10+E11']);
  });

  it('§9.1 the attacks may be spread evenly instead, at 8:4, 8:8 and 8:8', () => {
    expect([odds(['B2'], ['E9']), odds(['B6'], ['E10']), odds(['B7'], ['E11'])]).toEqual([
      '8:4',
      '8:8',
      '8:8',
    ]);
    expect(battlesOffered(state)).toEqual(['B2 E9', 'B2+B6 E9', 'B6 E10', 'B7 E10+E11', 'B7 E11']);
  });
});

describe('strengths', () => {
  it('§9.2 the CFs of each side are summed', () => {
    const state = combat({ R1: 'D9', R5: 'F10', B9: 'E9', B14: 'E10' });
    expect(previewOf(state, attack(['R1', 'R5'], ['E9', 'E10']))).toMatchObject({
      attack: 12,
      defence: 9,
    });
  });

  it('§9.2 every attacker must be next to every hex that is attacked', () => {
    const state = combat({ R1: 'D9', R5: 'E8', B9: 'E9', B14: 'E10' });
    expect(refusalOf(state, attack(['R1', 'R5'], ['E9', 'E10']))).toMatchObject({
      code: 'not-adjacent',
      rule: '§9.2',
      details: { unit: 'R5', hex: 'E10' },
    });
  });

  it('§9.2 a unit counts once, and attacks once', () => {
    const state = combat({ R5: 'E10', R6: 'E12', B14: 'E9', B15: 'E11' });
    expect(codeOf(state, attack(['R5', 'R5'], ['E9']))).toBe('named-twice');
    expect(codeOf(after(state, standOff(['R5'], ['E9'])), attack(['R5', 'R6'], ['E11']))).toBe(
      'not-engaged',
    );
    expect(codeOf(combat({ R5: 'J9', B14: 'K10' }), attack(['R5'], ['K10', 'AA15']))).toBe(
      'named-twice',
    );
  });

  it('§9.2 units attack into terrain that they may not enter', () => {
    const terrain = { woods: ['E10'], mountain: ['H8'] };
    const state = combat({ R1: 'E9', B14: 'E10', R5: 'H7', B9: 'H8' }, { terrain });
    expect(battlesOffered(state)).toEqual(['R1 E10', 'R5 H8']);
  });

  it('§9.2 the order in which units and hexes are named does not matter', () => {
    const state = combat({ R1: 'D9', R5: 'F10', B9: 'E9', B14: 'E10' });
    expect(after(state, attack(['R5', 'R1'], ['E10', 'E9']))).toEqual(
      after(state, attack(['R1', 'R5'], ['E9', 'E10'])),
    );
  });
});
