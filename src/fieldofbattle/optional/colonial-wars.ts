import * as c from '../../core/codec/index.js';
import { optionalRule } from './rule.js';

/** Warriors with throwing spears are Up 1 in the first round of their first melee. */
export const throwingSpears = optionalRule({
  id: 'throwing-spears',
  title: 'Zulu throwing spears',
  section: '§10.0',
  hooks: () => ({ hasSpears: (lookups, unit) => lookups.has(unit, 'spear-thrower') }),
});

/** A colonial power rolls its morale as if it had more units. The book suggests 25 to 50 per cent. */
export const imperialMorale = optionalRule({
  id: 'imperial-morale',
  title: 'Imperial morale',
  section: '§10.0',
  parameters: { codec: c.object({ percent: c.integer(0, 1000) }), defaults: { percent: 25 } },
  hooks: ({ percent }) => ({
    strength: (units, isImperial) =>
      isImperial ? Math.round((units * (100 + percent)) / 100) : units,
  }),
});
