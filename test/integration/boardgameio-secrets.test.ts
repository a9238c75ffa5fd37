import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createGame } from '../../src/adapters/boardgameio/index.js';
import { battle } from '../../src/battle/index.js';
import { orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import * as b from '../battle/positions.js';
import * as k from '../kriegspiel/positions.js';
import { openGame, openTable, startServer, trustingGame } from './boardgameio-table.js';

/** What a careful first attempt looks like: moves on the server, a `playerView` and no undo. */
function naiveGame(ruleset, { seed }) {
  return {
    name: ruleset.id,
    disableUndo: true,
    setup: (_, { options }) => ({ text: JSON.stringify(orThrow(ruleset.setup(options, seed()))) }),
    turn: { activePlayers: { all: null } },
    moves: {
      act: {
        client: false,
        move: ({ G }, action) => ({
          text: JSON.stringify(orThrow(ruleset.apply(JSON.parse(G.text), action))),
        }),
      },
    },
    playerView: ({ G, playerID }) => ({
      view: ruleset.view(JSON.parse(G.text), ['red', 'blue'][playerID] ?? null),
    }),
  };
}

const FEW = { forces: { red: { starting: 2 }, blue: { starting: 2 } } };
const facedown = (type) => [
  b.buy(type),
  b.endPhase(),
  b.buy('infantry', 'blue'),
  b.endPhase('blue'),
  b.deploy(type, '0101'),
  b.deploy('infantry', '0711', 'blue'),
  b.move('red-1', '0102'),
  b.endPhase(),
];

/** Two games each, which differ only in a secret of red's. */
const TWINS = {
  "Kriegspiel's deployment": {
    ruleset: kriegspiel,
    options: FEW,
    games: [
      [k.deploy('R1', 'J9'), k.deploy('B1', 'BB16'), k.deploy('R5', 'E9'), k.endPhase()],
      [k.deploy('R2', 'J10'), k.deploy('B1', 'BB16'), k.deploy('R17', 'E7'), k.endPhase()],
    ],
  },
  "Kriegspiel's tactics": {
    ruleset: kriegspiel,
    options: k.positionOptions({ R5: 'E9', B14: 'E10' }, { phase: 'combat' }),
    games: ['engage-and-hold', 'blitzkrieg'].map((tactic) => [
      k.attack(['R5'], ['E10']),
      k.choose('red', tactic),
    ]),
  },
  "Battle's fog of war": {
    ruleset: battle,
    options: b.rules('fog-of-war', 'buying-armies'),
    games: [facedown('infantry'), facedown('armoured')],
  },
  'the number of units bought': {
    ruleset: battle,
    options: b.rules('buying-armies'),
    games: [
      [b.buy('armoured'), b.buy('infantry', 'blue'), b.endPhase()],
      [b.buy('infantry'), b.buy('infantry', 'blue'), b.buy('infantry'), b.endPhase()],
    ],
  },
};

/** Plays both twins, with a reconnect, and gives what red, blue and a spectator were sent in each. */
async function traffic(
  { ruleset, options, games },
  { make = openGame, seeds = [1, 2], ...rest } = {},
) {
  const results = [];
  for (const [index, actions] of games.entries()) {
    const game = make(ruleset, { seed: () => seeds[index] });
    const table = await openTable(await startServer([game], rest), game, { options });
    const [red, blue] = table.seats;
    for (const action of actions) {
      const seat = action.player === 'red' ? red : blue;
      await table.act(seat, action);
      expect(seat.getState().G.refusal ?? null).toBeNull();
    }
    const before = blue.getState().G;
    for (const client of [blue, table.spectator]) await table.reconnect(client);
    expect(blue.getState().G).toEqual(before);
    results.push({
      red: table.heard(red),
      others: [table.heard(blue), table.heard(table.spectator)],
    });
  }
  return results;
}

const withPatches = (...given) => ({ ...openGame(...given), deltaState: true });

describe.each(Object.entries(TWINS))('%s', (_secret, twins) => {
  it.each([
    ['whole states', openGame, '"update"'],
    ['patches', withPatches, '"patch"'],
  ])('is in no message to another client, nor is the seed, with %s', async (_how, make, event) => {
    const [first, second] = await traffic(twins, { make });
    expect(first.red).not.toEqual(second.red);
    expect(first.others).toEqual(second.others);
    expect(first.others[0].join()).toContain(event);
    expect([first.red, first.others].flat(2).join()).not.toMatch(/"(rng|seed|prngstate)"/);
  });

  it('is given away by a naive adapter', async () => {
    const make = (...given) => ({ ...naiveGame(...given), seed: 1 });
    const [first, second] = await traffic(twins, { make, seeds: [1, 1], isGuarded: false });
    expect(first.others[0]).not.toEqual(second.others[0]);
  });
});

describe('a game that did not insist on the guard', () => {
  const isGuarded = false;
  const make = (...given) => ({ ...trustingGame(...given), seed: 1 });

  it("no message holds a secret or the game's generator", async () => {
    const [first, second] = await traffic(TWINS["Battle's fog of war"], { make, isGuarded });
    expect(first.others).toEqual(second.others);
  });

  it('the number of messages still counts secret moves', async () => {
    const [first, second] = await traffic(TWINS['the number of units bought'], { make, isGuarded });
    expect(second.others[0].length - first.others[0].length).toBe(1);
  });

  it('a naive adapter gives away its generator, even where nothing else differs', async () => {
    const twins = { ruleset: battle, options: {}, games: [[], []] };
    const naive = (...given) => ({ ...naiveGame(...given), seed: 1 });
    const [first, second] = await traffic(twins, { make: naive, isGuarded });
    expect(first.others[1]).not.toEqual(second.others[1]);
    expect(first.others[1].join()).toContain('rng');
  });
});

/** Plays on a clock that ticks before each action, and gives all that the lobby says at the end. */
async function lobbyText(options, actions, settings) {
  vi.useFakeTimers({ toFake: ['Date'], now: 1000 });
  onTestFinished(() => vi.useRealTimers());
  const game = (settings ? trustingGame : openGame)(battle);
  const server = await startServer([game], { ...settings, uuid: () => 'id' });
  const table = await openTable(server, game, { options });
  for (const action of actions) {
    vi.setSystemTime(Date.now() + 1000);
    await table.act(table.seats[action.player === 'red' ? 0 : 1], action);
  }
  const routes = [
    '/games/battle',
    '/games/battle/id',
    '/GAMES/other/id',
    '/games/battle?updatedAfter=2500',
  ];
  const texts = [];
  for (const route of routes) texts.push(await (await fetch(server.address + route)).text());
  vi.useRealTimers();
  return texts;
}

describe('the lobby', () => {
  const buying = b.rules('buying-armies');
  const hiding = (type) =>
    b.positionOptions(
      { hidden: `red ${type} 0602`, foe: 'blue armoured 0609' },
      b.rules('fog-of-war'),
    );

  it.each([
    [
      'a secret move',
      [buying, [b.buy('infantry')]],
      [buying, [b.buy('infantry'), b.buy('infantry')]],
    ],
    ['a refused move', [{}, []], [{}, [b.buy('infantry')]]],
    ["a secret in the creator's position", [hiding('infantry'), []], [hiding('armoured'), []]],
  ])('says the same of twins that differ in %s', async (_secret, first, second) => {
    expect(await lobbyText(...first)).toEqual(await lobbyText(...second));
    const bare = { isGuarded: false };
    expect(await lobbyText(...first, bare)).not.toEqual(await lobbyText(...second, bare));
  });

  it('shows the optional rules, and the time of the last move that everyone saw', async () => {
    const moves = [b.move('hidden', '0603'), b.move('hidden', '0711')];
    const { setupData, updatedAt } = JSON.parse((await lobbyText(hiding('infantry'), moves))[1]);
    expect(setupData).toEqual({ options: { optionalRules: { 'fog-of-war': true } } });
    expect(updatedAt).toBe(2000);
  });
});

it("the host's defaults reach neither the lobby nor another seat", async () => {
  const results = [];
  for (const type of ['infantry', 'armoured']) {
    const units = { hidden: `red ${type} 0602`, foe: 'blue armoured 0609' };
    const options = b.positionOptions(units, b.rules('fog-of-war'));
    const game = createGame(battle, { defaults: { options } });
    const server = await startServer([game], { isGuarded: true });
    const table = await openTable(server, game, undefined);
    await table.act(table.seats[0], b.move('hidden', '0603'));
    const { createdAt, updatedAt, matchID, ...listed } = await server.lobby.getMatch(
      'battle',
      table.matchID,
    );
    expect([createdAt, updatedAt, matchID]).not.toContain(undefined);
    results.push([listed, table.heard(table.seats[1])]);
  }
  expect(results[0]).toEqual(results[1]);
});
