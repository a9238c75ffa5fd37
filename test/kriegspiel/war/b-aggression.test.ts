import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadMatch, orThrow, play, saveMatch } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import { after, blue, game, listed, onTo, question, seen, stocksOf } from './positions.js';

const { options } = kriegspiel.scenarios['b-aggression'];
const idsOf = (actions) => [...new Set(actions.map(({ unit }) => unit))];
const numbered = (letter, first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => `${letter}${first + index}`);

/** The scenario as blue's half of a turn begins, with one unit a side, of these strengths. */
function wornDownTo(redCf, blueCf, settings = {}) {
  const units = [
    { id: 'R5', cf: redCf, at: 'D9' },
    { id: 'B14', cf: blueCf, at: 'FF12' },
  ];
  const optionalRules = { ...options.optionalRules, 'fixed-deployment': false };
  const position = { units, toMove: 'blue', first: 'blue', turn: 5, ...settings };
  return game({ ...options, optionalRules, position });
}

const resultOf = (state) => kriegspiel.result(onTo(state, seen(state).turn + 1, 'blue'));

describe('the set-up', () => {
  it("§31 Table 15: its optional rules are in force, with those that the scenario's text calls for", () => {
    const sections = kriegspiel.optionalRules
      .filter(({ id }) => id in seen(game(options)).rules.optionalRules)
      .map(({ section }) => section);
    const table = '§14 §15 §16.1 §17.2 §18.1 §19 §20.2 §22 §23.1 §26.2 §26.4';
    expect(sections.sort()).toEqual(`${table} §11.1 §12 §17.2.2 §19.1 §26.1`.split(' ').sort());
  });

  it('§31 red starts with I and II corps and has III in reserve, and blue starts with all three', () => {
    const state = game(options);
    expect(idsOf(listed(state, 'deploy')).sort()).toEqual(numbered('R', 1, 14).sort());
    expect(idsOf(listed(state, 'deploy', 'blue')).sort()).toEqual(numbered('B', 1, 18).sort());
    expect(seen(state).offBoard).toHaveLength(21 + 18);
  });

  it('§31 red has no nuclear weapons or launch sites, and can build none', () => {
    const state = wornDownTo(20, 20, { toMove: 'red', phase: 'preparation' });
    expect(seen(state).factions).toMatchObject({
      red: { stocks: { rocket: 0, icbm: 0 }, sites: { rocket: null, icbm: null } },
      blue: { stocks: { rocket: 2, icbm: 2 } },
    });
    expect(question(state)).toBe('red movement');
  });

  it('§31 blue pays the price of the pariah for a strike', () => {
    const state = after(
      wornDownTo(20, 20, { phase: 'combat' }),
      blue('launch', { weapon: 'icbm' }),
    );
    expect(stocksOf(state).replacementFactors).toBe(8);
  });

  it('§31 blue has one supply installation, at DD17, and so one logistic unit a turn', () => {
    const state = onTo(wornDownTo(20, 20, { phase: 'preparation' }), 5, 'blue');
    expect(stocksOf(state, 'blue').logistics).toBe(1);
    expect(listed(state, 'bring-logistics', 'blue').map(({ to }) => to)).toEqual(['DD17']);
  });

  it("§31 blue gains a second by capturing both of red's", () => {
    const start = wornDownTo(20, 20, { phase: 'preparation', captured: ['H11', 'G17'] });
    const state = onTo(after(start, blue('place-supply', { hex: 'FF4' })), 6, 'blue');
    expect(stocksOf(state, 'blue').logistics).toBe(1 + 2);
  });

  it('§31 blue goes first in each of twelve turns, from February, and red wins by lasting them', () => {
    let state = wornDownTo(15, 20, { turn: 1 });
    const turns = [];
    while (!kriegspiel.result(state)) {
      const { turn, first, month } = seen(state);
      turns.push(`${first} ${month}`);
      state = onTo(state, turn + 1, 'blue');
    }
    const months =
      'february march april may june july august september october november december january';
    expect(turns).toEqual(months.split(' ').map((month) => `blue ${month}`));
    expect(kriegspiel.result(state)).toEqual({ winners: ['red'], reason: 'turn-limit' });
  });
});

describe('victory', () => {
  it('§31 blue wins by bringing red below 15 CF, even in the last turn', () => {
    expect(resultOf(wornDownTo(15, 40))).toBeNull();
    for (const turn of [5, 12]) {
      expect(resultOf(wornDownTo(14, 40, { turn }))).toEqual({
        winners: ['blue'],
        reason: 'attrition',
      });
    }
  });

  it('§31 red wins in the regular way, by bringing blue below 20 CF', () => {
    expect(resultOf(wornDownTo(30, 19))).toEqual({ winners: ['red'], reason: 'attrition' });
  });
});

describe('a saved game', () => {
  it('§31 a save from the middle of the scenario opens, and plays on to the end', () => {
    const file = new URL('../../fixtures/kriegspiel-b-aggression.json', import.meta.url);
    let match = orThrow(loadMatch(kriegspiel, readFileSync(file, 'utf8')));
    const view = seen(match.state);
    expect(view).toMatchObject({ result: null, turn: 4, month: 'may', phase: 'movement' });
    expect(view.offBoard).toContainEqual(expect.objectContaining({ pool: 'eliminated' }));
    for (const pieces of [view.logistics, view.deals]) expect(pieces).not.toEqual([]);

    for (let taken = 0; taken < 10; taken++) {
      const [player] = kriegspiel.toAct(match.state);
      match = orThrow(play(match, kriegspiel.legalActions(match.state, player)[0]));
    }
    expect(orThrow(loadMatch(kriegspiel, saveMatch(match))).state).toEqual(match.state);
    const { state } = kriegspiel.playout(match.state, 1);
    expect(kriegspiel.result(state)).not.toBeNull();
    expect(kriegspiel.violations(state)).toEqual([]);
  });
});

it('§31 blue does not win by taking every red city', () => {
  const units = ['B1 E5', 'B2 H11', 'B3 G17', 'R1 B7', 'R2 B8', 'R8 C8'].map((entry) => ({
    id: entry.split(' ')[0],
    at: entry.split(' ')[1],
  }));
  const winnersUnder = (figures) => {
    let state = kriegspiel.setup(
      {
        figures,
        position: { units, captured: ['E5', 'H11', 'G17'], first: 'blue', phase: 'combat' },
      },
      1,
    ).right;
    state = kriegspiel.apply(state, { type: 'end-phase', player: 'red' }).right;
    return kriegspiel.result(state)?.winners;
  };
  expect(winnersUnder({})).toEqual(['blue']);
  expect(winnersUnder(options.figures)).toBeUndefined();
});

it('§31 a blue below 20 CF plays on while it is the stronger, and red has 15', () => {
  expect(resultOf(wornDownTo(15, 19))).toBeNull();
});
