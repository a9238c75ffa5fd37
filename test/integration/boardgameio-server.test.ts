import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { createGame, guardServer } from '../../src/adapters/boardgameio/index.js';
import { battle } from '../../src/battle/index.js';
import { tournament } from '../../src/battlegames/index.js';
import { attack, deploy, positionOptions } from '../battle/positions.js';
import { clientOf, openGame, openTable, startServer, trustingGame } from './boardgameio-table.js';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const options = positionOptions(
  { gun: 'red artillery 0605', foot: 'blue infantry 0606' },
  { phase: 'combat' },
);
const RESIGN = { type: 'resign', player: 'blue' };

async function battleTable(settings, setupData = { options }) {
  const game = (settings?.isGuarded === false ? trustingGame : openGame)(battle);
  const server = await startServer([game], settings);
  const table = await openTable(server, game, setupData);
  const stored = () => server.db.fetch(table.matchID, { state: true }).state;
  return { ...table, game, server, stored };
}

describe('a match on a server', () => {
  it('tells a refusal to its player alone, and takes a resignation out of turn', async () => {
    const { seats, spectator, act, heard, server, matchID } = await battleTable();
    const [red, blue] = seats;
    const before = [heard(red), heard(spectator)];
    expect([red.getState().isActive, blue.getState().isActive]).toEqual([true, false]);
    await act(blue, attack(['foot'], '0605', 'blue'));
    expect(blue.getState().G.refusal).toMatchObject({ code: 'not-your-turn' });
    expect([heard(red), heard(spectator)]).toEqual(before);

    await act(blue, RESIGN);
    const gameover = { winners: ['red'], reason: 'resignation', winner: '0' };
    expect(spectator.getState().ctx.gameover).toEqual(gameover);
    expect((await server.lobby.getMatch('battle', matchID)).gameover).toEqual(gameover);
  });

  it('takes moves that cross', async () => {
    const { seats } = await battleTable({}, {});
    seats[0].moves.act(deploy('infantry', '0101'));
    seats[1].moves.act(deploy('infantry', '0711', 'blue'));
    for (const seat of seats) {
      await vi.waitFor(
        () => expect(seat.getState().G).toMatchObject({ answered: 1, refusal: null }),
        60_000,
      );
    }
  });

  it('goes on after a restart, from a database that holds JSON', async () => {
    const { server, seats, matchID, stored, act } = await battleTable();
    await act(seats[0], { type: 'end-phase', player: 'red' });
    server.db.setState(matchID, JSON.parse(JSON.stringify(stored())));
    const game = createGame(battle);
    const restarted = await startServer([game], { db: server.db });
    const blue = clientOf(restarted, game, {
      matchID,
      playerID: '1',
      credentials: seats[1].credentials,
    });
    await blue.connect();
    expect(blue.getState().isActive).toBe(false);
    blue.moves.act(RESIGN);
    await vi.waitFor(() => expect(stored().ctx.gameover?.winner).toBe('0'), 60_000);
  });

  it('seats four players', async () => {
    const game = createGame(tournament);
    const table = await openTable(await startServer([game]), game, { scenario: 'four-players' }, 4);
    const viewers = table.seats.map((seat) => seat.getState().G.view.viewer);
    expect(viewers).toEqual(['red', 'blue', 'green', 'yellow']);
    await table.act(table.seats[3], { type: 'resign', player: 'yellow' });
    expect(table.seats[3].getState().G.refusal).toBeNull();
    expect(table.spectator.getState().ctx.gameover).toBeUndefined();
  });

  it('is refused by the lobby, with the reason, if its set-up is bad', async () => {
    const { lobby } = await startServer([createGame(battle)]);
    await expect(
      lobby.createMatch('battle', { numPlayers: 2, setupData: { seed: 1 } }),
    ).rejects.toMatchObject({
      details: expect.stringContaining('unknown key "seed"'),
    });
  });
});

describe('the guard', () => {
  const STRAYS = {
    'a move for another seat': () => ({
      type: 'MAKE_MOVE',
      payload: { type: 'act', args: [RESIGN], playerID: '1' },
    }),
    'an event that ends the game': () => ({
      type: 'GAME_EVENT',
      payload: { type: 'endGame', args: [{ winner: '0' }] },
    }),
    'an event that ends the turn': () => ({ type: 'GAME_EVENT', payload: { type: 'endTurn' } }),
    'a whole new state': (state) => ({ type: 'RESET', state: { ...state, _stateID: 7 } }),
  };

  it.each(Object.entries(STRAYS))(
    'drops %s, which boardgame.io would take',
    async (_what, stray) => {
      const bare = await battleTable({ isGuarded: false });
      bare.seats[0].send(stray(bare.stored()));
      await vi.waitFor(() => expect(bare.stored()._stateID).toBeGreaterThan(0), 60_000);

      const { seats, stored, act } = await battleTable();
      const before = stored();
      seats[0].send(stray(before));
      await act(seats[0], {});
      expect(stored()).toMatchObject({ _stateID: 1, ctx: before.ctx });
      expect(stored().ctx.gameover).toBeUndefined();
    },
  );

  it('answers an action that is nested too deep, and keeps none of it', async () => {
    const { seats, act, server, matchID } = await battleTable();
    await act(seats[0], JSON.parse(`${'{"a":'.repeat(200)}1${'}'.repeat(200)}`));
    expect(seats[0].getState().G.refusal.code).toBe('invalid-action');
    expect(server.db.fetch(matchID, { log: true }).log[0].action.payload.args).toEqual([null]);
  });

  /** Whether a client's request for a match is answered. Its next, as a spectator of `open`, is. */
  async function isShown(client, open) {
    client.dial();
    await vi.waitFor(() => expect(client.transport.isConnected).toBe(true), 60_000);
    client.transport.socket.emit('sync', open, null);
    await vi.waitFor(() => expect(client.traffic.join()).toContain(`"sync","${open}"`), 60_000);
    return client.traffic.join().includes(`"sync","${client.matchID}"`);
  }

  it.each([true, false])('being %s decides who is shown a match', async (isGuarded) => {
    const [game, other] = [(isGuarded ? createGame : trustingGame)(battle), { name: 'other' }];
    const server = await startServer([game, other], { isGuarded });
    const create = async (name) =>
      (await server.lobby.createMatch(name, { numPlayers: 2 })).matchID;
    const [matchID, open, otherOpen] = [
      await create('battle'),
      await create('battle'),
      await create('other'),
    ];

    const unjoined = clientOf(server, game, { matchID, playerID: '1' });
    expect(await isShown(unjoined, open)).toBe(!isGuarded);
    const throughAnotherGame = clientOf(server, other, { matchID });
    expect(await isShown(throughAnotherGame, otherOpen)).toBe(!isGuarded);
  });

  it.each([true, false])(
    'being %s decides whether a seat is shown to one who left it',
    async (isGuarded) => {
      const { server, game, seats, matchID } = await battleTable({ isGuarded }, {});
      const former = seats[1];
      await server.lobby.leaveMatch('battle', matchID, {
        playerID: '1',
        credentials: former.credentials,
      });
      const joined = await server.lobby.joinMatch('battle', matchID, {
        playerID: '1',
        playerName: 'next',
      });
      const next = clientOf(server, game, {
        matchID,
        playerID: '1',
        credentials: joined.playerCredentials,
      });
      const { engine } = former.transport.socket.io;
      await next.connect();
      next.moves.act(deploy('infantry', '0711', 'blue'));
      await vi.waitFor(() => expect(next.getState().G.eventCount).toBe(1), 60_000);
      const isCutOff = () => engine.readyState === 'closed';
      await vi.waitFor(() => expect(isCutOff() || former.count('update') > 0).toBe(true), 60_000);
      expect(former.getState().G.eventCount).toBe(isGuarded ? 0 : 1);
    },
  );

  it('does not show one match from the seat that a client has in another', async () => {
    const { server, game, seats, act, matchID, settle } = await battleTable({}, {});
    const own = (await server.lobby.createMatch('battle', { numPlayers: 2 })).matchID;
    const joined = await server.lobby.joinMatch('battle', own, { playerID: '0', playerName: 'a' });
    const watcher = clientOf(server, game, { matchID });
    await watcher.connect();
    // A slow check of credentials lets the second request overtake the first.
    const { auth } = server.bare;
    const authenticate = auth.authenticateCredentials.bind(auth);
    auth.authenticateCredentials = (asked) => setTimeout(100, authenticate(asked));
    watcher.transport.socket.emit('sync', own, '0', joined.playerCredentials);
    watcher.transport.socket.emit('sync', matchID, null);
    await vi.waitFor(
      () => expect(watcher.traffic.join()).toContain(`"matchData","${own}"`),
      60_000,
    );
    await act(seats[0], deploy('infantry', '0101'));
    await settle();
    expect(watcher.count('update')).toBe(0);
  });

  it("does not let another game read a match's files as a match", async () => {
    const [game, other] = [createGame(battle), { name: 'other' }];
    const server = await startServer([game, other]);
    const { matchID } = await server.lobby.createMatch('battle', { numPlayers: 2 });
    await server.lobby.joinMatch('battle', matchID, { playerID: '0', playerName: 'red' });
    // `FlatFile` keeps states and metadata under one set of keys.
    const { metadata } = server.db.fetch(matchID, { metadata: true });
    server.db.setState(`${matchID}:metadata`, metadata);
    const open = (await server.lobby.createMatch('other', { numPlayers: 2 })).matchID;
    const client = clientOf(server, other, { matchID: `${matchID}:metadata` });
    expect(await isShown(client, open)).toBe(false);
  });

  it('lets nobody join a seat that every object inherits', async () => {
    const { lobby } = await startServer([createGame(battle)]);
    const { matchID } = await lobby.createMatch('battle', { numPlayers: 2 });
    const joining = lobby.joinMatch('battle', matchID, { playerID: '__proto__', playerName: 'a' });
    await expect(joining).rejects.toMatchObject({ details: 'Player __proto__ not found' });
    expect({}.credentials).toBeUndefined();
  });

  it('says so when it is given the wrong things', async () => {
    const games = [createGame(battle)];
    const { bare } = await startServer(games, { isGuarded: false });
    expect(() => guardServer(bare, games)).toThrow(/before `server.run`/);
    const namesake = Server({ games: [{ name: 'battle' }], origins: false });
    expect(() => guardServer(namesake, games)).toThrow(/has no game "battle"/);
    expect(() => guardServer({}, [createGame(battle)])).toThrow(
      /what boardgame.io's `Server` returns/,
    );
  });
});

it('the example plays a whole game', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['examples/boardgameio/match.js']);
  expect(stdout).toMatch(/The game ends/);
});
