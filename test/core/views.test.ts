import { describe, expect, test } from 'vitest';
import { defineRuleset, orThrow } from '../../src/core/index.js';
import { after, blue, opening, randomGame, red, redToMove } from './games.js';
import { skirmish, skirmishDefinition } from './skirmish.js';

const redChose = (stance, seed) => orThrow(skirmish.step(opening(seed), red('choose', { stance })));

describe('a secret choice', () => {
  const [one, twin] = [redChose('charge', 1), redChose('guard', 2)];

  test.each([['blue'], [null]])('looks the same to %s, whatever the choice and seed', (viewer) => {
    expect(skirmish.view(one.state, viewer)).toEqual(skirmish.view(twin.state, viewer));
    expect(skirmish.viewEvents(one.events, viewer)).toEqual(
      skirmish.viewEvents(twin.events, viewer),
    );
  });

  test('is shown to the chooser', () => {
    expect(skirmish.view(one.state, 'red').stance).toBe('charge');
    expect(skirmish.viewEvents(one.events, 'red')).toEqual(one.events);
  });

  test("is hidden from a name that is no player's, as from a spectator", () => {
    expect(skirmish.view(one.state, 'green')).toEqual(skirmish.view(one.state, null));
  });

  test('is drawn at random by determinize', () => {
    const view = skirmish.view(one.state, 'blue');
    const guesses = Array.from({ length: 30 }, (_, seed) => skirmish.determinize(view, seed));
    expect(new Set(guesses.map(({ stances }) => stances.red))).toEqual(
      new Set(['charge', 'guard']),
    );
    expect(skirmish.determinize(view, 7)).toEqual(guesses[7]);
  });
});

test('a guess from any view is a sound state that gives the same view and choices', () => {
  const resigned = after(redChose('guard').state, blue('resign'));
  const played = [1, 2, 3, 4].flatMap(randomGame).map(({ state }) => state);
  for (const state of [resigned, ...played]) {
    for (const viewer of ['red', 'blue', null]) {
      const view = skirmish.view(state, viewer);
      const sent = orThrow(skirmish.codecs.view.decode(JSON.parse(JSON.stringify(view))));
      const guess = skirmish.determinize(sent, 0);
      expect(skirmish.violations(guess)).toEqual([]);
      expect(skirmish.view(guess, viewer)).toEqual(view);
      expect(skirmish.legalActions(guess, viewer)).toEqual(skirmish.legalActions(state, viewer));
    }
  }
});

test('events are public unless a game says otherwise, and null hides one', () => {
  const { events } = redChose('charge');
  const seenWith = (viewEvent) =>
    defineRuleset({ ...skirmishDefinition, viewEvent }).viewEvents(events, 'blue');
  expect(seenWith(undefined)).toEqual(events);
  expect(seenWith(() => null)).toEqual([]);
});

test("a preview is the rule's own, or else plain", () => {
  const view = skirmish.view(redToMove(), 'red');
  expect(orThrow(skirmish.preview(view, red('shoot')))).toEqual({
    kind: 'volley',
    dice: 3,
    hitOn: 5,
  });
  expect(orThrow(skirmish.preview(view, red('entrench')))).toEqual({ kind: 'plain' });
});
