/**
 * Every ruleset by its id.
 *
 * @module sandtable/rulesets
 */

import { battle } from './battle/index.js';
import { arsouf, borderRaiders, siege, tournament } from './battlegames/index.js';
import type { Ruleset } from './core/ruleset.js';
import { fieldOfBattle, seasonOfBattle } from './fieldofbattle/index.js';
import { kriegspiel } from './kriegspiel/index.js';
import { objectiveZones } from './objectivezones/index.js';

const byId = {
  battle,
  kriegspiel,
  arsouf,
  siege,
  'border-raiders': borderRaiders,
  tournament,
  'field-of-battle': fieldOfBattle,
  'season-of-battle': seasonOfBattle,
  'objective-zones': objectiveZones,
};

/** Every ruleset by its id. An id that is known only at run time gives a plain `Ruleset`. */
export const rulesets: Readonly<typeof byId & Partial<Record<string, Ruleset>>> = byId;
