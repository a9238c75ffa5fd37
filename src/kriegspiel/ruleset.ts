import { defineRuleset } from '../core/engine/define-ruleset.js';
import type { Definition, RulesetOf } from '../core/engine/definition.js';
import { resignation } from '../core/engine/ending.js';
import { advance } from './combat/advance.js';
import { losses } from './combat/losses.js';
import { massing } from './combat/massing.js';
import { orderRetreat } from './combat/order-retreat.js';
import { retreat } from './combat/retreat.js';
import { tactics } from './combat/tactics.js';
import { describe } from './describe.js';
import { goal } from './goal.js';
import { ANSWERS } from './house.js';
import { determinize } from './knowledge/determinize.js';
import { isIrreversible, view, viewEvent } from './knowledge/view.js';
import { metrics } from './metrics.js';
import { actionCodec } from './model/actions.js';
import { eventCodec } from './model/events.js';
import type { Kriegspiel, LookUp } from './model/game.js';
import { PLAYERS } from './model/names.js';
import { stateCodec, viewCodec } from './model/state.js';
import { airSupport, patrol } from './optional/air/missions.js';
import { catalogue, lookupsOf } from './optional/catalogue.js';
import { fireSupport } from './optional/field-artillery.js';
import { holdingGround } from './optional/hold-ground.js';
import { chooseEdge } from './optional/map-challenge.js';
import { openStrike } from './optional/nuclear/abm.js';
import { fallout } from './optional/nuclear/impact.js';
import { strike } from './optional/nuclear/strike.js';
import { release } from './optional/peace/exchange.js';
import { bestCounterOffer, talks } from './optional/peace/talks.js';
import { breakOut } from './optional/prisoners/prison-break.js';
import { surrender } from './optional/prisoners/prisoners-of-war.js';
import { spoils } from './optional/supply/capture.js';
import { drawSupply } from './optional/supply/draw-supply.js';
import { prompt } from './prompt.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';
import { combat, movement, preparation, strikes } from './sequence/phases.js';
import { routines } from './sequence/routines.js';
import { deployment } from './setup/deployment.js';
import { optionsCodec, type KriegspielOptions } from './setup/options.js';
import { setup } from './setup/setup.js';
import { violations } from './violations/violations.js';

/** The members that work the rules out, and so have to know of any house rules. */
function workingOut(lookUp: LookUp) {
  return {
    lookups: lookUp,
    setup: (options) => setup(options, lookUp),
    determinize: (view, random) => determinize(view, random, lookUp),
    describe: (item, view) => describe(item, view, lookUp),
    prompt: (view) => prompt(view, lookUp),
    violations: (state) => violations(lookUp(state)),
  } satisfies Partial<Definition<Kriegspiel, KriegspielOptions>>;
}

/** Kriegspiel: a war between two nations, in which secret tactics take the place of combat dice. */
export const kriegspiel: RulesetOf<Kriegspiel, KriegspielOptions> = defineRuleset<
  Kriegspiel,
  KriegspielOptions
>({
  id: 'kriegspiel',
  title: 'Kriegspiel',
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
  constants: ['rules', 'join'],
  sequenceRule: '§4',

  ...workingOut(lookupsOf),
  players: () => PLAYERS,
  frames: {
    routine: routines,
    'choose-edge': chooseEdge,
    deployment,
    preparation,
    'prison-break': breakOut,
    movement,
    spoils,
    strikes,
    strike,
    'open-strike': openStrike,
    fallout,
    combat,
    massing,
    'fire-support': fireSupport,
    'air-support': airSupport,
    patrol,
    'draw-supply': drawSupply,
    surrender,
    tactics,
    losses,
    'order-retreat': orderRetreat,
    'hold-ground': holdingGround,
    retreat,
    advance,
    talks,
    'best-counter-offer': bestCounterOffer,
    release,
  },
  anytime: { actions: { resign: resignation(PLAYERS) } },
  houseHooks: {
    answers: ANSWERS,
    using: (hooksOf) => workingOut((state) => lookupsOf(state, hooksOf(state))),
  },

  view,
  viewEvent,
  goal,
  scene,
  isIrreversible,
  metrics,
  provenance: (state) => state.rules.provenance,
});
