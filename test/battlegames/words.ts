import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { decode } from '../../src/core/codec/codec.js';
import { matchFrom, orThrow, playAs } from '../../src/core/index.js';
import { walk } from './walks.js';

/** The kinds of decision that a game's codec knows, from its refusal of another. */
function kindsOf(ruleset, view) {
  const { left } = decode(ruleset.codecs.view, { ...view, decision: { kind: 0 } }, 'invalid-view');
  return /one of ([\w-]+(?:, [\w-]+)*?)(?:, but|\.| \()/.exec(left.message)[1].split(', ');
}

/** The prompt for whoever is first to act. */
export const promptIn = (ruleset, state) =>
  ruleset.prompt(ruleset.view(state, ruleset.toAct(state)[0]));

/** An action and then its events in words, the events with the view that follows them. */
export function told(ruleset, state, action, faces) {
  const step = orThrow(ruleset.step(state, action, faces));
  return [
    ruleset.describe(action, ruleset.view(state, action.player)),
    ...step.events.map((event) => ruleset.describe(event, ruleset.view(step.state, null))),
  ];
}

/**
 * What each of the four games promises of its words, over random games from some options. `codes` has
 * the prompts of each kind of decision, `rawId` matches an id, and `positionOf` feeds a view back.
 */
export function describeWords({ ruleset, render }, { games, codes, rawId, positionOf }) {
  const moments = games.flatMap(([options, length], seed) => {
    const start = ruleset.setup(options, seed).right;
    const steps = start ? [...walk(ruleset, start, length)] : [];
    const last = steps.length > 0 && ruleset.view(steps.at(-1).state, null);
    return steps.map((step) => {
      return { ...step, options, last, view: ruleset.view(step.state, step.action.player) };
    });
  });
  const some = moments.filter((_, index) => index % 7 === 0);
  const isPlain = (text) => !rawId.test(text) && !/undefined|null|NaN|\[object/.test(text);

  describe(`the words of ${ruleset.id}`, () => {
    it('have prompts of their own for every kind of decision', () => {
      const found = {};
      const codeOf = new Map();
      for (const { view } of moments) {
        const [{ code }, text] = [ruleset.promptFacts(view), ruleset.prompt(view)];
        found[view.decision.kind] = (found[view.decision.kind] ?? new Set()).add(code);
        expect(codeOf.get(text) ?? code).toBe(code);
        expect(text).toSatisfy(isPlain);
        codeOf.set(text, code);
      }
      expect(Object.keys(found).sort()).toEqual(kindsOf(ruleset, moments[0].view).sort());
      for (const [kind, seen] of Object.entries(found)) expect(seen).toEqual(new Set(codes[kind]));
    });

    it('name no id in an action, a preview or an event, even with a later view', () => {
      const texts = moments.flatMap(({ state, action, view, last }) => {
        const { events } = orThrow(ruleset.step(state, action));
        return [
          ...told(ruleset, state, action),
          ruleset.describe(orThrow(ruleset.preview(view, action)), view),
          ...events.map((event) => ruleset.describe(event, last)),
        ];
      });
      expect(texts.filter((text) => !isPlain(text))).toEqual([]);
    });

    it('describe an event with the view of another game', () => {
      for (const { state, action } of some) {
        for (const item of [action, ...orThrow(ruleset.step(state, action)).events]) {
          expect(ruleset.describe(item, moments[0].view)).toMatch(/^(?!.*undefined).+\.$/);
        }
      }
    });

    it('differ for different legal actions', () => {
      for (const { legal, view } of some) {
        const texts = new Set(legal.map((action) => ruleset.describe(action, view)));
        expect(texts.size).toBe(legal.length);
      }
    });

    it('go with a scene and a picture that have all that an action or a prompt names', () => {
      for (const { legal, view } of some.filter((_, index) => index % 3 === 0)) {
        const [{ cells, pieces, fields }, svg] = [ruleset.scene(view), render(view)];
        const { about } = ruleset.promptFacts(view);
        const named = (kind) =>
          fields
            .filter((field) => field.kind === kind)
            .flatMap(({ name }) => legal.flatMap((action) => action[name] ?? []));
        const isDrawn = (kind, id) => svg.includes(`data-${kind}="${id}"`);
        const hasCell = (id) => cells.some((cell) => cell.id === id) && isDrawn('cell', id);
        const hasPiece = (id) =>
          pieces.some((piece) => piece.id === id && (piece.at === null || isDrawn('piece', id)));
        expect(
          [...new Set([...named('cell'), ...about.cells])].filter((id) => !hasCell(id)),
        ).toEqual([]);
        expect(
          [...new Set([...named('piece'), ...about.pieces])].filter((id) => !hasPiece(id)),
        ).toEqual([]);
        const titles = [...svg.matchAll(/<title>(.*?)<\/title>/g)].map(([, title]) => title);
        expect(titles.filter((title) => !isPlain(title))).toEqual([]);
      }
    });
  });

  describe(`a seat at ${ruleset.id}`, () => {
    it('may take the legal actions', () => {
      for (const { state, action } of some) {
        expect(playAs(matchFrom(ruleset, state), action.player, action).left).toBeUndefined();
      }
    });

    it('sees units that can be fed back into a position', () => {
      const underWay = some.filter(({ view }) => view.phase !== 'deployment');
      expect(underWay.length).toBeGreaterThan(20);
      for (const { options, view } of underWay) {
        const again = { ...options, allowUnused: true, position: positionOf(view) };
        expect(ruleset.view(orThrow(ruleset.setup(again, 1)), null).units).toEqual(view.units);
      }
    });
  });
}

/** Games from an arbitrary's options, each of so many decisions. */
export const gamesOf = (options, count, length) =>
  fc.sample(fc.noBias(options), { seed: 1, numRuns: count }).map((drawn) => [drawn, length]);
