import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/adapters/boardgameio/index.js';
import { Offer } from '../../src/adapters/boardgameio/offer.js';
import { Referee } from '../../src/adapters/boardgameio/referee.js';
import { simulate } from '../../src/analysis/index.js';
import { arsouf, tournament } from '../../src/battlegames/index.js';
import { orThrow, play, playAs, playForced, seatView, startMatch } from '../../src/core/index.js';
import { takeBack, undo } from '../../src/core/index.js';
import { createSearch, heuristic, playMatch } from '../../src/tools/bots.js';
import { connect, libraryWith } from '../adapters/serve/client.js';
import { banning, variant } from './bans.js';

const deadEnd = {
  code: 'nothing-to-do',
  message: expect.stringMatching(/The house rule "halt" leaves \w+ nothing to do/),
};

describe('a player whom house rules leave nothing to do', () => {
  const ours = variant(
    arsouf,
    banning('halt', (_, view) => view.units.some(({ at }) => at)),
  );
  const start = orThrow(startMatch(ours, {}, 1));
  const [first] = ours.toAct(start.state);
  const [action] = ours.legalActions(start.state, first);
  const stuck = orThrow(play(start, action));
  const [player] = ours.toAct(stuck.state);

  it('is told so by `seatView` and `playAs`, and may still resign', () => {
    expect(seatView(stuck, player).left).toMatchObject(deadEnd);
    expect(playAs(stuck, player, { type: 'end-phase', player }).left).toMatchObject(deadEnd);
    expect(seatView(stuck, null)._tag).toBe('Right');
    expect(playAs(stuck, player, { type: 'resign', player })._tag).toBe('Right');
  });

  it('stops `playForced`, and may go back', () => {
    expect(playForced(stuck)).toBe(stuck);
    expect(orThrow(undo(stuck, first)).state).toEqual(start.state);
    expect(orThrow(takeBack(stuck, first)).state).toEqual(start.state);
  });

  it("is no bot's fault, even if a search meets it first", async () => {
    const search = createSearch({ iterations: 20, guide: {} });
    for (const bot of [heuristic, search]) {
      const { left } = playMatch(ours, {}, 1, [bot, bot]);
      expect(left).toMatchObject({ ...deadEnd, details: { rules: ['halt'] } });
      const run = await simulate({ ruleset: ours, bots: [bot, bot], games: 2 }, { workers: 1 });
      expect(run.left).toMatchObject(deadEnd);
    }
  });

  it('is told so by `serve`', async () => {
    const ask = connect(libraryWith(ours));
    const { game } = await ask('new', { ruleset: 'ours', seed: 1 });
    await ask('play', { game, action });
    expect((await ask('look', { game, actions: true })).error).toMatchObject(deadEnd);
    expect((await ask('bot', { game, player })).error).toMatchObject(deadEnd);
  });

  it('is told so by boardgame.io', () => {
    const referee = new Referee(ours, new Offer(ours, {}), {});
    const seat = String(ours.players(stuck.state).indexOf(player));
    const sent = referee.clientsView({ state: stuck.state, told: [] }, seat);
    expect(sent).toMatchObject({ refusal: deadEnd, prompt: deadEnd.message, choices: [] });
  });
});

it('`playForced` takes no forbidden action', () => {
  const ours = variant(
    tournament,
    banning('halt', ({ type }) => type === 'roll'),
  );
  const forced = (ruleset) => playForced(orThrow(startMatch(ruleset, {}, 1))).length;
  expect(forced(tournament)).toBeGreaterThan(0);
  expect(forced(ours)).toBe(0);
});

it('a client of boardgame.io cannot turn on a house rule that the host has turned off', () => {
  const ours = variant(
    arsouf,
    banning('halt', () => true),
  );
  const settings = { defaults: { options: { optionalRules: { halt: false } } } };
  const asking = (halt) => ({ options: { optionalRules: { halt } } });
  expect(createGame(ours, settings).validateSetupData(asking(true), 2)).toContain('"halt" off');
  const options = new Offer(ours, settings).optionsFor(asking(null));
  expect(orThrow(ours.setup(options, 1)).houseRules).toEqual({});
});

it('boardgame.io neither offers nor takes a forbidden move', () => {
  const [action, ...others] = arsouf.legalActions(orThrow(arsouf.setup({}, 1)), 'crusaders');
  const ours = variant(
    arsouf,
    banning('halt', ({ unit, to }) => unit === action.unit && to === action.to),
  );
  const game = createGame(ours);
  const table = game.setup({ ctx: { numPlayers: 2 } });
  expect(game.ai.enumerate(table, {}, '0').map(({ args }) => args[0])).toEqual(others);
  const [{ move }] = Object.values(game.moves);
  expect(move({ table, playerID: '0' }, action).told[0].refusal.code).toBe('house-ban');
});
