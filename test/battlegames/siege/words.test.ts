import { describe, expect, it } from 'vitest';
import { siege, siegeToolkit } from '../../../src/battlegames/index.js';
import options from '../../soak/options/siege.js';
import { describeWords, gamesOf, promptIn, told } from '../words.js';
import { assault, attack, fighting, game, positionOptions, seen, thrown } from './positions.js';

const STORMING = [{ a1: 'D8', d1: 'D7', lord: 'G1' }, { manned: ['tower-1'] }];

describeWords(siegeToolkit, {
  games: [[{}, 150], [positionOptions(...STORMING), 60], ...gamesOf(options, 10, 50)],
  codes: {
    deployment: ['deploy'],
    combat: ['attack', 'no-attacks'],
    retreat: ['retreat'],
    movement: ['move'],
    weapons: ['place-weapons', 'weapons-placed'],
  },
  rawId: /[a-z]-[a-z\d]|\b[ad]\d|\blord\b/,
  positionOf(view) {
    const { viewer, toAct, result, decision, daysLeft, rules, engines, weaponsLeft, ...rest } =
      view;
    return rest;
  },
});

describe('Siege! in words', () => {
  const storming = fighting(...STORMING);

  it('counts the men who are left to place', () => {
    expect(promptIn(siege, game())).toBe(
      'Place a man inside the castle: you have de Fender and 10 knights left to place. De Fender goes in the donjon, and never leaves it.',
    );
  });

  it('marks the engine that can assault, and then the man who must retreat', () => {
    expect(siege.promptFacts(seen(storming, 'attacker'))).toEqual({
      code: 'attack',
      details: { engines: 1, men: 0 },
      about: { pieces: ['tower-1'], cells: [] },
    });
    const beaten = thrown(storming, assault('tower-1', 'D7'), 6);
    expect(promptIn(siege, beaten)).toBe(
      "The defender's knight in D7 is beaten, and must give up his square. Choose where he retreats: E7 or C7.",
    );
    expect(siege.promptFacts(seen(beaten, 'defender')).about.pieces).toEqual(['d1']);
  });

  it('names engines, knights and leaders', () => {
    expect(told(siege, storming, assault('tower-1', 'D7'))[0]).toBe(
      "Assault the defender's knight in D7 with tower 1.",
    );
    expect(
      told(siege, fighting({ 'a-earl': 'G2', lord: 'G1' }), attack('a-earl', 'G1'), [6]),
    ).toEqual([
      "Attack de Fender in G1 with d'Assault in G2.",
      "D'Assault attacks de Fender in G1 hand to hand: he needs 3, throws 6 and wins.",
      'De Fender is seized in G1.',
      'The game ends in a win for the attacker (de Fender seized).',
    ]);
  });

  it('has a draw in its goal only if the turn limit comes before the timer runs out', () => {
    expect(siege.goal(seen(game()))).toMatch(/holding out for 40 days\. There is no draw\.$/);
    expect(siege.goal(seen(game({ turnLimit: 30 })))).toMatch(
      /every attacker\. The game is drawn after 30 days\.$/,
    );
  });
});
