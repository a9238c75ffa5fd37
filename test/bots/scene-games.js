// Games that have a scene and no bots of their own.
import { codec as c, defineGame } from '../../src/core/index.js';
import { defineHexGame } from '../../src/hex/index.js';

const force = (player, hexes) =>
  hexes.map((at, index) => ({ id: `${player}-${index + 1}`, player, type: 'foot', at }));

/** Three a side on a plain, with a town in the north that is worth more than a unit. */
export const skirmish = defineHexGame({
  id: 'skirmish',
  title: 'Skirmish',
  players: ['west', 'east'],
  turnLimit: 4,
  map: {
    legend: { '.': 'clear', t: 'town' },
    rows: ['. . . t . . .', ...Array(4).fill('. . . . . . .')],
  },
  tables: {
    terrain: { clear: {}, town: { defence: 2 } },
    unitTypes: { foot: { attack: 3, movement: 2 } },
    combat: {
      mandatory: false,
      results: {
        '1:1': ['AR', 'AR', '--', '--', 'DR', 'DR'],
        '2:1': ['--', 'DR', 'DR', 'DE', 'DE', 'DE'],
      },
    },
    victory: { hexes: { '0401': 10 }, elimination: 1 },
  },
  position: {
    units: [...force('west', ['0103', '0104', '0105']), ...force('east', ['0703', '0704', '0705'])],
  },
});

const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

const place = {
  candidates: ({ marks }) => SQUARES.filter((to) => marks[to] === '').map((to) => ({ to })),
  effect(game, { player, to }, referee) {
    game.marks[to] = player;
    game.stack.pop();
    const isLine = LINES.some((line) => [...line].every((at) => game.marks[at] === player));
    if (isLine || !game.marks.includes('')) referee.finish(isLine ? [player] : [], 'board');
  },
};

export const noughts = defineGame({
  id: 'noughts',
  title: 'Noughts and crosses',
  players: ['x', 'o'],
  turnLimit: 5,
  scenarios: {},
  fields: {
    options: {},
    state: { marks: c.array(c.oneOf('mark', ['', 'x', 'o'])) },
    frames: { placing: { player: c.oneOf('player', ['x', 'o']) } },
    actions: { place: { to: c.integer(0, 8) } },
    events: {},
  },
  setup: () => ({ marks: SQUARES.map(() => '') }),
  sequence: () => ['x', 'o'].map((player) => ({ kind: 'placing', player })),
  frames: { placing: { actions: { place } } },
  scene: ({ marks }) => ({
    cells: SQUARES.map((at) => ({
      id: `${at}`,
      at: { x: at % 3, y: Math.floor(at / 3) },
      terrain: 'square',
    })),
    pieces: marks.flatMap((player, at) =>
      player ? { id: `${player}${at}`, player, type: 'mark', at: `${at}`, figures: {} } : [],
    ),
    fields: [{ name: 'to', kind: 'cell' }],
  }),
});

/** Each situation that a bot meets in one seat, with its answer, over a game's first actions. */
export function decisionsOf(toolkit, options, bots, seat, most = Infinity) {
  const { ruleset } = toolkit;
  const start = ruleset.setup(options, 1).right;
  const [players, game, decisions] = [ruleset.players(start), ruleset.fork(start, 1), []];
  for (let seed = 0; seed < most && !game.result(); seed++) {
    const [player] = game.toAct();
    const view = ruleset.view(game.snapshot(), player);
    const situation = { ruleset, toolkit, view, actions: game.legalActions(player), seed };
    const action = bots[players.indexOf(player)].choose(situation);
    const refusal = game.play(action).left;
    if (refusal) throw new Error(refusal.message);
    if (player === players[seat]) decisions.push({ situation, action });
  }
  return { decisions, state: game.snapshot() };
}
