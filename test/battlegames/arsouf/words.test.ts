import { describe, expect, it } from 'vitest';
import { arsouf, arsoufToolkit } from '../../../src/battlegames/index.js';
import { matchFrom, orThrow, playAs } from '../../../src/core/index.js';
import options from '../../soak/options/arsouf.js';
import { describeWords, gamesOf, promptIn, told } from '../words.js';
import { attack, ended, move, position, seen } from './positions.js';

describeWords(arsoufToolkit, {
  games: [[{}, 150], ...gamesOf(options, 10, 50)],
  codes: { deployment: ['deploy'], movement: ['move'], combat: ['attack', 'no-attacks'] },
  rawId: /[a-z]-\d|horse-archers|richard|saladin|The piece [A-Z]\d/,
  positionOf: ({ units, offBoard, toMove, phase, turn, moved, spent, charges }) => {
    return { units, offBoard, toMove, phase, turn, moved, spent, charges };
  },
});

describe('Arsouf in words', () => {
  const start = orThrow(arsouf.setup({}, 1));
  const clash = position(['knights I8', 'mamelukes I9 wounded'], { phase: 'combat' });

  it('counts the pieces that are left to place, and numbers those that are alike', () => {
    expect(promptIn(arsouf, start)).toBe(
      'Place a piece in an empty hex of your camp: you have 16 pieces left to place. The Moslems place theirs after seeing yours.',
    );
    const [action] = arsouf.legalActions(start, 'crusaders', { unit: 'infantry-3' });
    expect(told(arsouf, start, action)[0]).toBe(
      `The crusaders place their infantry no. 3 in ${action.to}.`,
    );
  });

  it('says what ending the combat phase gives up, and marks who can attack', () => {
    expect(promptIn(arsouf, clash)).toBe(
      '1 piece of yours can still attack an adjacent enemy: the loser of a fight is wounded, or killed if wounded already. Ending the phase gives up any attack not made, and hands play to the Moslems.',
    );
    expect(arsouf.promptFacts(arsouf.view(clash, 'crusaders')).about.pieces).toEqual(['I8']);
    const last = position(['saladin I9'], { toMove: 'moslems' }, { turnLimit: 1 });
    expect(promptIn(arsouf, ended(last))).toBe(
      'You have no attack left to make. Ending the phase ends the last turn, which wins the Moslems the game.',
    );
  });

  it('names a piece that has died, in the hex where it fought', () => {
    expect(told(arsouf, clash, attack(clash, 'I8', 'I9'), [6, 1])).toEqual([
      "The crusaders attack the Moslems' mamelukes in I9 with their knights in I8.",
      "The crusaders' knights in I8 attacked the Moslems' mamelukes in I9, and scored 9 against 4.",
      "The Moslems' mamelukes in I9 are killed.",
    ]);
  });

  it('lets a seat give a path, and says which way it goes', () => {
    const state = position(['richard I8']);
    const action = { ...move(state, 'I8', 'I8'), path: ['I9', 'I8'] };
    expect(playAs(matchFrom(arsouf, state), 'crusaders', action).left).toBeUndefined();
    expect(told(arsouf, state, action)[0]).toBe(
      'The crusaders move Richard in I8 to I8 by way of I9.',
    );
  });

  it('gives the goal under the options in force', () => {
    const state = orThrow(arsouf.setup({ turnLimit: 30, figures: { baggageNeeded: 3 } }, 1));
    expect(arsouf.goal(seen(state))).toBe(
      'The crusaders win by bringing 5 pieces into Arsouf, at least 3 of them baggage. The Moslems win once too few are left for that, or when turn 30 ends. There is no draw.',
    );
  });
});
