import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import { advance, after, attack, codeOf, combat, endPhase, listed, rules } from '../positions.js';

const UNITS = { tank: 'red armoured 0605', foot: 'red infantry 0505', foe: 'blue artillery 0606' };
const woods = combat(UNITS, { terrain: { woods: ['0606'] }, ...rules('forced-advance') });

describe('Forced advance', () => {
  it('§7 armour may attack into woods only together with a unit that can enter them', () => {
    expect(codeOf(woods, attack(['tank'], '0606'))).toBe('nobody-could-advance');
    expect(
      listed(woods, 'attack')
        .map(({ attackers }) => attackers.toSorted().join())
        .sort(),
    ).toEqual(['foot', 'foot,tank']);
  });

  it('§7 the phase cannot end until a victor has advanced', () => {
    const state = after(woods, attack(['tank', 'foot'], '0606'), endPhase());
    expect(battle.legalActions(state, 'red')).toEqual([advance('foot', '0606')]);
    expect(codeOf(state, endPhase())).toBe('must-advance');
    expect(codeOf(after(state, advance('foot', '0606')), endPhase())).toBeUndefined();
  });

  it('§7 it bars an attack across a river that cannot be forded', () => {
    const state = combat(
      { tank: 'red armoured 0307', foe: 'blue infantry 0308' },
      rules('forced-advance', 'to-the-other-shore'),
    );
    expect(codeOf(state, attack(['tank'], '0308'))).toBe('nobody-could-advance');
  });

  it('§7 every hex that has been emptied must be taken, in any order', () => {
    const units = { ...UNITS, far: 'red armoured 0202', other: 'blue infantry 0203' };
    const attacks = [attack(['far'], '0203'), attack(['tank', 'foot'], '0606')];
    const state = after(combat(units, rules('forced-advance')), ...attacks, endPhase());
    for (const first of [advance('far', '0203'), advance('tank', '0606')]) {
      expect(codeOf(after(state, first), endPhase())).toBe('must-advance');
    }
  });
});
