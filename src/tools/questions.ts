import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal, type RuleError } from '../core/errors.js';
import * as arsouf from '../battlegames/arsouf/odds.js';
import * as borderRaiders from '../battlegames/borderraiders/odds.js';
import type { CombatOdds } from '../odds/chances.js';
import { battleProvenance, fire, melee, rally } from '../fieldofbattle/odds.js';
import * as kriegspiel from '../kriegspiel/odds.js';
import * as zones from '../objectivezones/odds.js';
import { ask, type Asked, type Catalogue, type Query } from '../odds/question.js';
import { campaignProvenance, card, engagement } from '../fieldofbattle/season/odds.js';
import * as siege from '../battlegames/siege/odds.js';
import * as tournament from '../battlegames/tournament/odds.js';

/** The exact odds of a combat, with the question that they answer. */
export interface Odds extends Asked, Omit<CombatOdds, 'provenance'> {}

export const COMBATS: Catalogue<CombatOdds> = {
  byRuleset: {
    battle:
      'Battle has no dice in combat: the strengths settle an attack. ' +
      'To see what one would do, use preview, or give --options with a position, and --action.',
    kriegspiel: { battle: kriegspiel.battle },
    arsouf: { attack: arsouf.attack },
    siege: { assault: siege.assault, fight: siege.fight, weapon: siege.weapon },
    'border-raiders': { fight: borderRaiders.fight, arrow: borderRaiders.arrow },
    tournament: { melee: tournament.melee, joust: tournament.joust },
    'field-of-battle': { fire, melee, rally },
    'season-of-battle': { card, engagement, fire, melee, rally },
    'objective-zones': {
      fight: zones.fight,
      bombardment: zones.bombardment,
      musketry: zones.volley,
      guns: zones.section,
    },
  },
  withoutScenario: {
    'field-of-battle': battleProvenance,
    'season-of-battle': campaignProvenance,
    'objective-zones': zones.provenanceOf,
  },
  otherwise:
    'This ruleset has no named questions. Ask about any of its actions with actionOdds, or with --action.',
};

/** The exact odds of a combat in one of this package's games. `sandtable odds RULESET` lists the terms. */
export function odds(query: Query): Either<RuleError, Odds> {
  return catchRefusal(() => ask(COMBATS, query));
}
