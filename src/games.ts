import { battleToolkit } from './battle/toolkit.js';
import { arsoufToolkit } from './battlegames/arsouf/toolkit.js';
import { borderRaidersToolkit } from './battlegames/borderraiders/toolkit.js';
import { siegeToolkit } from './battlegames/siege/toolkit.js';
import { tournamentToolkit } from './battlegames/tournament/toolkit.js';
import { seasonOfBattleToolkit } from './fieldofbattle/season/toolkit.js';
import { fieldOfBattleToolkit } from './fieldofbattle/toolkit.js';
import { kriegspielToolkit } from './kriegspiel/toolkit.js';
import { objectiveZonesToolkit } from './objectivezones/toolkit.js';

/** The games of this package, by their ids. Every tool learns of them from here. */
export const GAMES = {
  battle: battleToolkit,
  kriegspiel: kriegspielToolkit,
  arsouf: arsoufToolkit,
  siege: siegeToolkit,
  'border-raiders': borderRaidersToolkit,
  tournament: tournamentToolkit,
  'field-of-battle': fieldOfBattleToolkit,
  'season-of-battle': seasonOfBattleToolkit,
  'objective-zones': objectiveZonesToolkit,
};
