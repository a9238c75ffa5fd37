import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import {
  defineRuleset,
  describeResult,
  patchTable,
  refusal,
  resignation,
} from '../../src/core/index.js';
import { frames, ordersFor } from './skirmish-frames.js';
import {
  catalogue,
  codecs,
  DECK,
  FULL_STRENGTH,
  PLAYERS,
  STANCES,
  TABLE,
  tableCodec,
} from './skirmish-model.js';

/*
 * A toy game, written with the public kit alone, that uses every kind of chance and control flow.
 * In each turn both players choose a stance in secret, which settles who goes first, and then each
 * gives two orders. A player with no strength left has lost.
 */

const SOUND_STACK =
  /^end-of-turn( stances| orders| orders orders)?$|^end-of-turn( orders){1,2} melee reaction$/;

function setup({ turnLimit = 12, position = {}, ...options }) {
  const optionalRules = catalogue.resolve(options.optionalRules);
  if (isLeft(optionalRules)) return optionalRules;
  const table = patchTable(tableCodec, TABLE, options.table, '/table');
  if (isLeft(table)) return table;
  const { toMove, turn = 1 } = position;
  if (turn > turnLimit) {
    return left(refusal('past-turn-limit', '§1', `The game ends before turn ${turn}.`, { turn }));
  }
  return right({
    rules: { turnLimit, table: table.right, optionalRules: optionalRules.right },
    turn,
    strength: position.strength ?? { red: FULL_STRENGTH, blue: FULL_STRENGTH },
    cover: position.cover ?? { red: 0, blue: 0 },
    deck: position.deck ?? DECK,
    stances: { red: null, blue: null },
    stack: [{ kind: 'end-of-turn' }, ...(toMove ? ordersFor(toMove) : [{ kind: 'stances' }])],
    result: null,
  });
}

function view({ rules, turn, strength, cover, deck, stack, stances }, header) {
  const phase = stack.at(-1).kind;
  const decision = header.toAct.includes(header.viewer) ? { kind: phase } : null;
  const stance = header.viewer === null ? null : stances[header.viewer];
  return { ...header, phase, decision, stance, rules, turn, strength, cover, deck, stack };
}

function determinize(view, random) {
  const { rules, turn, strength, cover, deck, stack, result } = view;
  const stanceOf = (player) => {
    if (player === view.viewer) return view.stance;
    const hasChosen = !result && view.phase === 'stances' && !view.toAct.includes(player);
    return hasChosen ? random.pick(STANCES) : null;
  };
  const stances = { red: stanceOf('red'), blue: stanceOf('blue') };
  return { rules, turn, strength, cover, deck, stack, result, stances };
}

function describe({ kind, type = kind, player, ...facts }) {
  if (type === 'game-ended') return describeResult(facts);
  const words = Object.entries(facts)
    .filter(([, value]) => value !== null && typeof value !== 'object')
    .map(([name, value]) => `, ${name} ${value}`);
  return `For ${player ?? 'both'}: ${type.replace('-', ' ')}${words.join('')}.`;
}

function violations({ rules, turn, strength, stack, stances, result }) {
  const kinds = stack.map(({ kind }) => kind).join(' ');
  return [
    !SOUND_STACK.test(kinds) && `the frames "${kinds}" are out of order.`,
    !catalogue.isResolved(rules.optionalRules) && 'the optional rules are not resolved.',
    turn > rules.turnLimit && 'the turn is past the limit.',
    ...PLAYERS.flatMap((player) => [
      strength[player] > FULL_STRENGTH && `${player} is over full strength.`,
      strength[player] === 0 && !result && `${player} fights on without strength.`,
      stances[player] && !kinds.endsWith('stances') && `${player} holds a stance out of turn.`,
    ]),
  ].filter(Boolean);
}

/** For tests that need the same game in another version, or with a rule changed. */
export const skirmishDefinition = {
  id: 'skirmish',
  title: 'Skirmish',
  version: 1,
  scenarios: {
    meeting: { description: 'Two equal bands meet.', options: {} },
    'last-stand': {
      description: 'A weak blue band holds out under cover, in the rain.',
      options: {
        turnLimit: 4,
        optionalRules: { rain: true },
        position: { strength: { red: 6, blue: 3 }, cover: { red: 0, blue: 2 } },
      },
    },
  },
  optionalRules: catalogue.info,
  codecs,
  constants: ['rules'],
  sequenceRule: '§1',

  setup,
  players: () => PLAYERS,
  frames,
  anytime: { actions: { resign: resignation(PLAYERS) } },

  view,
  viewEvent: (event, viewer) =>
    event.type === 'chosen' && event.player !== viewer ? { ...event, stance: null } : event,
  determinize,
  describe,
  isIrreversible: ({ type }) => type === 'revealed' || type === 'game-ended',
  violations,
  metrics: ({ turn, strength }) => ({ turns: turn, margin: strength.red - strength.blue }),
  provenance: ({ rules }) =>
    rules.table.volley.hitOn === TABLE.volley.hitOn
      ? [{ path: '/table/volley/hitOn', status: 'reconstructed', note: 'A guess at the range.' }]
      : [],
};

export const skirmish = defineRuleset(skirmishDefinition);
