import fc from 'fast-check';
import { right } from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { defineRuleset, describeResult, isRuleError, orThrow } from '../../src/core/index.js';
import { after, blue, opening, randomGame, red, redToMove, refusalOf } from './games.js';
import { skirmish, skirmishDefinition } from './skirmish.js';

const refused = (state, action) => refusalOf(skirmish.apply(state, action));

const withFrame = (kind, rules) =>
  defineRuleset({ ...skirmishDefinition, frames: { ...skirmishDefinition.frames, [kind]: rules } });

describe('setting up', () => {
  test('malformed options are refused with their place', () => {
    expect(refusalOf(skirmish.setup({ position: { turn: 0 } }, 1))).toMatchObject({
      code: 'invalid-options',
      details: { path: '/position/turn' },
    });
  });

  test.each([[NaN], [Infinity], [undefined], [null], [{}], [1n]])('%s is no seed', (seed) => {
    expect(refusalOf(skirmish.setup({}, seed)).code).toBe('invalid-seed');
  });

  test("a game's own refusal of its options is passed on", () => {
    const options = { turnLimit: 2, position: { turn: 3 } };
    expect(refusalOf(skirmish.setup(options, 1)).code).toBe('past-turn-limit');
  });

  test('automatic frames at the start are resolved, but may not roll', () => {
    const startingWith = (...frames) =>
      defineRuleset({
        ...skirmishDefinition,
        setup: () => right({ ...opening(), stack: [{ kind: 'end-of-turn' }, ...frames] }),
      });
    expect(orThrow(startingWith().setup({}, 1)).turn).toBe(2);
    const rolling = startingWith({ kind: 'melee', attacker: 'red', isDodged: false });
    expect(() => rolling.setup({}, 1)).toThrow('may not roll before its first action');
  });
});

describe('the sequence of play', () => {
  test('both sides of a secret choice are to act, in either order', () => {
    const [charge, guard] = [
      red('choose', { stance: 'charge' }),
      blue('choose', { stance: 'guard' }),
    ];
    expect(skirmish.toAct(opening())).toEqual(['red', 'blue']);
    expect(skirmish.toAct(after(opening(), guard))).toEqual(['red']);
    expect(after(opening(), charge, guard)).toEqual(after(opening(), guard, charge));
  });

  test('an interruption hands the decision over, and then back', () => {
    const struck = after(redToMove(), red('strike'));
    expect(skirmish.legalActions(struck, 'red')).toEqual([]);
    expect(skirmish.legalActions(struck, 'blue')).toEqual([blue('stand')]);
    expect(skirmish.toAct(after(struck, blue('stand')))).toEqual(['red']);
  });

  test('automatic frames run one after another until somebody has to decide', () => {
    const struck = after(redToMove(), red('end-phase'), blue('entrench'), blue('strike'));
    const { state, events } = orThrow(skirmish.step(struck, red('stand'), [6, 6]));
    expect(events).toEqual([
      { type: 'strength-changed', player: 'red', strength: 4 },
      { type: 'turn-began', turn: 2 },
    ]);
    expect(skirmish.toAct(state)).toEqual(['red', 'blue']);
  });

  test.each([
    ['has no way to resolve', {}],
    ['resolves to no effect', { resolve() {} }],
  ])('a frame that %s is a bug, not a hang', (_name, rules) => {
    const simulation = withFrame('end-of-turn', rules).fork(redToMove(), 1);
    simulation.play(red('end-phase'));
    expect(() => simulation.play(blue('end-phase'))).toThrow('does not move the game on');
  });

  test('an action may be typed in any letter case', () => {
    expect(after(redToMove(), { type: ' Entrench', player: 'RED' }).cover.red).toBe(1);
  });
});

describe('refusals', () => {
  test('acting out of turn cites the sequence of play', () => {
    expect(refused(redToMove(), blue('shoot'))).toEqual({
      code: 'not-your-turn',
      message: 'It is for red to decide, not blue.',
      rule: '§1',
      details: { player: 'blue', toAct: ['red'] },
    });
  });

  test('an action of another phase names the decision in hand', () => {
    expect(refused(opening(), red('shoot'))).toMatchObject({
      code: 'wrong-phase',
      rule: '§1',
      details: { type: 'shoot', decision: 'stances' },
    });
  });

  test('a frame may give its own refusal of other actions', () => {
    expect(refused(after(redToMove(), red('strike')), blue('shoot')).code).toBe('must-react');
  });

  test('a player who is not in this game is unknown', () => {
    const solitaire = defineRuleset({ ...skirmishDefinition, players: () => ['red'] });
    expect(refusalOf(solitaire.apply(opening(), blue('resign'))).code).toBe('unknown-player');
  });

  test('every way of taking an action gives the same refusal', () => {
    const [state, action] = [redToMove({ deck: [] }), red('draw')];
    const error = refused(state, action);
    expect(error).toMatchObject({ code: 'no-cards', rule: '§6' });
    expect(refusalOf(skirmish.step(state, action))).toEqual(error);
    expect(refusalOf(skirmish.outcomes(state, action))).toEqual(error);
    expect(refusalOf(skirmish.fork(state, 1).play(action))).toEqual(error);
    expect(refusalOf(skirmish.preview(skirmish.view(state, 'red'), action))).toEqual(error);
  });

  test('nothing throws, whatever is passed as options, action or faces', () => {
    const anything = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true });
    const state = redToMove();
    const property = fc.property(anything, (input) => {
      skirmish.setup(input, 1);
      skirmish.setup({ table: input, optionalRules: { 'massed-volley': input } }, 1);
      skirmish.step(state, red('shoot'), input);
      expect(refused(state, input).code).toBe('invalid-action');
      expect(refused(state, red('choose', { stance: input })).code).toBe('invalid-action');
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('orThrow throws an Error that carries the refusal', () => {
    const refusal = skirmish.apply(redToMove(), red('rally'));
    const thrown = expect.objectContaining({ ...refusal.left, name: 'RuleError' });
    expect(() => orThrow(refusal)).toThrow(thrown);
    expect(() => orThrow(refusal)).toThrow(expect.toSatisfy(isRuleError));
    expect(isRuleError(new Error('another'))).toBe(false);
  });
});

describe('the end of a game', () => {
  test('a player may resign out of turn, though it is never listed', () => {
    expect(skirmish.legalActions(redToMove(), 'red')).not.toContainEqual(red('resign'));
    expect(orThrow(skirmish.step(redToMove(), blue('resign'))).events).toEqual([
      { type: 'game-ended', winners: ['red'], reason: 'resignation' },
    ]);
  });

  test('nobody acts once it is over', () => {
    const over = after(redToMove({ turn: 12 }), red('end-phase'), blue('end-phase'));
    expect(skirmish.result(over)).toEqual({ winners: [], reason: 'turn-limit' });
    expect(skirmish.toAct(over)).toEqual([]);
    expect(skirmish.legalActions(over, 'red')).toEqual([]);
    expect(refused(over, red('resign')).code).toBe('game-over');
  });

  test('the first result stands', () => {
    const ruleset = withFrame('end-of-turn', {
      resolve(_game, referee) {
        referee.finish(['red'], 'first');
        referee.finish(['blue'], 'second');
      },
    });
    const over = orThrow(ruleset.apply(after(redToMove(), red('end-phase')), blue('end-phase')));
    expect(over.result).toEqual({ winners: ['red'], reason: 'first' });
  });

  test('game-ended is the last event of every game, and comes once', () => {
    for (let seed = 0; seed < 20; seed++) {
      const types = randomGame(seed).flatMap(({ events }) => events.map(({ type }) => type));
      expect(types.indexOf('game-ended')).toBe(types.length - 1);
    }
  });

  test.each([
    [[], 'turn-limit', 'The game ends in a draw (turn limit).'],
    [['red'], 'rout', 'The game ends in a win for red (rout).'],
    [['a', 'b', 'c'], 'rout', 'The game ends in a win for a, b and c (rout).'],
  ])('a result with the winners %j reads as English', (winners, reason, sentence) => {
    expect(describeResult({ winners, reason })).toBe(sentence);
  });
});
