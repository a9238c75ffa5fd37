import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { orThrow } from '../../src/core/index.js';
import {
  after,
  attack,
  codeOf,
  combat,
  endPhase,
  listed,
  pass,
  previewOf,
  refusalOf,
  seen,
  survivors,
  unitsOf,
} from './positions.js';

const MELEE = { a: 'red infantry 0605', b: 'red infantry 0505', foe: 'blue infantry 0606' };

/** The two totals of a combat, with the attackers in 0605 and 0505 and the defender in 0606. */
function totals(period, attackers, defender, terrain = {}) {
  const sides = attackers.map((type, i) => [`a${i}`, `red ${type} ${['0605', '0505'][i]}`]);
  const state = combat(
    { ...Object.fromEntries(sides), foe: `blue ${defender} 0606` },
    { period, terrain },
  );
  const preview = previewOf(
    state,
    attack(
      sides.map(([id]) => id),
      '0606',
    ),
  );
  return [preview.attack, preview.defence];
}

describe('who may attack', () => {
  it('§6 any group of adjacent units may attack, and none has to', () => {
    const state = combat({ ...MELEE, far: 'red infantry 0604' });
    const groups = listed(state, 'attack').map(({ attackers }) => attackers.toSorted().join(''));
    expect(groups.sort()).toEqual(['a', 'ab', 'b']);
    expect(codeOf(state, attack(['a', 'far'], '0606'))).toBe('not-adjacent');
    expect(codeOf(state, endPhase())).toBeUndefined();
  });

  it('§6 a unit attacks once a turn', () => {
    const state = after(combat({ ...MELEE, other: 'blue infantry 0705' }), attack(['a'], '0606'));
    expect(codeOf(state, attack(['a'], '0705'))).toBe('already-attacked');
  });

  it('§6 a joint attack uses up every unit in it', () => {
    const state = combat({ ...MELEE, east: 'blue infantry 0705', west: 'blue infantry 0405' });
    const fought = after(state, attack(['a', 'b'], '0606'));
    expect(codeOf(fought, attack(['a'], '0705'))).toBe('already-attacked');
    expect(codeOf(fought, attack(['b'], '0405'))).toBe('already-attacked');
  });

  it('§6 a unit is attacked once a turn, and may strike back in its own half', () => {
    const state = after(combat(MELEE), attack(['a'], '0606'));
    expect(codeOf(state, attack(['b'], '0606'))).toBe('already-defended');
    expect(listed(after(pass(state), endPhase('blue')), 'attack', 'blue')).toHaveLength(2);
    expect(listed(after(pass(state, 2), endPhase()), 'attack')).toHaveLength(3);
  });

  it('§6 a unit that has destroyed its attackers is not attacked again in that turn', () => {
    const units = { a: 'red infantry 0605', b: 'red armoured 0607', foe: 'blue armoured 0606' };
    const state = after(combat(units), attack(['a'], '0606'));
    expect(survivors(state)).not.toContain('a');
    expect(codeOf(state, attack(['b'], '0606'))).toBe('already-defended');
  });

  it('§6 a unit may attack into terrain that it cannot enter', () => {
    expect(totals('basic', ['armoured'], 'infantry', { woods: ['0606'] })).toEqual([2, 3]);
  });

  it('§6 no unit attacks across a river, even by a bridge', () => {
    const state = combat({
      a: 'red armoured 0209',
      b: 'red armoured 0308',
      foe: 'blue infantry 0208',
    });
    expect(listed(state, 'attack')).toEqual([]);
    expect(codeOf(state, attack(['a'], '0208'))).toBe('across-river');
    expect(codeOf(state, attack(['b'], '0208'))).toBe('across-river');
  });

  it('§6 the order in which attackers are named makes no difference', () => {
    const state = combat(MELEE);
    expect(after(state, attack(['b', 'a'], '0606'))).toEqual(
      after(state, attack(['a', 'b'], '0606')),
    );
  });
});

describe('combat strength', () => {
  it('§6.1 it depends on the terrain that the unit itself is in', () => {
    const hill = (hex) => totals('american-civil-war', ['infantry'], 'infantry', { hills: [hex] });
    expect(hill('0605')).toEqual([3, 2]);
    expect(hill('0606')).toEqual([2, 3]);
  });

  it('§6.1 a † value applies in attack and in defence, if any enemy is of the marked type', () => {
    expect(totals('basic', ['artillery'], 'armoured')).toEqual([2, 2]);
    expect(totals('basic', ['artillery'], 'infantry')).toEqual([1, 1]);
    expect(totals('basic', ['armoured'], 'artillery', { woods: ['0606'] })).toEqual([2, 4]);
    expect(totals('basic', ['armoured', 'infantry'], 'artillery', { woods: ['0606'] })).toEqual([
      3, 1,
    ]);
  });

  it('§6.1 a † value applies even when it is the higher', () => {
    expect(totals('pike-and-shot', ['musketeer'], 'pike', { town: ['0606'] })[1]).toBe(3);
  });

  it('§6.1 a ‡ value applies only in defence, if any attacker is of the marked type', () => {
    expect(totals('napoleonic', ['infantry'], 'infantry')).toEqual([1, 1]);
    expect(totals('napoleonic', ['infantry', 'light-cavalry'], 'infantry')[1]).toBe(2);
    expect(totals('napoleonic', ['infantry'], 'cavalry')).toEqual([1, 3]);
  });

  it('§6.1 when both † and ‡ apply, the lower is used', () => {
    const inTown = (...attackers) =>
      totals('napoleonic', attackers, 'infantry', { town: ['0606'] })[1];
    expect([inTown('infantry'), inTown('cavalry'), inTown('artillery')]).toEqual([3, 4, 2]);
    expect(inTown('cavalry', 'artillery')).toBe(2);
  });
});

describe('the result', () => {
  it('§6.2 Figure 7: artillery on a hill and armour eliminate infantry, 4 against 1', () => {
    const state = combat(
      {
        gun: 'red artillery 0605',
        tank: 'red armoured 0705',
        idle: 'red infantry 0505',
        foe: 'blue infantry 0606',
      },
      { terrain: { hills: ['0605'] } },
    );
    const action = attack(['gun', 'tank'], '0606');
    expect(previewOf(state, action)).toMatchObject({
      attackers: [{ strength: 2 }, { strength: 2 }],
      attack: 4,
      defence: 1,
    });
    expect(survivors(after(state, action))).toEqual(['idle', 'gun', 'tank']);
  });

  it('§6.2 equal strengths have no effect', () => {
    expect(survivors(after(combat(MELEE), attack(['a'], '0606')))).toHaveLength(3);
  });

  it('§6.2 a weaker attack eliminates every attacker', () => {
    const state = after(combat(MELEE, { terrain: { town: ['0606'] } }), attack(['a', 'b'], '0606'));
    expect(survivors(state)).toEqual(['foe']);
    expect(seen(state).eliminated.map(({ id }) => id)).toEqual(['a', 'b']);
  });
});

it('§6 artillery on a hill defeats the infantry beside it, and cannot reach a far headquarters', () => {
  const units = unitsOf({
    gun: 'red artillery 0605',
    foot: 'blue infantry 0606',
    'red-hq': 'red headquarters 0602',
    'blue-hq': 'blue headquarters 0611',
  });
  const options = {
    period: 'basic',
    terrain: { hills: ['0605'] },
    position: { toMove: 'red', phase: 'combat', units },
  };
  const state = orThrow(battle.setup(options, 42));
  expect(survivors(after(state, attack(['gun'], '0606')))).not.toContain('foot');
  expect(refusalOf(state, attack(['gun'], '0611'))).toMatchObject({
    code: 'not-adjacent',
    rule: '§6',
    message: 'The artillery in 0605 is not next to 0611.',
  });
});
