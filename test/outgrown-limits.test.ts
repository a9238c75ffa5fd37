import { describe, expect, it } from 'vitest';
import { battle } from '../src/battle/index.js';
import { arsouf, siege } from '../src/battlegames/index.js';
import {
  codec as c,
  defineGame,
  history,
  loadMatch,
  orThrow,
  play,
  replay,
  saveMatch,
  startMatch,
} from '../src/core/index.js';
import { kriegspiel } from '../src/kriegspiel/index.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`u${index}`));

const chit = { player: 'red', corps: 'I', type: 'infantry', cf: 1, mf: 1 };
const withChits = (count) => ({
  orderOfBattle: Object.fromEntries(many(count, (id) => [id, chit])),
});

function expectReopens(match) {
  const again = orThrow(loadMatch(match.ruleset, saveMatch(match)));
  expect([again.state, history(again)]).toEqual([match.state, history(match)]);
  expect(orThrow(replay(again))).toEqual(match.state);
}

describe('the limit of 2,000 units', () => {
  const printed = orThrow(kriegspiel.setup({}, 1)).offBoard.length;

  it("counts Kriegspiel's reserves, and both factions", () => {
    expectReopens(orThrow(startMatch(kriegspiel, withChits(2000 - printed), 1)));
    expect(kriegspiel.setup(withChits(2001 - printed), 1).left.message).toBe(
      'Invalid options at /orderOfBattle: a game has at most 2000 units, on the board and off it, not 2001.',
    );
  });

  it('counts the pieces that a position has off the board', () => {
    const knight = (id) => ({ id, player: 'attacker', type: 'knight' });
    const besiegers = { units: [], reserve: many(2000, knight), eliminated: [knight('x')] };
    expect(siege.setup({ position: besiegers }, 1).left.message).toContain('not 2001');

    const foot = (id) => ({ id, player: 'crusaders', type: 'infantry' });
    const offBoard = many(2000, (id) => ({ ...foot(id), fate: 'eliminated' }));
    const position = { units: [{ ...foot('x'), at: 'E5' }], offBoard };
    expect(arsouf.setup({ position }, 1).left.message).toContain('not 2001');
  });

  it('does not keep a save with more from opening and playing on', () => {
    const save = JSON.parse(saveMatch(orThrow(startMatch(kriegspiel, {}, 1))));
    for (const { offBoard, rules } of [save.start, save.state]) {
      offBoard.push(...many(2000, (id) => ({ ...offBoard[0], id })));
      rules.strength.red += 2000;
    }
    const match = orThrow(loadMatch(kriegspiel, JSON.stringify(save)));
    expect(match.state.offBoard).toHaveLength(2000 + printed);
    expectReopens(orThrow(play(match, kriegspiel.legalActions(match.state, 'red')[0])));
  });
});

describe('what play makes of input at its limits', () => {
  const hoard = defineGame({
    id: 'hoard',
    title: 'Hoard',
    players: ['red'],
    turnLimit: 1,
    scenarios: {},
    fields: {
      options: { gold: c.integer(), name: c.text, notes: c.jsonObject },
      state: { gold: c.integer(), name: c.text, notes: c.jsonObject, coins: c.array(c.boolean) },
      frames: { saving: { player: c.text } },
      actions: { double: {} },
      events: { doubled: { gold: c.integer(), die: c.integer(1, 6) } },
    },
    setup: (options) => ({ ...options, coins: [] }),
    sequence: () => [{ kind: 'saving', player: 'red' }],
    frames: {
      saving: {
        actions: {
          double: {
            effect(game, _action, { emit, dice }) {
              Object.assign(game, { gold: 2 * game.gold, name: game.name.repeat(2) });
              game.coins = Array(40_001).fill(true);
              emit?.({
                type: 'doubled',
                gold: game.gold,
                die: dice.roll({ sides: 6, player: null, purpose: '' }),
              });
            },
          },
        },
      },
    },
  });
  const notes = many(62, () => 0).reduce((inner) => ({ inner }), {});
  const options = { gold: 1_000_000, name: 'x'.repeat(200), notes };

  it('is read back, though options and actions keep their limits', () => {
    const match = orThrow(
      play(orThrow(startMatch(hoard, options, 1)), { type: 'double', player: 'red' }),
    );
    expectReopens(match);
    expect(hoard.codecs.view.is(hoard.view(match.state, 'red'))).toBe(true);
    expect(hoard.setup({ ...options, gold: 1_000_001 }, 1).left.code).toBe('invalid-options');
    expect(hoard.setup({ ...options, name: match.state.name }, 1).left.code).toBe(
      'invalid-options',
    );
  });

  it('is still held to a maximum that the game names', () => {
    expect(hoard.codecs.event.is({ type: 'doubled', gold: 2e6, die: 6 })).toBe(true);
    expect(hoard.codecs.event.is({ type: 'doubled', gold: 2e6, die: 7 })).toBe(false);
  });

  it("includes Battle's call of a stalemate on the last possible turn", () => {
    const units = [
      { id: 'r', player: 'red', type: 'headquarters', at: '0602' },
      { id: 'b', player: 'blue', type: 'headquarters', at: '0611' },
      { id: 'r1', player: 'red', type: 'infantry', at: '0604' },
      { id: 'b1', player: 'blue', type: 'infantry', at: '0609' },
    ];
    const late = {
      optionalRules: { stalemate: true },
      turnLimit: 1e6,
      position: { units, turn: 1e6 },
    };
    const start = orThrow(startMatch(battle, late, 1));
    expectReopens(orThrow(play(start, { type: 'call-stalemate', player: 'red' })));
  });

  it('takes in no name that grows too long as it is tidied', () => {
    const { left } = kriegspiel.setup({ orderOfBattle: { ['ß'.repeat(101)]: chit } }, 1);
    expect(left.code).toBe('invalid-options');
  });
});
