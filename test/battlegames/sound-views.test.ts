import { describe, expect, it } from 'vitest';
import { arsouf, borderRaiders, siege, tournament } from '../../src/battlegames/index.js';
import { orThrow } from '../../src/core/index.js';

describe.each([arsouf, siege, borderRaiders, tournament].map((each) => [each.id, each]))(
  'a view of %s',
  (_, ruleset) => {
    const view = ruleset.view(ruleset.playout(orThrow(ruleset.setup({}, 1)), 1, 40).state, null);
    const verdictOn = (change) =>
      ruleset.codecs.view.decode({
        ...view,
        units: view.units.with(0, { ...view.units[0], ...change }),
      })._tag;

    it('decodes only if it shows a game that could be', () => {
      const changes = [{}, { at: 'Z99' }, { id: view.units[1].id }];
      expect(changes.map(verdictOn)).toEqual(['Right', 'Left', 'Left']);
    });
  },
);
