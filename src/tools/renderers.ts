import type { BaseView } from '../core/ruleset.js';
import { renderArsouf } from '../battlegames/arsouf/picture.js';
import { renderBattle } from '../battle/picture.js';
import { renderBorderRaiders } from '../battlegames/borderraiders/picture.js';
import { renderFieldOfBattle } from '../fieldofbattle/picture/picture.js';
import { renderKriegspiel } from '../kriegspiel/picture.js';
import { renderObjectiveZones } from '../objectivezones/picture.js';
import { renderSeasonOfBattle } from '../fieldofbattle/season/picture.js';
import { renderSiege } from '../battlegames/siege/picture.js';
import { renderTournament } from '../battlegames/tournament/picture.js';

const byId = {
  battle: renderBattle,
  kriegspiel: renderKriegspiel,
  arsouf: renderArsouf,
  siege: renderSiege,
  'border-raiders': renderBorderRaiders,
  tournament: renderTournament,
  'field-of-battle': renderFieldOfBattle,
  'season-of-battle': renderSeasonOfBattle,
  'objective-zones': renderObjectiveZones,
};

type Renderers = typeof byId & Partial<Record<string, (view: BaseView) => string>>;

/**
 * Every ruleset's render function, by the ruleset's id. An id that is known only at run time gives a
 * function of any view, and the view must then come from that ruleset.
 */
export const renderers = byId as Readonly<Renderers>;
