import { codec as c, defineGame } from '../../src/core/index.js';

/*
 * A game whose truth is known. Each player may move a horse and a foot forward, and must then salute.
 * Red wins if a d20 shows no more than `bias`. Each piece that has moved shifts that towards its owner
 * by its option. With `ambush`, blue may win outright, which the heuristic never thinks of.
 */

const players = ['red', 'blue'];
const TYPES = ['horse', 'foot'];
const [HOME, FORWARD] = [
  { red: 0, blue: 6 },
  { red: 1, blue: 5 },
];
const settings = {
  bias: c.integer(0, 20),
  horse: c.integer(-20, 20),
  foot: c.integer(-20, 20),
  ambush: c.boolean,
};
const options = Object.fromEntries(
  Object.entries(settings).map(([name, codec]) => [name, c.optional(codec)]),
);

const shiftOf = (state, player) =>
  TYPES.reduce(
    (sum, type) => sum + (state.moved.includes(`${player}-${type}`) ? state[type] : 0),
    0,
  );

const scene = ({ moved }) => ({
  cells: [0, 1, 2, 3, 4, 5, 6].map((x) => ({ id: `c${x}`, at: { x, y: 0 }, terrain: 'road' })),
  pieces: players.flatMap((player) =>
    TYPES.map((type) => {
      const id = `${player}-${type}`;
      const at = `c${(moved.includes(id) ? FORWARD : HOME)[player]}`;
      return { id, player, type, at, figures: { strength: 1 } };
    }),
  ),
  fields: [
    { name: 'unit', kind: 'piece' },
    { name: 'to', kind: 'cell' },
  ],
});

const leave = (game) => void game.stack.pop();

const design = {
  id: 'lane',
  title: 'The Lane',
  players,
  fields: {
    options,
    state: { ...settings, moved: c.array(c.text) },
    frames: { march: { player: c.text }, parade: { player: c.text }, toss: {} },
    actions: { move: { unit: c.text, to: c.text }, halt: {}, ambush: {}, salute: {} },
    events: {},
  },
  turnLimit: 1,
  scenarios: { usual: { description: 'Two pieces each.', options: {} } },
  setup: (given) => ({ bias: 10, horse: 8, foot: 0, ambush: false, ...given, moved: [] }),
  sequence: () => [
    ...players.flatMap((player) => ['march', 'parade'].map((kind) => ({ kind, player }))),
    { kind: 'toss' },
  ],
  frames: {
    march: {
      actions: {
        move: {
          candidates: ({ moved }, player) =>
            TYPES.map((type) => ({ unit: `${player}-${type}`, to: `c${FORWARD[player]}` })).filter(
              ({ unit }) => !moved.includes(unit),
            ),
          effect: (game, { unit }) => void game.moved.push(unit),
        },
        halt: { effect: leave },
        ambush: {
          candidates: ({ ambush }, player) => (ambush && player === 'blue' ? [{}] : []),
          effect: (_game, _action, referee) => referee.finish(['blue'], 'ambush'),
        },
      },
    },
    parade: { actions: { salute: { effect: leave } } },
    toss: {
      resolve(game, referee) {
        const needed = game.bias + shiftOf(game, 'red') - shiftOf(game, 'blue');
        const roll = referee.dice.roll({ sides: 20, player: 'red', purpose: 'toss' });
        referee.finish([roll <= needed ? 'red' : 'blue'], 'toss');
      },
    },
  },
};

/** It moves all that it can, and knows of nothing else. */
const heuristic = {
  name: 'heuristic',
  choose: ({ actions }) => actions.find(({ type }) => type !== 'ambush'),
};

/** With a scene, and no heuristic. */
export const bareLane = defineGame({ ...design, scene });

export const lane = { ruleset: bareLane, heuristic, guide: { bot: heuristic, iterations: 24 } };

export const scenelessLane = { ...lane, ruleset: defineGame(design) };
