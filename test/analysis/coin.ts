import { left, right } from 'fp-ts/lib/Either.js';
import { codec as c, createRandom } from '../../src/core/index.js';

/*
 * The least that a run needs of a ruleset, so that a test can afford thousands of games. Each player
 * passes or pushes once, and a push wins over a pass. Else red wins with the chance `bias`, and the
 * next `draws` of the chances is a draw. One game in ten offers a `bow`, and has a metric for it.
 */

const action = c.object({ type: c.oneOf('type', ['pass', 'push', 'bow']), player: c.text });

function result({ luck, bias, draws, players, picks }) {
  if (picks.length < players.length) return null;
  const pushers = players.filter((_, seat) => picks[seat] === 'push');
  if (pushers.length === 1) return { winners: pushers, reason: 'push' };
  if (luck >= bias && luck < bias + draws) return { winners: [], reason: 'edge' };
  return { winners: [players[luck < bias ? 0 : 1]], reason: 'toss' };
}

const isRare = ({ luck }) => luck > 0.9;

export const coin = {
  id: 'coin',
  version: 1,
  scenarios: { two: { options: {} }, three: { options: { players: ['red', 'blue', 'green'] } } },
  optionalRules: [],
  codecs: { action },
  setup: ({ bias = 0.5, draws = 0, players = ['red', 'blue'] }, seed) =>
    bias > 1
      ? left({ code: 'invalid-options', message: 'Too biased.' })
      : right({ luck: createRandom(seed).fraction(), bias, draws, players, picks: [] }),
  players: ({ players }) => players,
  toAct: ({ players, picks }) => players.slice(picks.length, picks.length + 1),
  legalActions: (state, player) =>
    ['pass', 'push', ...(isRare(state) ? ['bow'] : [])].map((type) => ({ type, player })),
  result,
  step: (state, { type }) =>
    right({ state: { ...state, picks: [...state.picks, type] }, events: [], rolls: [] }),
  view: (_, viewer) => ({ viewer }),
  metrics: (state) => ({
    luck: state.luck - state.bias,
    seats: state.players.length,
    ...(isRare(state) && { rarity: 1 - state.luck }),
  }),
  provenance: () => [],
};

export const passer = { name: 'passer', choose: ({ actions }) => actions[0] };
export const pusher = { name: 'pusher', choose: ({ actions }) => actions[1] };

/** Games that the toss alone decides. */
export const tosses = { ruleset: coin, bots: [passer, passer], seed: 1 };
