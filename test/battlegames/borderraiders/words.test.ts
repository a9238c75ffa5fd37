import { describe, expect, it } from 'vitest';
import { borderRaiders, borderRaidersToolkit } from '../../../src/battlegames/index.js';
import { matchFrom, orThrow, playAs } from '../../../src/core/index.js';
import options from '../../soak/options/border-raiders.js';
import { describeWords, gamesOf, promptIn, told } from '../words.js';
import { after, attack, band, by, fire, herd, optionsFor, raid, seen } from './positions.js';

const COMBAT = { phase: 'combat' };
const HOME = band('kmhome', 4, 'I3');
const FIGHT = ['km1 E5', 'km2 E5', 'cm1 E5', 'cm2 E5'];
const SHOT = ['ka D5', 'cm1 E5', 'cm2 E5'];
const from = (men, aftermath = null) => [
  optionsFor([...men, ...HOME], { ...COMBAT, aftermath }),
  10,
];

describeWords(borderRaidersToolkit, {
  games: [
    [{}, 120],
    from(FIGHT),
    from(FIGHT, { kind: 'retreat', at: 'E5', loser: 'karl' }),
    from(SHOT),
    from(SHOT, { kind: 'hit', at: 'E5' }),
    ...gamesOf(options, 10, 40),
  ],
  codes: {
    deployment: ['deploy'],
    movement: ['raid', 'defend'],
    combat: ['fight', 'fire', 'combat-over'],
    casualties: ['casualties'],
    retreat: ['retreat'],
    hit: ['arrow-hit'],
  },
  rawId: /[a-z]-\d|\b[kc][lkma](home)?\d*\b/,
  positionOf(view) {
    const { viewer, toAct, result, decision, rules, reserve, plunder, ...rest } = view;
    return rest;
  },
});

describe('Border Raiders in words', () => {
  const start = orThrow(borderRaiders.setup({}, 1));

  it('says how many men are left to place, and where', () => {
    expect(promptIn(borderRaiders, start)).toBe(
      'You have 8 men left to place. The town needs 5 more, and each of the others goes in an empty castle.',
    );
  });

  it('says what is left of a score, and marks the men whom it may kill', () => {
    const fought = after(raid(FIGHT, COMBAT), attack('E5', [6, 6, 1, 1]));
    expect(promptIn(borderRaiders, fought)).toBe(
      'Choose an enemy piece to kill in E5: you have 4 points of your score left, and each piece costs its fighting value. Conrad has lost the fight, and retreats if both sides still have men there.',
    );
    expect(borderRaiders.promptFacts(borderRaiders.view(fought, 'karl')).about).toEqual({
      pieces: ['cm1', 'cm2'],
      cells: ['E5'],
    });
  });

  it('keeps the number of a man who has died', () => {
    const state = after(raid(SHOT, COMBAT), fire('ka', 'E5', 6));
    expect(told(borderRaiders, state, by(state, { type: 'kill', unit: 'cm2' }))).toEqual([
      "Karl kills Conrad's men-at-arms no. 2 in E5.",
      "Conrad's men-at-arms no. 2 are killed by an arrow in E5.",
    ]);
  });

  it('lets a seat name the herders in either order', () => {
    const state = raid(['kl F3', 'kk F3']);
    const drive = by(state, herd('flock-1', ['kk', 'kl'], 'G3'));
    expect(playAs(matchFrom(borderRaiders, state), 'karl', drive).left).toBeUndefined();
    expect(told(borderRaiders, state, drive)[0]).toBe(
      'Karl has his knights and Karl the Black drive the flock in F3 to G3.',
    );
  });

  it("refuses an animal whose type or home is not the board's", () => {
    for (const wrong of [{ type: 'herd' }, { home: 'F4' }]) {
      const animals = [{ id: 'flock-1', at: 'G3', ...wrong }];
      expect(borderRaiders.setup(optionsFor(HOME, { animals }), 1).left.message).toContain(
        'flock-1 is the flock whose home is F3',
      );
    }
  });

  it('gives the goal under the options in force', () => {
    const state = orThrow(borderRaiders.setup({ goal: { flocks: 0, herds: 1 }, turnLimit: 40 }, 1));
    expect(borderRaiders.goal(seen(state))).toBe(
      'Karl wins once he has burnt 5 fields, sacked 3 villages and driven 1 herd into Castle Grimmigen. Conrad wins once Karl has too few men left for that, or when turn 40 ends. There is no draw.',
    );
  });
});
