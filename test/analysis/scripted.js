// A tiny game on a row of squares, which follows a script, so that a test knows all that happens in it.
import { right } from 'fp-ts/lib/Either.js';
import { codec as c, defineRuleset } from 'sandtable';

const anything = c.jsonObject;
const SQUARES = Array.from({ length: 10 }, (_, x) => ({ id: `s${x}`, at: { x, y: 0 } }));

const pieceOf = (game, id) => game.pieces.find((piece) => piece.id === id);

/** A step of the script is an action, with the pieces that are then `gone` from the scene or `back` in it. */
function follow(game, { type, unit, to }, referee) {
  const { gone = [], back = [] } = game.script[game.step++];
  if (type === 'march') pieceOf(game, unit).at = to;
  for (const id of gone) pieceOf(game, id).isGone = true;
  for (const id of back) pieceOf(game, id).isGone = false;
  if (game.step === game.script.length) referee.finish(game.winners, game.reason);
}

function choices({ script, step }) {
  const { gone, back, ...action } = script[step];
  return [action];
}

const DEFAULTS = {
  script: [{ type: 'wait', player: 'red' }],
  pieces: [],
  players: ['red', 'blue'],
  winners: ['red'],
  reason: 'done',
  marks: [],
};

/** Each action is a turn. */
export default defineRuleset({
  id: 'lane',
  title: 'Lane',
  version: 1,
  scenarios: { only: { description: 'As the options say.', options: {} } },
  codecs: { options: anything, state: anything, action: anything, view: anything, event: anything },
  setup: (options) =>
    right({ stack: [{ kind: 'play' }], result: null, step: 0, ...DEFAULTS, ...options }),
  players: ({ players }) => players,
  frames: {
    play: {
      toAct: ({ script, step }) => [script[step].player],
      choices,
      actions: { march: { effect: follow }, strike: { effect: follow }, wait: { effect: follow } },
    },
  },
  view: ({ step, pieces, marks }, header) => {
    return { ...header, turn: step + 1, phase: 'play', decision: null, pieces, marks };
  },
  determinize: () => ({}),
  describe: ({ type }) => type,
  violations: () => [],
  metrics: ({ step }) => ({ steps: step }),
  scene: ({ pieces, marks }) => ({
    cells: SQUARES.map((cell) => ({
      ...cell,
      terrain: 'clear',
      ...(marks.includes(cell.id) && { mark: 'Flag' }),
    })),
    pieces: pieces
      .filter(({ isGone }) => !isGone)
      .map(({ id, player, type, at, cost }) => {
        return { id, player, type, at, figures: cost ? { cost } : {} };
      }),
    fields: [
      { name: 'unit', kind: 'piece' },
      { name: 'attackers', kind: 'piece' },
      { name: 'to', kind: 'cell' },
      { name: 'target', kind: 'piece' },
    ],
  }),
});
