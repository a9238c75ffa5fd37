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

const BANKS = [1, 2, 3, 4, 5, 6, 7].flatMap((row) => [
  `030${row}|040${row}`,
  `030${row}|040${row + 1}`,
]);

/** The town is across a river, far from the only bridge. The east cannot move, and wins unless it falls. */
export const crossing = (map) =>
  defineHexGame({
    id: 'crossing',
    title: 'Crossing',
    players: ['west', 'east'],
    turnLimit: 8,
    map: { legend: { '.': 'clear', '~': 'lake' }, ...map },
    tables: {
      terrain: { clear: {}, lake: { cost: 'prohibited' } },
      hexsides: { river: { cost: 'prohibited' }, bridge: { cancels: ['river'] } },
      unitTypes: { foot: { attack: 3, movement: 3 } },
      combat: { mandatory: false, results: { '1:1': ['--', '--', '--', '--', '--', '--'] } },
      victory: { hexes: { '0501': 10 }, bonus: { east: 5 } },
    },
    position: {
      units: [
        ...force('west', ['0101', '0102', '0201']),
        { ...force('east', ['0801'])[0], movement: 0 },
      ],
    },
  });

export const RIVER = {
  rows: Array(7).fill('. . . . . . . .'),
  hexsides: { river: BANKS.filter((side) => !side.endsWith('08')), bridge: ['0307|0407'] },
};
export const LAKE = { rows: [...Array(6).fill('. . . ~ . . . .'), '. . . . . . . .'] };

const SIDES = ['north', 'south'];
const side = c.oneOf('player', SIDES);

/** Two men stand face to face on flags, which score as a phase ends. A blow at long odds has no risk. */
export const standoff = defineGame({
  id: 'standoff',
  title: 'Standoff',
  players: SIDES,
  turnLimit: 4,
  scenarios: {},
  fields: {
    options: {},
    state: { health: c.each(SIDES, c.integer()), points: c.each(SIDES, c.integer()) },
    frames: { acting: { player: side, blows: c.integer() } },
    actions: { strike: { target: side }, done: {} },
    events: {},
  },
  setup: () => ({ health: { north: 20, south: 20 }, points: { north: 0, south: 0 } }),
  sequence: () => SIDES.map((player) => ({ kind: 'acting', player, blows: 2 })),
  frames: {
    acting: {
      actions: {
        strike: {
          candidates: (_, player, { blows }) =>
            SIDES.filter((target) => target !== player && blows > 0).map((target) => ({ target })),
          effect(game, { player, target }, referee, frame) {
            frame.blows--;
            if (referee.dice.roll({ sides: 6, player, purpose: 'hit' }) > 2) game.health[target]--;
          },
        },
        done: {
          effect(game, { player }) {
            game.points[player]++;
            game.stack.pop();
          },
        },
      },
    },
  },
  metrics: ({ points }) => ({ northPoints: points.north, southPoints: points.south }),
  scene: ({ health }) => ({
    cells: SIDES.map((id, y) => ({ id, at: { x: 0, y }, terrain: 'flag' })),
    pieces: SIDES.map((id) => {
      return { id, player: id, type: 'man', at: id, figures: { attack: 1, defence: health[id] } };
    }),
    fields: [{ name: 'target', kind: 'piece' }],
  }),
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
