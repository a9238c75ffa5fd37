/**
 * Every ruleset by its id.
 *
 * @module sandtable/rulesets
 */

import { battle } from './battle/index.js';
import { arsouf } from './battlegames/arsouf/ruleset.js';
import { borderRaiders } from './battlegames/borderraiders/ruleset.js';
import { siege } from './battlegames/siege/ruleset.js';
import type { Ruleset } from './core/ruleset.js';
import { tournament } from './battlegames/tournament/index.js';
import { kriegspiel } from './kriegspiel/index.js';

const byId = { battle, kriegspiel, arsouf, 'border-raiders': borderRaiders, siege, tournament };

/** Every ruleset by its id. An id that is known only at run time gives a plain `Ruleset`. */
export const rulesets: Readonly<typeof byId & Partial<Record<string, Ruleset>>> = byId;
