import { isDraft, produce, setAutoFreeze } from 'immer';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { orThrow, play, startMatch } from '../../src/core/index.js';
import { after, opening, randomGame, red, redToMove } from './games.js';
import { DECK, TABLE } from './skirmish-model.js';
import { skirmish } from './skirmish.js';

/** Every object and list in a value, itself included. */
const partsOf = (value) =>
  typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(partsOf)]
    : [];

const frozenParts = (value) => partsOf(value).filter((part) => Object.isFrozen(part));
const openParts = (value) => partsOf(value).filter((part) => !Object.isFrozen(part));

const steps = [1, 2, 3].flatMap(randomGame);

describe('inputs', () => {
  test('options are not changed, frozen or kept', () => {
    const options = {
      optionalRules: { 'Massed-Volley': { dice: 1 } },
      table: { volley: { hitOn: 4 } },
      position: { toMove: 'RED', strength: { red: 3, blue: 4 }, deck: ['Fog'] },
    };
    const before = structuredClone(options);
    const state = after(orThrow(skirmish.setup(options, 1)), red('shoot'));
    expect(options).toEqual(before);
    expect(frozenParts([options, TABLE, DECK])).toEqual([]);
    expect(partsOf(state).some((part) => partsOf(options).includes(part))).toBe(false);
  });

  test('actions and faces are not changed, frozen or kept', () => {
    const [action, faces] = [{ type: 'Shoot', player: 'red' }, [1, 2, 3]];
    const match = orThrow(startMatch(skirmish, { position: { toMove: 'red' } }, 1));
    orThrow(skirmish.apply(match.state, action));
    orThrow(skirmish.outcomes(match.state, action));
    orThrow(skirmish.fork(match.state, 1).play(action));
    expect(partsOf(orThrow(play(match, action, faces)).log)).not.toContain(action);
    expect([action, faces]).toEqual([{ type: 'Shoot', player: 'red' }, [1, 2, 3]]);
    expect(frozenParts([action, faces])).toEqual([]);
  });

  test('a view is not frozen by a guess from it', () => {
    const view = structuredClone(skirmish.view(redToMove(), 'red'));
    after(skirmish.determinize(view, 1), red('shoot'));
    expect(frozenParts(view)).toEqual([]);
  });

  test('a state that went through JSON plays on identically, and keeps its value', () => {
    for (const { before, action, ...step } of steps) {
      const parsed = JSON.parse(JSON.stringify(before));
      const decoded = orThrow(skirmish.codecs.state.decode(parsed));
      expect(frozenParts(parsed)).toEqual([]);
      expect(orThrow(skirmish.step(decoded, action))).toStrictEqual(step);
      expect(orThrow(skirmish.step(parsed, action))).toStrictEqual(step);
      expect(parsed).toEqual(before);
    }
  });
});

describe('outputs', () => {
  test('every state is frozen all the way down', () => {
    const states = [
      opening(),
      steps.map(({ state }) => state),
      orThrow(skirmish.outcomes(redToMove(), red('draw'))).map(({ state }) => state),
      skirmish.playout(opening(), 1).state,
      skirmish.determinize(structuredClone(skirmish.view(opening(), 'red')), 1),
      orThrow(skirmish.codecs.state.decode(structuredClone(opening()))),
    ];
    expect(states.flat().flatMap(openParts)).toEqual([]);
  });

  test('events are plain JSON, with no drafts in them', () => {
    const events = steps.flatMap((step) => step.events);
    expect(partsOf(events).some(isDraft)).toBe(false);
    expect(JSON.parse(JSON.stringify(events))).toStrictEqual(events);
  });

  test('the next state shares what did not change', () => {
    const state = redToMove();
    const next = after(state, red('entrench'));
    expect(next.rules).toBe(state.rules);
    expect(next.deck).toBe(state.deck);
  });

  test("lists of players are the caller's to change", () => {
    const state = opening();
    skirmish.players(state).pop();
    skirmish.toAct(state).pop();
    expect([skirmish.players(state).length, skirmish.toAct(state).length]).toEqual([2, 2]);
  });
});

describe("the host's Immer", () => {
  const hostFreezes = () => Object.isFrozen(produce({ n: 0 }, (draft) => void draft.n++));

  test.each([true, false])('keeps autoFreeze %s, which does not reach states', async (setting) => {
    onTestFinished(() => setAutoFreeze(true));
    setAutoFreeze(setting);
    vi.resetModules();
    const { skirmish: loadedLater } = await import('./skirmish.js');
    expect(openParts(orThrow(loadedLater.apply(redToMove(), red('entrench'))))).toEqual([]);
    expect(hostFreezes()).toBe(setting);
  });
});
