import { createRequire } from 'node:module';
import { describe, expect, it, vi } from 'vitest';
import { createGame } from '../../../src/adapters/boardgameio/index.js';
import { battle } from '../../../src/battle/index.js';
import { actionsIn, createRandom, orThrow, play, seatView } from '../../../src/core/index.js';
import { startMatch, viewLog } from '../../../src/core/index.js';
import { rulesets } from '../../../src/tools/rulesets.js';
import {
  attack,
  deploy,
  endPhase,
  positionOptions,
  reportTime,
  rules,
} from '../../battle/positions.js';
import { skirmish } from '../../core/skirmish.js';

const require = createRequire(import.meta.url);
const { MCTSBot, RandomBot, Simulate } = require('boardgame.io/ai');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

/** A match in boardgame.io's reducer, as its server keeps one. */
function open(ruleset, setupData, settings = {}) {
  const game = createGame(ruleset, settings);
  const reduce = CreateGameReducer({ game });
  const match = {
    game,
    state: InitializeGame({ game, setupData }),
    seen: (playerID) => game.playerView({ G: match.state.G, playerID }),
    act(playerID, ...args) {
      const payload = { type: 'act', args, playerID };
      match.state = reduce(match.state, { type: 'MAKE_MOVE', payload });
      return match.seen(playerID);
    },
  };
  return match;
}

const COMBAT = {
  options: positionOptions(
    { gun: 'red artillery 0605', foot: 'blue infantry 0606' },
    { phase: 'combat' },
  ),
};

describe('a ruleset as a boardgame.io game', () => {
  it.each([...Object.values(rulesets), skirmish])('$id plays as its own match does', (ruleset) => {
    const [{ options }] = Object.values(ruleset.scenarios);
    const theirs = open(ruleset, undefined, { seed: () => 3, keptEvents: Infinity });
    const random = createRandom(1);
    let ours = orThrow(startMatch(ruleset, options, 3));
    const players = ruleset.players(ours.state);
    while (ours.length < 25 && !ruleset.result(ours.state)) {
      const { G, ctx } = theirs.state;
      const seats = Object.keys(ctx.activePlayers ?? { [ctx.currentPlayer]: null });
      expect(seats.map((seat) => players[seat]).sort()).toEqual(ruleset.toAct(ours.state).sort());
      const seat = random.pick(seats);
      const [action] = random.pick(theirs.game.ai.enumerate(G, ctx, seat)).args;
      expect(theirs.act(seat, action).refusal).toBeNull();
      ours = orThrow(play(ours, action));
    }
    for (const playerID of ['0', '1', null]) {
      const viewer = players[playerID] ?? null;
      const { view, events } = theirs.seen(playerID);
      expect([view, events]).toEqual([ruleset.view(ours.state, viewer), viewLog(ours, viewer)]);
      const { prompt, promptFacts, choices } = orThrow(seatView(ours, viewer));
      expect(theirs.seen(playerID)).toMatchObject({ prompt, promptFacts, choices });
    }
  });

  it.each([
    [{ scenario: 'basci' }, 2, 'at /scenario: unknown scenario "basci". Did you mean "basic"?'],
    [{ options: { turnLimt: 3 } }, 2, 'Did you mean "turnLimit"?'],
    [{ seed: 1 }, 2, 'Invalid setup data: unknown key "seed".'],
    ['basic', 2, 'expected an object'],
    [{}, 3, 'numPlayers must be 2 (red, blue), not 3.'],
  ])('refuses the set-up %j for %i', (setupData, numPlayers, message) => {
    const game = createGame(battle, { allowedOptions: 'all' });
    expect(game.validateSetupData(setupData, numPlayers)).toContain(message);
  });

  it('throws bad settings at once', () => {
    expect(() => createGame(battle, { defaults: { scenario: 'x' } })).toThrow(/unknown scenario/);
    expect(() => createGame(battle, { keptEvents: -1 })).toThrow(/\/keptEvents/);
    expect(() => createGame(battle, { allowedOptions: ['turnLimit'] })).toThrow(/JSON Pointer/);
  });

  it('refuses with the reason, until the next move is taken', () => {
    const match = open(battle, COMBAT);
    expect(match.act('0', attack(['gun'], '0611'))).toMatchObject({
      answered: 1,
      refusal: { code: 'no-enemy', rule: '§6' },
    });
    expect(match.seen('1')).toMatchObject({ answered: 0, refusal: null });
    expect(match.act('0', endPhase())).toMatchObject({ answered: 2, refusal: null });
  });

  it.each([
    [{ type: 'resign', player: 'blue' }, 'wrong-seat'],
    [deploy('infantry', '0101', 'blue'), 'wrong-seat'],
    [reportTime(1), 'host-only'],
    [{ ...deploy('infantry', '0101'), faces: [6] }, 'invalid-action'],
    [undefined, 'invalid-action'],
  ])('refuses %j from red', (action, code) => {
    const match = open(battle, { options: rules('timed-game') });
    const { view } = match.seen('0');
    expect(match.act('0', action)).toMatchObject({ view, refusal: { code } });
  });

  it('takes no report but one that is listed', () => {
    const defeat = { type: 'report-time', player: 'red', seconds: 5 };
    const match = open(
      { ...battle, legalActions: () => [defeat] },
      { options: rules('timed-game') },
    );
    expect(match.act('0', { ...defeat, seconds: 1 }).refusal.code).toBe('host-only');
    expect(match.act('0', defeat).refusal).toBeNull();
  });

  it('lets a seat concede a battle that waits for a report, and report nothing else', () => {
    const season = rulesets['season-of-battle'];
    const match = open(season, { options: { battles: 'reported' } }, { seed: () => 1 });
    const random = createRandom(1);
    const mover = () => match.state.ctx.currentPlayer;
    const offered = () => actionsIn(match.seen(mover()).choices);
    while (offered()[0].type !== 'report-battle') match.act(mover(), random.pick(offered()));

    const [defeat, ...others] = offered();
    expect([defeat.player, defeat.winner, others]).toEqual(['red', 'blue', []]);
    const { red, blue } = defeat.morale;
    const morale = { red: { ...red, left: 1 }, blue: { ...blue, left: 0 } };
    expect(match.act('0', { ...defeat, winner: 'red', morale }).refusal.code).toBe('host-only');
    expect(match.act('1', defeat).refusal.code).toBe('wrong-seat');
    const { refusal, events } = match.act('0', defeat);
    expect(refusal).toBeNull();
    expect(events).toContainEqual(
      expect.objectContaining({ type: 'battle-ended', winner: 'blue' }),
    );
  });

  it("groups choices by a toolkit's scene", () => {
    const scene = () => ({ cells: [], pieces: [], fields: [{ name: 'unitType', kind: 'piece' }] });
    const { choices } = open({ ruleset: { ...battle, scene: undefined }, scene }).seen('0');
    expect(choices[0].next[0]).toMatchObject({ field: 'unitType', kind: 'piece' });
  });

  it('stores JSON that does not grow with the match', () => {
    const match = open(
      battle,
      { options: { ...COMBAT.options, turnLimit: 99 } },
      { keptEvents: 4 },
    );
    const sizes = [20, 200].map((actions) => {
      for (let taken = 0; taken < actions; taken++) {
        const seat = match.state.ctx.currentPlayer;
        expect(match.act(seat, endPhase(['red', 'blue'][seat])).refusal).toBeNull();
      }
      const text = JSON.stringify(match.state.G);
      expect(JSON.parse(text)).toStrictEqual(match.state.G);
      return text.length;
    });
    expect(sizes[1] - sizes[0]).toBeLessThan(100);
  });

  it('outlives a ruleset that throws while a seat is shown', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const seen = open({ ...battle, prompt: () => JSON.parse('secret') }).seen('0');
    logged.mockRestore();
    expect(seen).toMatchObject({ view: { viewer: 'red' }, refusal: { code: 'ruleset-failed' } });
    expect(JSON.stringify(seen)).not.toContain('secret"');
  });

  it('passes over dice that come with a move, and gives each match a seed of its own', () => {
    const generators = [0, 1].map(() => {
      const match = open(battle, COMBAT);
      expect(JSON.stringify(match.state.G)).not.toContain('rng');
      expect(match.act('0', attack(['gun'], '0606'), [99]).refusal).toBeNull();
      return match.state.G.state.rng;
    });
    expect(generators[0]).not.toEqual(generators[1]);
  });

  it('keeps the latest events of each seat, and counts them all', () => {
    const match = open(battle, {}, { keptEvents: 2 });
    for (const hex of ['0101', '0201', '0301']) match.act('0', deploy('infantry', hex));
    expect(match.seen('0')).toMatchObject({ eventCount: 3, events: { length: 2 } });
    expect(match.seen('1')).toMatchObject({ eventCount: 0, events: [] });
  });

  it('outlives a ruleset that throws, and tells the player nothing of the error', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const step = () => JSON.parse('secret');
    const { refusal } = open({ ...battle, step }, COMBAT).act('0', endPhase());
    expect(logged).toHaveBeenCalledOnce();
    logged.mockRestore();
    expect(refusal.code).toBe('ruleset-failed');
    expect(JSON.stringify(refusal)).not.toContain('secret');
  });

  it("lists a seat's moves from its view too", () => {
    const { game, state, seen } = open(battle, COMBAT);
    const moves = game.ai.enumerate(state.G, state.ctx, '0');
    expect(moves).toContainEqual({ move: 'act', args: [attack(['gun'], '0606')] });
    expect(game.ai.enumerate(seen('0'), state.ctx, '0')).toEqual(moves);
    expect(game.ai.enumerate(seen('1'), state.ctx, '0')).toEqual([]);
  });

  it("lets boardgame.io's bots play a user's ruleset to its end", async () => {
    const { game, state } = open(skirmish, { options: { turnLimit: 2 } }, { seed: () => 1 });
    const settings = {
      game,
      enumerate: game.ai.enumerate,
      seed: 1,
      iterations: 3,
      playoutDepth: 3,
    };
    const bots = [new MCTSBot(settings), new RandomBot(settings)];
    const { state: end } = await Simulate({ game, bots, state });
    expect(end.ctx.gameover).toMatchObject(skirmish.result(end.G.state));
  });
});
