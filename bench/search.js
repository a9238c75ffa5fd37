// Measures tree search on Battle: Sandtable's beside boardgame.io's MCTSBot, from the same positions.
import Table from 'cli-table3';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { history, orThrow, replay } from 'sandtable';
import { battle } from 'sandtable/battle';
import { createGame } from 'sandtable/boardgameio';
import { createSearch, heuristic, playMatch } from 'sandtable/bots';
import { measure } from './rate.js';

// Outside production, boardgame.io checks every state that a move makes.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const SEED = 1;
const ITERATIONS = 100;
const DEPTHS = [10, 50];

const game = createGame(battle, { seed: () => SEED, keptEvents: 0 });
const [{ options }] = Object.values(battle.scenarios);
const match = orThrow(playMatch(battle, options, SEED, [heuristic, heuristic]));

/** Three positions from the first half of one game, as each search takes them. */
function positions() {
  const reduce = CreateGameReducer({ game });
  const found = [];
  let theirs = InitializeGame({ game });
  for (const [index, { action }] of history(match).entries()) {
    const { player } = action;
    const state = orThrow(replay(match, index));
    const playerID = String(battle.players(state).indexOf(player));
    const [view, actions] = [battle.view(state, player), battle.legalActions(state, player)];
    if (JSON.stringify(game.playerView({ G: theirs.G, playerID }).view) !== JSON.stringify(view)) {
      throw new Error(`The two games differ after ${index} actions.`);
    }
    if (view.phase === 'movement' && actions.length > 1) {
      found.push({ view, actions, theirs, playerID });
    }
    const payload = { type: 'act', args: [action], playerID };
    theirs = reduce(theirs, { type: 'MAKE_MOVE', payload });
  }
  return [0, 0.25, 0.5].map((share) => found[Math.floor(share * found.length)]);
}

const starts = positions();

/** Each contender searches every position once, and gives the iterations that it made. */
function contendersAt(depth) {
  const ours = createSearch({ iterations: ITERATIONS, guide: { depth } });
  // With a seed, MCTSBot would rebuild its generator for every draw.
  const { enumerate } = game.ai;
  const mcts = new MCTSBot({ game, enumerate, iterations: ITERATIONS, playoutDepth: depth });

  function searchOurs(seed) {
    let forks = 0;
    const ruleset = { ...battle, fork: (...given) => (forks++, battle.fork(...given)) };
    for (const { view, actions } of starts) ours.choose({ ruleset, view, actions, seed });
    return forks;
  }

  function searchTheirs() {
    let iterations = 0;
    for (const { theirs, playerID } of starts) {
      // It has finished by the time that it returns its promise.
      mcts.play(theirs, playerID);
      iterations += mcts.iterationCounter;
    }
    return iterations;
  }

  return [searchOurs, searchTheirs];
}

const table = new Table({
  head: ['Playout depth', 'Sandtable', 'MCTSBot', 'Times MCTSBot'],
  colAligns: ['right', 'right', 'right', 'right'],
  style: { head: [], border: [], compact: true },
});
for (const depth of DEPTHS) {
  const rates = measure(contendersAt(depth), { warmUps: 3, rounds: 9, roundMs: 400 });
  const [ours, theirs] = rates.map(({ actionsPerSecond }) => actionsPerSecond);
  const whole = (rate) => Math.round(rate).toLocaleString('en');
  table.push([depth, whole(ours), whole(theirs), (ours / theirs).toFixed(1)]);
}
console.log(`Iterations a second, with Node ${process.version} on ${cpus()[0]?.model}\n${table}`);
