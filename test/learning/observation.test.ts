import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { encodingOf } from '../../src/learning/index.js';
import { toolkits } from '../../src/tools/rulesets.js';
import { nim, wager } from '../bots/small-games.js';
import { featureOf } from './checks.js';
import { encodingFor, firstOptions } from './games.js';

const viewOf = ({ toolkit, opening }, viewer) => toolkit.ruleset.view(opening, viewer);

describe('an observation', () => {
  it("has a board's terrain and pieces as planes, from the viewer's side", () => {
    const encoding = encodingFor('kriegspiel');
    const [first, second] = encoding.spec.players;
    const { ruleset, scene } = encoding.toolkit;
    const { state } = ruleset.playout(encoding.opening, 1, 60);
    const { cells, pieces } = scene(ruleset.view(state, first));
    const { at, type, figures } = pieces.find((piece) => piece.player === first && piece.at);
    const [own, enemy] = [first, second].map((viewer) => {
      const observation = encoding.observe(ruleset.view(state, viewer));
      return (feature, cell) => featureOf(encoding.spec, observation, 'board', feature, cell);
    });

    expect([own(`own:type=${type}`, at), own('own:figures/cf', at)]).toEqual([1, figures.cf]);
    expect([own('enemy:piece', at), enemy('enemy:piece', at)]).toEqual([0, 1]);
    for (const { id, terrain } of cells.slice(0, 40)) expect(own(`terrain=${terrain}`, id)).toBe(1);
  });

  it('has a row for each piece where there is no grid', () => {
    const encoding = encodingFor('field-of-battle');
    const view = viewOf(encoding, encoding.spec.players[0]);
    const { id, at } = encoding.toolkit.scene(view).pieces.find((piece) => piece.at);
    const observation = encoding.observe(view);
    expect(featureOf(encoding.spec, observation, 'pieces', 'slot/x', id)).toBeCloseTo(at.x);
  });

  it('has a score that random play never changed', () => {
    const encoding = encodingFor('border-raiders');
    const view = viewOf(encoding, encoding.spec.players[0]);
    const observation = encoding.observe({ ...view, plunder: { ...view.plunder, villages: 1 } });
    expect(featureOf(encoding.spec, observation, 'game', 'view/plunder/villages')).toBe(1);
  });

  it('tells apart the members and the values that random play never met', () => {
    const encoding = encodingFor('objective-zones');
    const view = viewOf(encoding, 'attacker');
    const news = [{}, { phase: 'dusk' }, { phase: 'night' }, { omen: 5 }, { omen: 6 }];
    const seen = news.map((members) => encoding.observe({ ...view, ...members }).join());
    expect(new Set(seen).size).toBe(news.length);
  });

  it('says which piece a record is about, though its numbers are 0', () => {
    const encoding = encodingFor('objective-zones');
    const view = viewOf(encoding, 'attacker');
    const [one, other] = view.units.map(({ id }) =>
      encoding.observe({ ...view, orders: [{ unit: id, sector: 0 }] }),
    );
    expect(one).not.toEqual(other);
  });

  it('counts the pieces that it has no row for', () => {
    const encoding = encodingFor('objective-zones');
    const view = viewOf(encoding, 'attacker');
    const extra = Array.from({ length: 30 }, (_, index) => ({ ...view.units[0], id: `x${index}` }));
    const [one, other] = ['attacker', 'defender'].map((player) => {
      const units = [...view.units, ...extra, { ...view.units[0], id: 'last', player }];
      return encoding.observe({ ...view, units });
    });
    expect(one).not.toEqual(other);
  });

  it("is made from the view's members in a game with no scene, and leaves out a secret", () => {
    const stones = orThrow(encodingOf(nim, {}));
    const heaps = [3, 4, 10, 40].map((count) => orThrow(nim.setup({ stones: count }, 1)));
    expect(new Set(heaps.map((heap) => stones.observe(nim.view(heap, 'red')).join())).size).toBe(4);

    const cards = orThrow(encodingOf(wager, {}));
    const seenBy = (viewer) =>
      [1, 4].map((card) => cards.observe(wager.view(orThrow(wager.setup({ card }, 1)), viewer)));
    expect(seenBy('red')[0]).toEqual(seenBy('red')[1]);
    expect(seenBy('blue')[0]).not.toEqual(seenBy('blue')[1]);
  });
});

describe("an encoding's version", () => {
  const { ruleset } = toolkits['objective-zones'];
  const { version } = encodingFor('objective-zones').spec;

  it('is the same for a ruleset and its toolkit', () => {
    expect(orThrow(encodingOf(ruleset, firstOptions(ruleset), version)).spec.version).toBe(version);
  });

  it('is refused for another set-up', () => {
    const { left } = encodingOf(ruleset, ruleset.scenarios.town.options, version);
    expect(left).toMatchObject({ code: 'wrong-encoding', details: { wanted: version } });
  });

  it('does not depend on a secret in the options', () => {
    const [one, other] = [1, 4].map((card) => orThrow(encodingOf(wager, { card })).spec);
    expect(one).toEqual(other);
  });

  it('is the same in every process, and changes only on purpose', () => {
    expect(orThrow(encodingOf(nim, {})).spec.version).toMatchInlineSnapshot(`"1-cb28c61c80eb4cda"`);
  });
});
