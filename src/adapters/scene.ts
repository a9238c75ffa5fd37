import { cachedByIdentity, type Ruleset } from '../core/index.js';
import type { Toolkit } from '../toolkit.js';

/** A toolkit's ruleset with the toolkit's `scene`, since a seat's choices are grouped by the ruleset's. */
export const withScene: (toolkit: Pick<Toolkit, 'ruleset' | 'scene'>) => Ruleset =
  /* @__PURE__ */ cachedByIdentity(({ ruleset, scene }) =>
    scene && scene !== ruleset.scene ? { ...ruleset, scene } : ruleset,
  );
