import { right } from 'fp-ts/lib/Either.js';
import { codec as c, defineRuleset } from '../../src/core/index.js';

const PLAYERS = ['red', 'blue'];
const other = (player) => (player === 'red' ? 'blue' : 'red');
const anything = c.jsonObject;

/** A game of one frame, in which `rules` says what there is to do and `secrets` what red cannot see. */
function smallGame(id, opening, rules, secrets = {}) {
  return defineRuleset({
    id,
    title: id,
    version: 1,
    scenarios: { only: { description: id, options: {} } },
    codecs: {
      options: anything,
      state: anything,
      action: anything,
      view: anything,
      event: anything,
    },
    setup: (options) =>
      right({ stack: [{ kind: 'play' }], result: null, toMove: 'red', ...opening, ...options }),
    players: () => PLAYERS,
    frames: { play: { toAct: ({ toMove }) => [toMove], ...rules } },
    view: (state, header) => {
      const hidden = ['rng', ...(header.viewer === 'blue' ? [] : Object.keys(secrets))];
      const open = Object.entries(state).filter(([field]) => !hidden.includes(field));
      return { ...header, turn: 1, phase: 'play', decision: { kind: 'play' }, open };
    },
    determinize: ({ open }, random) => ({
      ...Object.fromEntries(Object.entries(secrets).map(([name, all]) => [name, random.pick(all)])),
      ...Object.fromEntries(open),
    }),
    describe: ({ type }) => type,
    violations: () => [],
    metrics: () => ({}),
  });
}

/** Take one to three stones, and win by taking the last. The winning move leaves a multiple of four. */
export const nim = smallGame(
  'nim',
  { stones: 10 },
  {
    choices: ({ stones }, player) =>
      [1, 2, 3]
        .filter((count) => count <= stones)
        .map((count) => ({ type: 'take', player, count })),
    actions: {
      take: {
        check: ({ stones }, { count }) =>
          count > stones ? { code: 'few', message: 'Few.' } : null,
        effect(game, { player, count }, referee) {
          game.stones -= count;
          game.toMove = other(player);
          if (game.stones === 0) referee.finish([player], 'last-stone');
        },
      },
    },
  },
);

/**
 * Blue holds a card from 1 to 4. Red may fold for a draw, roll a die and win on a 1 or 2, or call.
 * Blue must then play its card, and only a 4 wins. So calling is worth 3/4, whatever the card is.
 */
export const wager = smallGame(
  'wager',
  { card: 1 },
  {
    choices: ({ card }, player) =>
      player === 'red'
        ? ['fold', 'roll', 'call'].map((type) => ({ type, player }))
        : [{ type: 'show', player, card }],
    actions: {
      fold: { effect: (_game, _action, referee) => referee.finish([], 'fold') },
      roll: {
        effect(_game, { player }, referee) {
          const face = referee.dice.roll({ sides: 6, player, purpose: 'wager' });
          referee.finish([face <= 2 ? 'red' : 'blue'], 'roll');
        },
      },
      call: { effect: (game) => void (game.toMove = 'blue') },
      show: {
        check: (state, { card }) => (card === state.card ? null : { code: 'lie', message: 'No.' }),
        effect: ({ card }, _action, referee) =>
          referee.finish([card === 4 ? 'blue' : 'red'], 'show'),
      },
    },
  },
  { card: [1, 2, 3, 4] },
);

/**
 * Red posts each of its units once, in a place of its own from 1 to 4, and then ends the phase, or
 * gambles: a die above `needs` scores 6, and any other loses 6.
 */
export const postings = smallGame(
  'postings',
  { posts: { a: 0, b: 0, c: 0 }, needs: null, score: 0 },
  {
    choices: ({ posts, needs }, player) => [
      ...Object.keys(posts)
        .filter((unit) => posts[unit] === 0)
        .flatMap((unit) => [1, 2, 3, 4].map((to) => ({ type: 'post', player, unit, to })))
        .filter(({ to }) => !Object.values(posts).includes(to)),
      { type: 'end', player },
      ...(needs === null ? [] : [{ type: 'gamble', player }]),
    ],
    actions: {
      post: {
        check: ({ posts }, { unit, to }) =>
          posts[unit] || Object.values(posts).includes(to) ? { code: 'no', message: 'No.' } : null,
        effect: (game, { unit, to }) => void (game.posts[unit] = to),
      },
      end: { effect: (game) => void (game.toMove = 'blue') },
      gamble: {
        effect(game, { player }, referee) {
          const face = referee.dice.roll({ sides: 6, player, purpose: 'gamble' });
          game.score = face > game.needs ? 6 : -6;
          game.toMove = 'blue';
        },
      },
    },
  },
);

/** Red takes up to three steps, and blue is asked about each one. */
export const gauntlet = smallGame(
  'gauntlet',
  { steps: 0, isAsked: false },
  {
    toAct: ({ isAsked, toMove }) => [isAsked ? 'blue' : toMove],
    choices: ({ steps, isAsked }, player) =>
      isAsked
        ? [{ type: 'allow', player }]
        : [...(steps < 3 ? [{ type: 'step', player }] : []), { type: 'end', player }],
    actions: {
      step: {
        effect: (game) => void Object.assign(game, { steps: game.steps + 1, isAsked: true }),
      },
      allow: {
        check: ({ isAsked }) => (isAsked ? null : { code: 'no', message: 'No.' }),
        effect: (game) => void (game.isAsked = false),
      },
      end: { effect: (game) => void (game.toMove = 'blue') },
    },
  },
);

/**
 * Red picks a road and scores its `lure`. Blue then strikes: red loses the road's `danger`, and scores a die and
 * the hidden `weather`, which are the same on every road. On the `wild` road the die counts the other way.
 */
export const ambush = smallGame(
  'ambush',
  { lure: { low: 0, high: 2 }, danger: { low: 0, high: 3 }, road: null, score: 0, weather: 0 },
  {
    choices: ({ lure }, player) =>
      player === 'blue'
        ? [{ type: 'strike', player }]
        : Object.keys(lure).map((road) => ({ type: 'march', player, road })),
    actions: {
      march: {
        effect: (game, { road }) =>
          void Object.assign(game, { road, score: game.lure[road], toMove: 'blue' }),
      },
      strike: {
        effect(game, { player }, referee) {
          const face = referee.dice.roll({ sides: 6, player, purpose: 'strike' });
          game.score += (game.road === 'wild' ? 7 - face : face) + game.weather;
          game.score -= game.danger[game.road];
          game.toMove = 'red';
        },
      },
    },
  },
  { weather: [-20, 0, 20] },
);
