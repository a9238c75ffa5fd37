// A boardgame.io server and two clients, which play a short game of Battle over the loopback.
import { createRequire } from 'node:module';
import { actionsIn } from 'sandtable';
import { battle } from 'sandtable/battle';
import { createGame, guardServer } from 'sandtable/boardgameio';
import { heuristic } from 'sandtable/bots';

// Node cannot `import` boardgame.io's entry points. A bundler can.
const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const { Origins, Server } = require('boardgame.io/server');

const game = createGame(battle, { defaults: { options: { turnLimit: 5 } } });

/** Joins a match, and plays from this seat's view until the game is over. */
async function playSeat(address, lobby, matchID, playerID) {
  const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
  const client = Client({
    game,
    matchID,
    playerID,
    credentials: joined.playerCredentials,
    multiplayer: SocketIO({ server: address }),
    debug: false,
  });
  let sent = 0;
  client.start();

  return new Promise((resolve, reject) => {
    client.subscribe((state) => {
      if (!state) return;
      const { view, choices, answered, refusal } = state.G;
      if (refusal) reject(new Error(refusal.message));
      else if (state.ctx.gameover) resolve(state.G);
      else if (state.isActive && answered === sent) {
        const actions = actionsIn(choices);
        client.moves.act(heuristic.choose({ ruleset: battle, view, actions, seed: sent++ }));
      }
    });
  }).finally(() => client.stop());
}

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
guardServer(server, [game]);
const running = await server.run({ port: { host: '127.0.0.1', port: 0 } });
const address = `http://127.0.0.1:${running.appServer.address().port}`;

const lobby = new LobbyClient({ server: address });
const setupData = { scenario: 'fog-of-war' };
const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2, setupData });
const [red] = await Promise.all(['0', '1'].map((id) => playSeat(address, lobby, matchID, id)));
for (const event of red.events.slice(-5)) console.log(battle.describe(event, red.view));

server.kill(running);
