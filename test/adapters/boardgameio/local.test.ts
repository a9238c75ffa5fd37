import { createRequire } from 'node:module';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createGame } from '../../../src/adapters/boardgameio/index.js';
import { battle } from '../../../src/battle/index.js';
import { attack, deploy, endPhase, positionOptions, rules } from '../../battle/positions.js';

const require = createRequire(import.meta.url);
const { MCTSBot, RandomBot, Step } = require('boardgame.io/ai');
const { Client } = require('boardgame.io/client');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { Local } = require('boardgame.io/multiplayer');

function started(settings) {
  const client = Client({ debug: false, ...settings });
  client.start();
  onTestFinished(() => client.stop());
  return client;
}

const searcher = (game) =>
  new MCTSBot({ game, enumerate: game.ai.enumerate, seed: 1, iterations: 12, playoutDepth: 2 });

describe('a game with no server needs no guard', () => {
  it('with `Local`', () => {
    const game = { ...createGame(battle), deltaState: true };
    const [red, blue] = ['0', '1'].map((playerID) =>
      started({ game, playerID, multiplayer: Local() }),
    );
    red.moves.act(deploy('infantry', '0101'));
    expect(red.getState().G).toMatchObject({
      view: { viewer: 'red' },
      eventCount: 1,
      refusal: null,
    });
    expect(blue.getState().G).toMatchObject({ view: { viewer: 'blue' }, eventCount: 0 });
  });

  it('against a bot', async () => {
    const multiplayer = Local({ bots: { 0: RandomBot } });
    const options = positionOptions({ a: 'red infantry 0602', b: 'blue infantry 0609' });
    const game = createGame(battle, { defaults: { options } });
    const blue = started({ game, playerID: '1', multiplayer });
    await vi.waitFor(() => expect(blue.getState().isActive).toBe(true), 60_000);
  });

  it('for a single player, whom a bot may help', async () => {
    const game = createGame(battle);
    const client = started({ game, playerID: '0' });
    client.moves.act(deploy('infantry', '0101'));
    await Step(client, searcher(game));
    expect(client.getState().G).toMatchObject({ answered: 2, eventCount: 2, refusal: null });
  });

  it('in a reducer, on a state that was stored', () => {
    const game = createGame(battle);
    const stored = JSON.parse(JSON.stringify(InitializeGame({ game })));
    const payload = { type: 'act', args: [deploy('infantry', '0101')], playerID: '0' };
    const { G } = CreateGameReducer({ game })(stored, { type: 'MAKE_MOVE', payload });
    expect(game.playerView({ G, playerID: '0' })).toMatchObject({ eventCount: 1, refusal: null });
  });
});

describe('MCTSBot', () => {
  /** Red is to attack, and does not know the type of blue's far unit. */
  function facing(type, seed) {
    const units = {
      gun: 'red artillery 0605',
      foe: 'blue infantry 0606',
      far: `blue ${type} 0611`,
    };
    const options = positionOptions(units, rules('fog-of-war'));
    const game = createGame(battle, { defaults: { options }, seed: () => seed });
    const red = started({ game, playerID: '0' });
    red.moves.act(endPhase());
    return { game, red };
  }
  const tree = ({ state, visits, children }) => [state.G.state, visits, children.map(tree)];

  async function search({ game }, state) {
    const { action, metadata } = await searcher(game).play(state, '0');
    return { action, trees: metadata.children.map(tree) };
  }

  it('searches alike in twins that differ in a secret and in the dice to come', async () => {
    const [first, second] = [facing('infantry', 1), facing('armoured', 2)];
    const found = await search(first, first.red.store.getState());
    expect(found.trees.length).toBeGreaterThan(1);
    expect(await search(second, second.red.store.getState())).toEqual(found);
    expect(await search(first, first.red.getState())).toEqual(found);
  });

  it('leaves the true game its own secrets and dice', async () => {
    const [searched, plain] = [facing('armoured', 1), facing('armoured', 1)];
    await search(searched, searched.red.store.getState());
    for (const { red } of [searched, plain]) red.moves.act(attack(['gun'], '0606'));
    expect(searched.red.getState().G.refusal).toBeNull();
    expect(searched.red.store.getState().G).toEqual(plain.red.store.getState().G);
  });
});
