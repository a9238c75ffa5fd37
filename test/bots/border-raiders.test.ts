import { describe, expect, it } from 'vitest';
import { borderRaiders, borderRaidersToolkit } from '../../src/battlegames/index.js';
import { heuristic, playMatch, probes, random, search } from '../../src/tools/bots.js';
import { history, orThrow } from '../../src/core/index.js';
import { after, attack, band, legal, raid, seen } from '../battlegames/borderraiders/positions.js';

const matchOf = (bots, seed) => orThrow(playMatch(borderRaiders, {}, seed, bots));

function choiceIn(state, bot = heuristic) {
  const view = borderRaiders.view(state, borderRaiders.toAct(state)[0]);
  return bot.choose({ ruleset: borderRaiders, view, actions: legal(state), seed: 1 });
}

const men = (player, type, count, at) =>
  Array.from({ length: count }, (_, index) => ({ id: `${at}-${index}`, player, type, at }));

describe.each([heuristic, search])('$name in Border Raiders', (bot) => {
  it('finishes a raid that only a last defender is left to watch', () => {
    const units = [...men('karl', 'men-at-arms', 4, 'N6'), ...men('conrad', 'archers', 1, 'B7')];
    const options = {
      ...borderRaiders.scenarios.foray.options,
      turnLimit: 40,
      position: { units },
    };
    const { state } = orThrow(playMatch(borderRaiders, options, 1, [bot, probes['stand-still']]));
    expect(borderRaiders.result(state).reason).toBe('lands-plundered');
  });

  it('sends no lone man within the reach of a full stack', () => {
    let state = raid(['cm A5', ...band('km', 4, 'F5')], { toMove: 'conrad' });
    while (seen(state).toMove === 'conrad') state = after(state, choiceIn(state, bot));
    const { at } = seen(state).units.find(({ id }) => id === 'cm');
    expect(legal(state).filter(({ to }) => to === at)).toEqual([]);
  });
});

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

  it('takes an even fight as Conrad only when Karl is near his goal', () => {
    const units = [
      ...men('conrad', 'men-at-arms', 4, 'B5'),
      ...men('karl', 'men-at-arms', 4, 'C5'),
    ];
    const escort = men('karl', 'men-at-arms', 4, 'P7');
    const choiceWith = (goal) => {
      const position = { units: [...units, ...escort], toMove: 'conrad' };
      return choiceIn(orThrow(borderRaiders.setup({ goal, position }, 1))).to;
    };
    expect(choiceWith({})).not.toBe('C5');
    expect(choiceWith({ fields: 0, villages: 1, flocks: 0, herds: 0 })).toBe('C5');
  });

  it('spends a score on the most that it can kill', () => {
    const state = raid([...band('km', 4, 'C5'), 'ck C5', ...band('cm', 2, 'C5')], {
      phase: 'combat',
    });
    expect(choiceIn(after(state, attack('C5', [3, 3, 3, 3, 1, 1, 1]))).unit).toBe('cm1');
  });
});

describe('the Border Raiders evaluation', () => {
  const karlsChance = (state) => borderRaidersToolkit.guide.evaluate(state, 'karl', borderRaiders);

  it('counts a fight that has yet to be fought', () => {
    const chanceWith = (at) =>
      karlsChance(
        raid([...band('km', 4, 'C5'), `cm ${at}`, 'ck B7', 'ca B7'], { phase: 'combat' }),
      );
    expect(chanceWith('C5')).toBeGreaterThan(chanceWith('B7'));
  });

  it('knows that a raid is lost when its last turn is over', () => {
    const position = { toMove: 'conrad', phase: 'combat', turn: 60 };
    expect(karlsChance(raid([...band('km', 4, 'C5'), 'ca C6'], position))).toBe(0);
  });
});
