import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { createGame, guardServer } from '../../src/adapters/boardgameio/index.js';

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const { Server } = require('boardgame.io/server');

export async function until(isSo) {
  while (!isSo()) await setTimeout(2);
}

/** A game whose lobby takes any options, so that a test can start from a position. */
export const openGame = (ruleset, settings = {}) =>
  createGame(ruleset, { allowedOptions: 'all', ...settings });

/** The same, but it runs on a server with no guard, to show what the guard is for. */
export function trustingGame(...given) {
  const game = openGame(...given);
  return { ...game, plugins: game.plugins.filter(({ name }) => name === 'sandtable') };
}

/** boardgame.io's real server, on a free port of the loopback, until the test is over. */
export async function startServer(games, { isGuarded = true, guarded = games, db, uuid } = {}) {
  const server = Server({ games, db, uuid, origins: false });
  if (isGuarded) guardServer(server, guarded);
  const running = await server.run({ port: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.kill(running));
  const address = `http://127.0.0.1:${running.appServer.address().port}`;
  return { address, bare: server, db: server.db, lobby: new LobbyClient({ server: address }) };
}

/** A real client, which keeps the text of every message that it is sent. */
export function clientOf({ address }, game, seat) {
  const socketOpts = { forceNew: true, transports: ['websocket'] };
  const multiplayer = SocketIO({ server: address, socketOpts });
  const client = Client({ game, multiplayer, debug: false, ...seat });
  const traffic = [];
  const count = (event) => traffic.filter((text) => text.includes(`,["${event}",`)).length;
  onTestFinished(() => client.transport.socket && client.stop());

  return Object.assign(client, {
    traffic,
    count,
    dial() {
      client.start();
      client.transport.socket.io.engine.on('message', (text) => traffic.push(text));
    },
    async connect() {
      const before = count('sync');
      client.dial();
      await until(() => count('sync') > before);
    },
    /** Sends what boardgame.io's own client would not. */
    send(action, playerID = seat.playerID) {
      const payload = { playerID, credentials: seat.credentials, ...action.payload };
      const { _stateID } = client.getState();
      client.transport.socket.emit(
        'update',
        { ...action, payload },
        _stateID,
        seat.matchID,
        playerID,
      );
    },
  });
}

/** A match with a client in every seat, and a spectator. */
export async function openTable(server, game, setupData, numPlayers = 2) {
  const { lobby } = server;
  const { matchID } = await lobby.createMatch(game.name, { numPlayers, setupData });
  const seats = [];
  for (let seat = 0; seat < numPlayers; seat++) {
    const playerID = String(seat);
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    seats.push(
      clientOf(server, game, { matchID, playerID, credentials: joined.playerCredentials }),
    );
  }
  const spectator = clientOf(server, game, { matchID });
  const everyone = [...seats, spectator];

  /** Waits until all that a seat's messages so far have caused has reached everyone. */
  async function settle(seat = seats[0]) {
    const before = everyone.map((client) => client.count('chat'));
    seat.sendChatMessage('over');
    await until(() => everyone.every((client, index) => client.count('chat') > before[index]));
  }
  const hasHeard = (seat, isConnected) => () =>
    everyone.every(
      (client) =>
        !client.transport.isConnected ||
        client.matchData?.[seat.playerID].isConnected === isConnected,
    );
  async function connect(client) {
    await client.connect();
    if (client !== spectator) await until(hasHeard(client, true));
  }
  for (const client of everyone) await connect(client);

  return {
    matchID,
    seats,
    spectator,
    settle,
    async act(seat, action) {
      const before = seat.count('update') + seat.count('patch');
      seat.moves.act(action);
      await until(() => seat.count('update') + seat.count('patch') > before);
      await settle(seat);
    },
    async reconnect(client) {
      client.stop();
      if (client !== spectator) await until(hasHeard(client, false));
      await connect(client);
      await settle();
    },
    /** What a client was sent, less the chat that paces the test and the ids that are random. */
    heard: (client) =>
      client.traffic
        .filter((text) => !/^\d\/[\w-]+,(\["chat"|\{"sid")/.test(text))
        .map((text) => text.replaceAll(matchID, 'MATCH')),
  };
}
