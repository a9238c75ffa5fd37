import { isLeft, right } from 'fp-ts/lib/Either.js';
import {
  codec as c,
  createRandom,
  defineRuleset,
  eventVariants,
  orThrow,
  stateFields,
  viewFields,
} from '../../src/core/index.js';
import { skirmish } from './skirmish.js';

export const red = (type, fields = {}) => ({ type, player: 'red', ...fields });
export const blue = (type, fields = {}) => ({ type, player: 'blue', ...fields });

/** The refusal of a call that must not be accepted. */
export function refusalOf(either) {
  if (isLeft(either)) return either.left;
  throw new Error('Expected a refusal, but the call was accepted.');
}

/** The state of a skirmish after some actions. */
export function after(state, ...actions) {
  return actions.reduce((before, action) => orThrow(skirmish.apply(before, action)), state);
}

export const opening = (seed = 1) => orThrow(skirmish.setup({}, seed));

/** A skirmish in which red is about to give orders. */
export function redToMove(position = {}, seed = 1) {
  return orThrow(skirmish.setup({ position: { toMove: 'red', ...position } }, seed));
}

/** Each step of a skirmish that is played at random to its end. */
export function randomGame(seed) {
  const random = createRandom(`players:${seed}`);
  const steps = [];
  for (let before = opening(seed); !skirmish.result(before); before = steps.at(-1).state) {
    const action = random.pick(skirmish.legalActions(before, random.pick(skirmish.toAct(before))));
    steps.push({ before, action, ...orThrow(skirmish.step(before, action)) });
  }
  return steps;
}

export const THROW = red('throw');

/** A game for one player, whose only action keeps what `procedure` makes of the dice. */
export function diceGame(procedure) {
  const player = c.oneOf('player', ['red']);
  const ruleset = defineRuleset({
    id: 'dice',
    title: 'Dice',
    version: 1,
    scenarios: {},
    codecs: {
      options: c.object({}),
      state: c.object({
        ...stateFields,
        stack: c.array(c.variants('kind', { throwing: {} })),
        kept: c.jsonObject,
      }),
      action: c.variants('type', { throw: { player } }),
      view: c.object(viewFields),
      event: c.variants('type', { ...eventVariants, thrown: {} }),
    },
    setup: () => right({ stack: [{ kind: 'throwing' }], result: null, kept: {} }),
    players: () => ['red'],
    frames: {
      throwing: {
        toAct: () => ['red'],
        choices: () => [THROW],
        actions: {
          throw: {
            effect(game, _action, { dice, emit }) {
              game.kept = { value: procedure(dice, emit) };
            },
          },
        },
      },
    },
    view: (_state, header) => ({ ...header, turn: 1 }),
    determinize: () => ({ stack: [{ kind: 'throwing' }], result: null, kept: {} }),
    describe: ({ type }) => type,
    violations: () => [],
    metrics: () => ({}),
  });
  return { ruleset, state: orThrow(ruleset.setup({}, 1)) };
}
