import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createGame, guardServer } from '../../src/adapters/boardgameio/index.js';
import { battle } from '../../src/battle/index.js';
import { deploy } from '../battle/positions.js';
import { clientOf, openTable, startServer, until } from './boardgameio-table.js';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const REFUSED = { details: expect.stringContaining('guardServer(server, games)') };
const RESIGN = { type: 'resign', player: 'blue' };
const defaults = { scenario: 'ancient', options: { turnLimit: 9 } };
const create = ({ lobby }, name = 'battle') => lobby.createMatch(name, { numPlayers: 2 });

let logged;
const hasLogged = (text) => logged.mock.calls.join().includes(text);
beforeEach(() => void (logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)));
afterEach(() => logged.mockRestore());

/** A server whose database has the matches that a guarded server of release 1.0 stored. */
async function restarted(game, settings) {
  const server = await startServer([game], settings);
  const file = new URL('boardgameio-stored-1.0.json', import.meta.url);
  const matches = JSON.parse(readFileSync(file, 'utf8'));
  for (const [matchID, match] of Object.entries(matches)) {
    server.db.createMatch(matchID, match);
    server.db.setState(matchID, match.state, match.log);
  }
  return {
    ...server,
    stored: (matchID) => server.db.fetch(matchID, { state: true }).state,
    seat(matchID, playerID) {
      const { credentials } = matches[matchID].metadata.players[playerID];
      return clientOf(server, game, { matchID, playerID, credentials });
    },
  };
}

describe('a server with no guard', () => {
  const isGuarded = false;

  it.each([
    ['a game', (game) => game],
    ['a copy of a game', (game) => ({ ...game, deltaState: true, plugins: [...game.plugins] })],
  ])('refuses to create a match of %s, and names the remedy', async (_what, adapt) => {
    const server = await startServer([adapt(createGame(battle))], { isGuarded });
    await expect(create(server)).rejects.toMatchObject(REFUSED);
  });

  it('creates no match on demand, says why in its log, and goes on serving', async () => {
    const game = createGame(battle);
    const server = await startServer([game], { isGuarded });
    clientOf(server, game, { matchID: 'new', playerID: '0' }).dial();
    await until(() => hasLogged('guardServer'));
    expect(server.db.listMatches()).toEqual([]);
    expect(await server.lobby.listGames()).toEqual(['battle']);
  });

  it("runs no match that a host's own check let through", async () => {
    const game = { ...createGame(battle), validateSetupData: () => undefined };
    const server = await startServer([game], { isGuarded });
    const red = clientOf(server, game, { matchID: 'new', playerID: '0' });
    await red.connect();
    expect(red.getState().G.refusal.code).toBe('unguarded-server');
    red.moves.act(deploy('infantry', '0101'));
    await until(() => hasLogged('player not active'));
    expect(server.db.fetch('new', { state: true }).state.G.state).toBeNull();
  });

  it('shows no seat of a stored match, and takes no new state for it', async () => {
    const server = await restarted(createGame(battle), { isGuarded });
    const [red, before] = [server.seat('begun', '0'), server.stored('begun')];
    await red.connect();
    expect(red.getState().G).toMatchObject({
      view: battle.view(before.G.state, null),
      events: [],
      refusal: { code: 'unguarded-server', message: REFUSED.details },
    });
    red.send({ type: 'RESET', state: { ...before, _stateID: 7 } });
    await until(() => hasLogged('player not active'));
    expect(server.stored('begun')).toBe(before);
  });

  it.each([
    ['move', { type: 'MAKE_MOVE', payload: { type: 'act', args: [RESIGN], playerID: '1' } }],
    ['event', { type: 'GAME_EVENT', payload: { type: 'endGame', args: [{ winner: '0' }] } }],
  ])('takes no %s that comes before it has shown any match', async (_what, { type, payload }) => {
    const server = await restarted(createGame(battle), { isGuarded });
    const [red, { G, ctx, _stateID }] = [server.seat('begun', '0'), server.stored('begun')];
    red.transport.requestSync = () => undefined;
    red.dial();
    const action = { type, payload: { ...payload, credentials: red.credentials } };
    red.transport.socket.emit('update', action, _stateID, 'begun', '0');
    await until(() => hasLogged('guardServer'));
    expect(server.stored('begun')).toMatchObject({ G, _stateID });
    expect(server.stored('begun').ctx).toEqual(ctx);
  });

  it('refuses while the same game plays on a guarded server, with the same database', async () => {
    const game = createGame(battle);
    const guarded = await startServer([game]);
    const bare = await startServer([game], { isGuarded, db: guarded.db });
    const { seats, act, matchID } = await openTable(guarded, game);
    await expect(create(bare)).rejects.toMatchObject(REFUSED);
    const red = clientOf(bare, game, { matchID, playerID: '0', credentials: seats[0].credentials });
    await red.connect();
    expect(red.getState().G.view.viewer).toBeNull();
    await act(seats[0], deploy('infantry', '0101'));
    expect(seats[0].getState().G).toMatchObject({ eventCount: 1, refusal: null });
  });

  it('is not taken for one that was made after it and guarded', async () => {
    const games = [createGame(battle)];
    const bare = await startServer(games, { isGuarded });
    guardServer(Server({ games, origins: false }), games);
    await expect(create(bare)).rejects.toMatchObject(REFUSED);
  });
});

describe('a guarded server', () => {
  it('refuses the games that the guard was not given', async () => {
    const games = [createGame(battle), createGame(battle, { name: 'forgotten' })];
    const server = await startServer(games, { guarded: games.slice(0, 1) });
    await expect(create(server)).resolves.toHaveProperty('matchID');
    await expect(create(server, 'forgotten')).rejects.toMatchObject(REFUSED);
  });

  it.each([
    ['begun', { turnLimit: 7 }],
    ['chosen', { optionalRules: { stalemate: { turns: 3 } } }],
    ['default', { ...battle.scenarios.ancient.options, turnLimit: 9 }],
  ])('plays on in the match "%s" that release 1.0 stored', async (matchID, options) => {
    const server = await restarted(createGame(battle, { defaults }));
    // A game that was begun keeps its tables. One that was not is set up with today's.
    const start = server.stored(matchID).G.state ?? battle.setup(options, 0).right;
    const red = server.seat(matchID, '0');
    await red.connect();
    const { view, answered } = red.getState().G;
    expect(view.rules).toEqual(battle.view(start, 'red').rules);
    red.moves.act(battle.legalActions(battle.determinize(view, 0), 'red')[0]);
    await until(() => red.getState().G.answered > answered);
    expect(red.getState().G.refusal).toBeNull();
    expect(red.getState().G.view.units).toHaveLength(view.units.length + 1);
    expect(logged).not.toHaveBeenCalled();
  });
});
