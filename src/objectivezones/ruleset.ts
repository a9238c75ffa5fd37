import { defineRuleset } from '../core/engine/define-ruleset.js';
import type { RulesetOf } from '../core/engine/definition.js';
import { resignation } from '../core/engine/ending.js';
import { copyJson } from '../core/json.js';
import { allocation } from './game/allocation.js';
import { charges } from './game/charges.js';
import { describe } from './game/describe.js';
import { fights, repulse } from './game/fights.js';
import { firing } from './game/fire.js';
import { goal } from './game/goal.js';
import { determinize, view } from './game/knowledge.js';
import { lookupsOf } from './game/lookups.js';
import { losses } from './game/losses.js';
import { morale } from './game/morale.js';
import { movement } from './game/movement.js';
import { NAMES } from './game/naming.js';
import { optionsCodec, type ObjectiveZonesOptions } from './game/options.js';
import { prompt } from './game/prompt.js';
import { assaults, turn } from './game/sequence.js';
import { setup } from './game/setup.js';
import { violations } from './game/violations.js';
import type { ObjectiveZones } from './model/game.js';
import { PLAYERS } from './model/names.js';
import {
  actionCodec,
  eventCodec,
  stateCodec,
  viewCodec,
  type ObjectiveZonesState,
  type Situation,
} from './model/play.js';
import { catalogue } from './optional.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';

/** Losses are in castings, and `margin` is their difference in the attacker's favour. */
function metrics({ turn: turns, units, zones }: Situation) {
  const lost = { attacker: 0, defender: 0 };
  for (const unit of units) lost[unit.player] += unit.fullCastings - unit.castings;
  const { attacker: attackerLosses, defender: defenderLosses } = lost;
  const zonesTaken = zones.filter(({ holder }) => holder === 'attacker').length;
  const margin = defenderLosses - attackerLosses;
  return { turns, attackerLosses, defenderLosses, zonesTaken, margin };
}

const copy = (state: ObjectiveZonesState): ObjectiveZonesState => ({
  ...state,
  zones: state.zones.map(({ id, holder, control }) => ({ id, holder, control: [...control] })),
  units: state.units.map((unit) => ({ ...unit })),
  stack: copyJson(state.stack),
});

/** The rules of each kind of frame. Those with `actions` are the game's decisions. */
export const frames = {
  turn,
  charges,
  movement,
  fire: firing,
  assaults,
  allocation,
  fights,
  losses,
  morale,
  repulse,
};

/** Operational Objective Zones: an assault on a village, a town or a fort, within a limit of turns. */
export const objectiveZones: RulesetOf<ObjectiveZones, ObjectiveZonesOptions> = defineRuleset<
  ObjectiveZones,
  ObjectiveZonesOptions
>({
  id: 'objective-zones',
  title: 'Operational Objective Zones',
  version: 1,
  scenarios,
  optionalRules: catalogue.info,
  codecs: {
    options: optionsCodec,
    state: stateCodec,
    action: actionCodec,
    view: viewCodec,
    event: eventCodec,
  },
  constants: ['rules'],
  copy,

  setup,
  players: () => PLAYERS,
  lookups: lookupsOf,
  frames,
  anytime: { actions: { resign: resignation(PLAYERS) } },

  view,
  determinize,
  describe,
  names: NAMES,
  prompt,
  goal,
  scene,
  isIrreversible: ({ type }) => type === 'allocations-revealed',
  violations,
  metrics,
  provenance: (state) => state.rules.provenance,
});
