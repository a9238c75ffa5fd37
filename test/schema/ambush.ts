import { codec as c, defineGame, optionalRuleFor, ruleCatalogue } from '../../src/core/index.js';

const players = ['red', 'blue'];
const player = c.oneOf('player', players);

const night = c.described(
  'Marches are shorter.',
  optionalRuleFor()({
    id: 'night',
    title: 'Night march',
    section: '§2',
    excludes: ['dawn'],
    parameters: { codec: c.object({ hours: c.integer(1, 12) }), defaults: { hours: 8 } },
    hooks: () => ({}),
  }),
);
const dawn = c.described('They meet early.', {
  id: 'dawn',
  title: 'Dawn',
  section: '§3',
  hooks: () => ({}),
});

const [byName, byNumber] = [c.oneOf('pace', ['slow', 'fast']), c.integer(1, 3)];
const pace = c.custom(
  'a pace',
  (input, context) => (typeof input === 'number' ? byNumber : byName).validate(input, context),
  { anyOf: [byName, byNumber] },
);

/** A user's game, with descriptions, optional rules and a codec of its own. */
export const ambush = defineGame({
  id: 'ambush',
  title: 'Ambush',
  players,
  turnLimit: 5,
  scenarios: { usual: { description: 'Two columns.', options: { troops: 4 } } },
  optionalRules: ruleCatalogue({}, [night, dawn]),
  fields: {
    options: {
      troops: c.described('How many each side has.', c.integer(1, 20)),
      ground: c.optional(c.described('Where they meet.', c.oneOf('ground', ['wood', 'moor']))),
    },
    state: { ground: c.text, troops: c.each(players, c.integer()) },
    frames: { road: { player } },
    actions: { march: c.described('Moves the column.', { pace }) },
    events: { marched: c.described('The column has moved.', { player, pace }) },
  },
  setup: ({ troops, ground = 'moor' }) => ({ ground, troops: { red: troops, blue: troops } }),
  sequence: () => players.map((player) => ({ kind: 'road', player })),
  frames: {
    road: {
      actions: {
        march: {
          candidates: (_, player) => ['slow', 2].map((pace) => ({ type: 'march', player, pace })),
          effect(game, { player, pace }, referee) {
            referee.emit?.({ type: 'marched', player, pace });
            game.stack.pop();
          },
        },
      },
    },
  },
});
