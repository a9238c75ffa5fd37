import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { heuristic, playMatch, probes, random, search } from '../../src/tools/bots.js';
import { history, orThrow } from '../../src/core/index.js';
import { game, position, positionOptions, rules, seen } from '../battle/positions.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const resultOf = (bots, seed) => battle.result(orThrow(playMatch(battle, {}, seed, bots)).state);

/** The state once a bot has played on for red, as long as it is red's to act. */
function played(bot, start) {
  let state = start;
  while (battle.toAct(state).includes('red')) {
    const [view, actions] = [seen(state, 'red'), battle.legalActions(state, 'red')];
    state = orThrow(battle.apply(state, bot.choose({ ruleset: battle, view, actions, seed: 1 })));
  }
  return state;
}

const afterRedsHalf = (units) =>
  seen(played(heuristic, game({ terrain: {}, position: { units } })));

const HOMES = { ours: 'red headquarters 0602', theirs: 'blue headquarters 0611' };
const hexOf = (state, id) => seen(state).units.find((unit) => unit.id === id).at;

const headquarters = [
  { id: 'red-hq', player: 'red', type: 'headquarters', at: '0602' },
  { id: 'blue-hq', player: 'blue', type: 'headquarters', at: '0611' },
];

describe('the Battle heuristic', () => {
  it('beats random in at least 90% of games over both seats', () => {
    const asRed = seeds(15).filter(
      (seed) => resultOf([heuristic, random], seed).winners[0] === 'red',
    );
    const asBlue = seeds(15).filter(
      (seed) => resultOf([random, heuristic], seed).winners[0] === 'blue',
    );
    expect(asRed.length + asBlue.length).toBeGreaterThanOrEqual(27);
  });

  it('decides at least 70% of games against itself, and each faction wins some', () => {
    const winners = seeds(20).flatMap((seed) => resultOf([heuristic, heuristic], seed).winners);
    expect(winners.length).toBeGreaterThanOrEqual(14);
    expect(new Set(winners)).toEqual(new Set(['red', 'blue']));
  });

  it('plays every scenario to its end', () => {
    for (const { options } of Object.values(battle.scenarios)) {
      const match = orThrow(playMatch(battle, options, 1, [heuristic, heuristic]));
      expect(battle.result(match.state)).not.toBeNull();
      expect(history(match).some(({ action }) => action.type === 'attack')).toBe(true);
    }
  });

  it('takes a headquarters that is within reach', () => {
    const view = afterRedsHalf([
      ...headquarters,
      { id: 'tank', player: 'red', type: 'armoured', at: '0608' },
    ]);
    expect(view.result).toEqual({ winners: ['red'], reason: 'headquarters-eliminated' });
  });

  it('brings two units against one that neither could beat alone', () => {
    const view = afterRedsHalf([
      ...headquarters,
      { id: 'left', player: 'red', type: 'infantry', at: '0605' },
      { id: 'right', player: 'red', type: 'infantry', at: '0705' },
      { id: 'foe', player: 'blue', type: 'infantry', at: '0607' },
    ]);
    expect(view.eliminated.map(({ id }) => id)).toEqual(['foe']);
  });
});

describe.each([heuristic, search])('in Battle, $name', (bot) => {
  it('bars the hex from which armour could attack its headquarters', () => {
    const start = position({ ...HOMES, guard: 'red infantry 0502', tank: 'blue armoured 0605' });
    expect(hexOf(played(bot, start), 'guard')).toBe('0603');
  });

  it('leaves an attacker the only hex that it can reach', () => {
    for (const side of ['0505', '0705']) {
      const units = { wide: `red infantry ${side}`, narrow: 'red infantry 0605' };
      const state = played(bot, position({ ...HOMES, ...units, foe: 'blue infantry 0607' }));
      expect(seen(state).eliminated.map(({ id }) => id)).toEqual(['foe']);
    }
  });

  it('does not give armour for infantry', () => {
    const units = { tank: 'red armoured 0605', bait: 'blue infantry 0608' };
    const guns = { left: 'blue artillery 0508', right: 'blue artillery 0708' };
    const guards = { one: 'red infantry 0603', two: 'red infantry 0502' };
    const state = played(bot, position({ ...HOMES, ...units, ...guns, ...guards }));
    expect(seen(state).eliminated).toEqual([]);
  });

  it('takes a free elimination, but not one that forces armour into a trap', () => {
    const units = {
      ...HOMES,
      tank: 'red armoured 0606',
      bait: 'blue infantry 0607',
      gun: 'blue artillery 0609',
      foot: 'blue infantry 0508',
    };
    const isBaitLeft = (options) => {
      const start = position(units, { ...options, phase: 'combat' });
      return seen(played(heuristic, start)).units.some(({ id }) => id === 'bait');
    };
    expect([isBaitLeft({}), isBaitLeft(rules('forced-advance'))]).toEqual([false, true]);
  });

  it('walks round its own headquarters', () => {
    const state = played(bot, position({ ...HOMES, foot: 'red infantry 0601' }));
    expect(hexOf(state, 'foot')).not.toBe('0601');
  });

  it('goes round a bridge that it cannot force', () => {
    const column = { one: 'red infantry 0208', two: 'red infantry 0207' };
    const homes = { ours: 'red headquarters 0202', theirs: 'blue headquarters 0211' };
    const units = { ...homes, ...column, guard: 'blue infantry 0209' };
    const options = positionOptions(units, {
      turn: 30,
      turnLimit: 50,
      terrain: { town: ['0209'] },
    });
    const { state } = orThrow(playMatch(battle, options, 1, [bot, probes['stand-still']]));
    expect(battle.result(state).winners).toEqual(['red']);
  });

  it('finishes off a guarded headquarters, and calls no stalemate', () => {
    const army = ['0404', '0504', '0604', '0704', '0804', '0603'].map((hex) => [
      `r${hex}`,
      `red infantry ${hex}`,
    ]);
    const guards = { one: 'blue infantry 0610', two: 'blue infantry 0510' };
    const units = { ...HOMES, ...Object.fromEntries(army), ...guards };
    const options = positionOptions(units, { turnLimit: 25, ...rules('stalemate') });
    const quiet = {
      name: 'quiet',
      choose: (at) =>
        heuristic.choose({
          ...at,
          actions: at.actions.filter(({ type }) => type !== 'call-stalemate'),
        }),
    };
    const match = orThrow(playMatch(battle, options, 1, [bot, quiet]));
    expect(battle.result(match.state).winners).toEqual(['red']);
    expect(history(match).map(({ action }) => action.type)).not.toContain('call-stalemate');
  });
});

describe('an army that the Battle heuristic buys', () => {
  const armyWith = (card) => {
    const start = game({ period: 'ancient', ...(card && { card }), ...rules('buying-armies') });
    return seen(played(heuristic, start), 'red').reserve;
  };

  it('follows the prices', () => {
    expect(armyWith()).toContain('elephant');
    expect(armyWith({ units: { elephant: { cost: 45 } } })).not.toContain('elephant');
    expect(armyWith({ units: { cohort: { cost: 14 } } })).not.toContain('cohort');
    expect(armyWith({ units: { cohort: { cost: 4 } } })).toContain('cohort');
  });

  it('has all the elephants that there are', () => {
    expect(armyWith().filter((type) => type === 'elephant')).toHaveLength(3);
  });

  it('has a type of the user’s if that is a bargain', () => {
    const camels = (cost) => ({
      units: { camels: { counter: 'reconnaissance', strength: { clear: 4 }, move: 2, cost } },
    });
    expect(armyWith(camels(8))).toContain('camels');
    expect(armyWith(camels(40))).not.toContain('camels');
  });
});
