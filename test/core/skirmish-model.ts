import {
  codec as c,
  eventVariants,
  optionalRuleFor,
  ruleCatalogue,
  stateFields,
  viewFields,
} from '../../src/core/index.js';

export const PLAYERS = ['red', 'blue'];
export const STANCES = ['charge', 'guard'];
export const DECK = ['ambush', 'fog', 'fog', 'reinforcements'];
export const TABLE = { volley: { dice: 3, hitOn: 5 }, melee: { winOn: 7, dodgedWinOn: 10 } };
export const ORDERS_A_TURN = 2;
export const FULL_STRENGTH = 6;

export const opponentOf = (player) => (player === 'red' ? 'blue' : 'red');

const optionalRule = optionalRuleFor();

export const catalogue = ruleCatalogue({ volleyDice: true, hitOn: true }, [
  optionalRule({
    id: 'massed-volley',
    title: 'Massed volley',
    section: '§7.1',
    parameters: { codec: c.object({ dice: c.integer(1, 6) }), defaults: { dice: 2 } },
    hooks: ({ dice }) => ({ volleyDice: (usual) => usual + dice }),
  }),
  optionalRule({
    id: 'rain',
    title: 'Rain',
    section: '§7.2',
    hooks: () => ({ hitOn: (usual) => usual + 1 }),
  }),
]);

const player = c.oneOf('player', PLAYERS);
const stance = c.oneOf('stance', STANCES);
const card = c.oneOf('card', [...new Set(DECK)]);
const deck = c.array(card, 0, 20);
const amounts = c.each(PLAYERS, c.integer());

export const tableCodec = c.object({
  volley: c.object({ dice: c.integer(1, 20), hitOn: c.integer(1, 6) }),
  melee: c.object({ winOn: c.integer(2, 12), dodgedWinOn: c.integer(2, 12) }),
});

const stack = c.array(
  c.variants('kind', {
    'end-of-turn': {},
    stances: {},
    orders: { player, left: c.integer(0, ORDERS_A_TURN) },
    melee: { attacker: player, isDodged: c.boolean },
    reaction: { player },
  }),
  1,
  5,
);

const openFields = {
  rules: c.object({
    turnLimit: c.integer(1),
    table: tableCodec,
    optionalRules: c.record(c.text, c.jsonObject),
  }),
  turn: c.integer(1),
  strength: amounts,
  cover: amounts,
  deck,
  stack,
};

export const codecs = {
  options: c.object({
    turnLimit: c.optional(c.integer(1)),
    optionalRules: c.optional(catalogue.codec),
    table: c.optional(c.patch()),
    position: c.optional(
      c.object({
        /** Skips the stances: this player has the initiative. */
        toMove: c.optional(player),
        turn: c.optional(c.integer(1)),
        strength: c.optional(c.each(PLAYERS, c.integer(1, FULL_STRENGTH))),
        cover: c.optional(c.each(PLAYERS, c.integer(0, 1000))),
        deck: c.optional(deck),
      }),
    ),
  }),
  state: c.object({ ...stateFields, ...openFields, stances: c.each(PLAYERS, c.nullable(stance)) }),
  view: c.object({
    ...viewFields,
    ...openFields,
    phase: c.text,
    decision: c.nullable(c.object({ kind: c.text })),
    /** The viewer's own, until both are revealed. */
    stance: c.nullable(stance),
  }),
  action: c.variants('type', {
    choose: { player, stance },
    entrench: { player },
    rally: { player },
    shoot: { player },
    strike: { player },
    draw: { player },
    'end-phase': { player },
    stand: { player },
    dodge: { player },
    resign: { player },
  }),
  event: c.variants('type', {
    ...eventVariants,
    /** The stance is shown to the chooser alone. */
    chosen: { player, stance: c.nullable(stance) },
    revealed: { stances: c.each(PLAYERS, stance), first: player },
    'cover-changed': { player, cover: c.integer() },
    'strength-changed': { player, strength: c.integer() },
    drawn: { player, card },
    'turn-began': { turn: c.integer(1) },
  }),
};
