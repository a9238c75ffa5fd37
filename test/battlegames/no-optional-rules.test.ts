import { expect, it } from 'vitest';
import { arsouf, borderRaiders, siege } from '../../src/battlegames/index.js';

it.each([arsouf, siege, borderRaiders].map((ruleset) => [ruleset.id, ruleset]))(
  '%s accepts an empty choice of optional rules, and no other',
  (_, ruleset) => {
    expect(ruleset.setup({ optionalRules: {} }, 1)).toEqual(ruleset.setup({}, 1));
    expect(ruleset.setup({ optionalRules: { fog: true } }, 1).left.message).toContain(
      'no optional rules, so "fog" is unknown',
    );
  },
);
