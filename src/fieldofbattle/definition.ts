import type { Definition } from '../core/engine/definition.js';
import { resignation } from '../core/engine/ending.js';
import { describe } from './describe.js';
import { aim } from './fire/active-fire.js';
import { opportunity } from './fire/opportunity.js';
import { rocket, rocketRoll } from './fire/rockets.js';
import { shot } from './fire/shot.js';
import { determinize } from './knowledge/determinize.js';
import { isIrreversible, isOpenDecision, view, viewEvent } from './knowledge/view.js';
import { leadershipCard } from './leadership/leadership-card.js';
import { officerEvasion } from './leadership/officer-evasion.js';
import { rallyRoll, reform } from './leadership/rally.js';
import { survivalRoll } from './leadership/survival.js';
import { followingUp } from './melee/follow-up.js';
import { meleeCard } from './melee/melee-card.js';
import { onset } from './melee/onset.js';
import { melee, meleeRound, pistolsRoll } from './melee/rounds.js';
import { metrics } from './metrics.js';
import { actionCodec } from './model/actions.js';
import { eventCodec } from './model/events.js';
import type { FieldOfBattle } from './model/game.js';
import { ANSWERS } from './model/house-hooks.js';
import { PLAYERS } from './model/names.js';
import { copyGame } from './model/relocated.js';
import { stateCodec, viewCodec } from './model/state.js';
import { compulsion } from './movement/compulsion.js';
import { evasion, evasionRoll } from './movement/evasion.js';
import { groupMove } from './movement/group-move.js';
import { maneuver, maneuverRoll } from './movement/maneuver.js';
import { moveCard, movementRoll } from './movement/move-card.js';
import { routs } from './movement/rout.js';
import { stride } from './movement/stride.js';
import { townMove } from './movement/towns.js';
import { catalogue, lookupsOf } from './optional/catalogue.js';
import { sniping } from './optional/events/sniper.js';
import { choosingCard } from './optional/events/wildcard.js';
import { event, eventRoll } from './optional/special-cards.js';
import { goal, prompt } from './prompt.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';
import { armyMorale, fightOn, leaderlessRoll } from './sequence/army-morale.js';
import { cards, initiativeBonus, lull } from './sequence/cards.js';
import { chooseOrder, endOfInitiative, initiative, turn } from './sequence/initiative.js';
import { deployment } from './setup/deployment.js';
import { muster, ratings } from './setup/muster.js';
import { optionsCodec, type FieldOfBattleOptions } from './setup/options.js';
import { setup } from './setup/setup.js';
import { violations } from './violations.js';

/** The parts of the tabletop game, which a campaign fights its battles with too. */
export const battleDefinition: Definition<FieldOfBattle, FieldOfBattleOptions> = {
  id: 'field-of-battle',
  title: 'Field of Battle',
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
  copy: copyGame,
  sequenceRule: '§1.5',

  setup,
  players: () => PLAYERS,
  lookups: lookupsOf,
  frames: {
    ratings,
    muster,
    deployment,
    turn,
    initiative,
    'choose-order': chooseOrder,
    cards,
    'initiative-bonus': initiativeBonus,
    'end-of-initiative': endOfInitiative,
    lull,
    'army-morale': armyMorale,
    'leaderless-roll': leaderlessRoll,
    'fight-on': fightOn,
    routs,
    'move-card': moveCard,
    'movement-roll': movementRoll,
    'group-move': groupMove,
    stride,
    compulsion,
    maneuver,
    'maneuver-roll': maneuverRoll,
    'town-move': townMove,
    opportunity,
    evasion,
    'evasion-roll': evasionRoll,
    aim,
    shot,
    rocket,
    'rocket-roll': rocketRoll,
    'melee-card': meleeCard,
    onset,
    melee,
    'pistols-roll': pistolsRoll,
    'melee-round': meleeRound,
    'follow-up': followingUp,
    'leadership-card': leadershipCard,
    rally: rallyRoll,
    reform,
    'survival-roll': survivalRoll,
    'officer-evasion': officerEvasion,
    event,
    'event-roll': eventRoll,
    sniper: sniping,
    wildcard: choosingCard,
  },
  anytime: { actions: { resign: resignation(PLAYERS) } },
  houseHooks: {
    answers: ANSWERS,
    using: (hooksOf) => ({
      lookups: (state) => lookupsOf(state, hooksOf(state)),
      prompt: (seen) => prompt(seen, hooksOf(seen)),
    }),
  },

  view,
  viewEvent,
  determinize,
  describe,
  isOpenDecision,
  prompt,
  goal,
  scene,
  isIrreversible,
  violations,
  metrics,
  provenance: (state) => state.rules.provenance,
};
