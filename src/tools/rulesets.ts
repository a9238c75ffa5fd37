/**
 * Every ruleset by its id.
 *
 * @module sandtable/rulesets
 */

import { battle } from '../battle/index.js';
import { arsouf, borderRaiders, siege, tournament } from '../battlegames/index.js';
import type { Ruleset } from '../core/ruleset.js';
import { fieldOfBattle, seasonOfBattle } from '../fieldofbattle/index.js';
import { kriegspiel } from '../kriegspiel/index.js';
import { objectiveZones } from '../objectivezones/index.js';

// Spelt out, since the declarations would otherwise repeat every type of every game.
interface BuiltIn {
  battle: typeof battle;
  kriegspiel: typeof kriegspiel;
  arsouf: typeof arsouf;
  siege: typeof siege;
  'border-raiders': typeof borderRaiders;
  tournament: typeof tournament;
  'field-of-battle': typeof fieldOfBattle;
  'season-of-battle': typeof seasonOfBattle;
  'objective-zones': typeof objectiveZones;
}

/** Every ruleset by its id. An id that is known only at run time gives a plain `Ruleset`. */
export const rulesets: Readonly<BuiltIn & Partial<Record<string, Ruleset>>> = {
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
