import { codec as c, type Codec, type Seed, type Shape, type TypeOf } from '../../core/index.js';
import { choiceFields } from '../input.js';

/** Raised only by a change that could break a client. */
export const PROTOCOL = 1;

const anything = c.custom<unknown>('anything', (input) => ({ _tag: 'Right', right: input }));

/** Values of some kinds, with no limit on the length of text. */
function only<A>(name: string, accepts: (input: unknown) => boolean): Codec<A> {
  return c.refine(anything, (input) => (accepts(input) ? null : `expected ${name}.`)) as Codec<A>;
}

/** A larger number would not come back as it was sent. */
const label = only<Seed>(
  'a whole number of up to 15 digits, or text of 1 to 200 characters',
  (input) => Number.isSafeInteger(input) || c.text.is(input),
);

/** A request's id, which its reply repeats. */
export const idCodec = label;

const id = c.optional(label);
const flag = c.optional(c.boolean);
const seed = c.optional(label);
const game = c.text;
const action = c.jsonObject;
const viewer = c.nullable(c.text);

const viewerList = c.array(viewer, 0, 100);
const viewers = c.custom<boolean | readonly (string | null)[]>('viewers', (input, context) =>
  (typeof input === 'boolean' ? c.boolean : viewerList).validate(input, context),
);

/** What a reply about a position carries on request. */
const extras = {
  views: c.optional(viewers),
  actions: flag,
  text: flag,
  state: flag,
  metrics: flag,
};

/** The members of a request that ask for more in its reply. */
export type Extras = Shape<typeof extras>;

/** How a seat's view is asked for. `seatView` judges the cursor, which comes from the player. */
const looking = {
  cursor: c.optional(only<string>("a cursor's text", (cursor) => typeof cursor === 'string')),
  lean: flag,
  text: flag,
};

/** Which encoding is wanted. */
const setUp = { ruleset: c.text, ...choiceFields, version: c.optional(c.text) };

const env = c.text;
const pick = c.integer(0, 1e9);

/** With more, an index into all the observations of a large game might not fit 32 bits. */
const MOST_IN_ENVIRONMENT = 4096;

/** Every request. */
export const requestCodec = c.variants('op', {
  hello: { id, protocol: c.optional(c.integer(1)) },
  list: { id, ruleset: c.optional(c.text) },

  new: { id, ruleset: c.text, ...choiceFields, seed, ...extras },
  load: { id, save: only<string>("a save's text", (save) => typeof save === 'string'), ...extras },
  restore: { id, ruleset: c.text, from: c.jsonObject, ...extras },
  determinize: { id, ruleset: c.text, view: c.jsonObject, seed, ...extras },
  fork: { id, game, seed, ...extras },
  rewind: { id, game, length: c.integer(0, 1e9), ...extras },
  close: { id, game },

  play: { id, game, action, faces: c.optional(c.array(c.integer())), ...extras },
  'play-forced': { id, game, players: c.optional(c.array(c.text, 0, 100)), ...extras },
  undo: { id, game, player: c.text, ...extras },
  'take-back': { id, game, player: c.text, ...extras },
  redo: { id, game, ...extras },

  'seat-view': { id, game, seat: c.optional(c.text), ...looking },
  'play-as': { id, game, seat: c.text, action: c.optional(anything), ...looking },
  'undo-as': { id, game, seat: c.text, ...looking },

  look: { id, game, ...extras },
  log: { id, game, viewer: c.optional(c.text), since: c.optional(c.integer(0, 1e9)), text: flag },
  preview: { id, game, action, text: flag },
  outcomes: { id, game, action, ...extras },
  playout: { id, game, seed, maxActions: c.optional(c.integer(0, 1e9)), ...extras },
  bot: { id, game, player: c.text, bot: c.optional(c.text), seed },
  describe: {
    id,
    ruleset: c.optional(c.text),
    game: c.optional(game),
    viewer: c.optional(c.text),
    action: c.optional(action),
    event: c.optional(c.jsonObject),
  },
  goal: { id, game, viewer: c.optional(c.text) },
  audit: { id, game },
  render: { id, game, viewer: c.optional(c.text) },
  save: { id, game },

  encoding: { id, ...setUp },
  encode: {
    id,
    ...setUp,
    view: c.jsonObject,
    actions: c.optional(c.array(anything, 0, Infinity)),
    picks: c.optional(c.array(pick)),
  },
  'env-open': {
    id,
    ...setUp,
    games: c.optional(c.integer(1, MOST_IN_ENVIRONMENT)),
    opponent: c.optional(c.text),
    seat: c.optional(c.text),
    metric: c.optional(c.text),
    weight: c.optional(c.number(-1e9)),
    favours: c.optional(c.text),
    autoReset: c.optional(c.oneOf('kind of reset', ['next-step', 'same-step'])),
    illegal: c.optional(c.oneOf('answer to an illegal pick', ['refuse', 'lose'])),
  },
  'env-reset': { id, env, seeds: c.optional(c.array(c.nullable(label))) },
  'env-step': { id, env, picks: c.array(c.nullable(pick)) },
  'env-observe': { id, env, viewer: c.text },
  'env-render': { id, env, game: c.optional(c.integer()), viewer: c.optional(c.text) },
  'env-close': { id, env },
});

/** Any request, or the one that is named. */
export type Request<Op extends string = string> = Extract<
  TypeOf<typeof requestCodec>,
  { readonly op: Op }
>;
