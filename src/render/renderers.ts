import type { BaseView } from '../core/ruleset.js';
import { renderArsouf } from './arsouf.js';
import { renderBattle } from './battle.js';
import { renderBorderRaiders } from './border-raiders.js';
import { renderFieldOfBattle } from './field-of-battle.js';
import { renderKriegspiel } from './kriegspiel.js';
import { renderObjectiveZones } from './objective-zones.js';
import { renderSeasonOfBattle } from './season-of-battle.js';
import { renderSiege } from './siege.js';
import { renderTournament } from './tournament.js';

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
