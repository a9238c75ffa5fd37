import { describe, expect, it } from 'vitest';
import { tournament, tournamentToolkit } from '../../../src/battlegames/index.js';
import options from '../../soak/options/tournament.js';
import { describeWords, gamesOf, promptIn, told } from '../words.js';
import { act, melee, morning, seen, start } from './positions.js';

const COURTESY = {
  optionalRules: { 'courtesy-joust': true },
  position: {
    phase: 'courtesy',
    units: ['kay', 'bors', 'sir-tor'].map((id) => ({ id, player: 'red' })),
  },
};

describeWords(tournamentToolkit, {
  games: [[{}, 200], [{ players: 4 }, 150], [COURTESY, 20], ...gamesOf(options, 8, 40)],
  codes: {
    roll: ['roll-to-challenge', 'roll-to-move'],
    challenge: ['open-challenge', 'challenge-holder'],
    'choose-target': ['choose-target'],
    melee: ['melee'],
    courtesy: ['courtesy'],
  },
  rawId: /flanders|france|castile|bohemia|hungary|portugal|england|scotland|sir-|on-foot/,
  positionOf(view) {
    const { units, phase, turn, toMove, holder, lastBeaten, first, moved, spent, joust } = view;
    const jousting = joust && { joust: joust.map(({ unit }) => unit) };
    const standing = { phase, turn, toMove, holder, lastBeaten, first, moved, spent };
    return { units, eliminated: view.eliminated, ...standing, ...jousting };
  },
});

describe('Tournament in words', () => {
  it('says what a roll is for', () => {
    expect(promptIn(tournament, start())).toBe(
      'Throw a die each for Red and Blue. The highest throw makes the first challenge of the day.',
    );
  });

  it('says which joust a target is for, and what it needs', () => {
    const state = morning('opening-joust', { scotland: { prowess: 4 } });
    expect(promptIn(tournament, state)).toBe(
      "Red's Flanders (prowess 1) and Blue's Scotland (prowess 4) joust for prowess, and the loser starts the melee on foot. Choose a secret target for Flanders (helm +1, body +3, sweep +5, which strike in that order): with prowess and the squares ridden, it must make 10 to unhorse.",
    );
    expect(tournament.promptFacts(seen(state, 'blue')).about.pieces).toEqual([
      'flanders',
      'scotland',
    ]);
  });

  it('warns of a bout only in the turn that completes a lull', () => {
    const promptOn = (turn) =>
      promptIn(tournament, melee(['R1 C4', 'B1 H8'], { turn, quietSince: 1 }));
    expect(promptOn(9)).not.toContain('bout');
    expect(promptOn(10)).toContain('the marshals will order a bout if nobody falls in this turn');
  });

  it('names a knight who is out of the game, and tells namesakes apart', () => {
    const state = melee(['R1 C4 6', 'r1 C7', 'b1 D4', 'B2 H8']);
    const attack = { type: 'attack', player: 'red', unit: 'R1', target: 'D4' };
    expect(told(tournament, state, attack, [6])).toEqual([
      `Red's "R1" in C4 attacks Blue's B1 in D4.`,
      `Red's "R1" attacks Blue's B1, and scores 12 against 10.`,
      "Blue's B1 is out of the tournament.",
    ]);
  });

  it('keeps a fallen knight, and his tent, from a view that is fed back', () => {
    const state = melee(['R1 C4 6', 'b1 D4', 'B2 H8', 'B3 H7', 'B4 H6', 'B5 H5']);
    const attack = { type: 'attack', player: 'red', unit: 'R1', target: 'D4' };
    const { units, eliminated } = seen(act(state, attack, [6]));
    expect([eliminated[0].tent, units.at(-1).tent]).toEqual([5, null]);
    expect(seen(start({ position: { units, eliminated } }))).toMatchObject({ units, eliminated });
  });

  it('gives the goal under the options in force', () => {
    const goal = tournament.goal(
      seen(start({ turnLimit: 90, optionalRules: COURTESY.optionalRules })),
    );
    expect(goal).toMatch(/drawn if nobody has won after 90 turns.*supreme champion\.$/);
    expect(tournament.goal(seen(start()))).not.toContain('champion');
  });
});
