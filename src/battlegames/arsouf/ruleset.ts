import { defineRuleset, resignation, type RulesetOf } from '../../core/index.js';
import { combat } from './combat.js';
import { deployment } from './deployment.js';
import { describe } from './describe.js';
import type { Arsouf } from './game.js';
import { Lookups } from './lookups.js';
import { actionCodec, eventCodec, stateCodec, viewCodec, type ArsoufState } from './model.js';
import { movement } from './movement.js';
import { NAMES } from './naming.js';
import { goal, prompt } from './prompt.js';
import { scene } from './scene.js';
import { optionsCodec, setup, type ArsoufOptions } from './setup.js';
import { PLAYERS } from './tables.js';
import { stateOf, view } from './view.js';
import { violations } from './violations.js';

function metrics({ turn, offBoard }: ArsoufState): Record<Arsouf['metric'], number> {
  const eliminated = offBoard.filter(({ fate }) => fate === 'eliminated');
  const crusaderLosses = eliminated.filter(({ player }) => player === 'crusaders').length;
  const moslemLosses = eliminated.length - crusaderLosses;
  return {
    turns: turn,
    crusaderLosses,
    moslemLosses,
    baggageLost: eliminated.filter(({ type }) => type === 'baggage').length,
    arrivals: offBoard.filter(({ fate }) => fate === 'arrived').length,
    // In the crusaders' favour when it is above zero.
    margin: moslemLosses - crusaderLosses,
  };
}

/** Arsouf: Richard's crusaders try to bring their baggage past Saladin's faster army. */
export const arsouf: RulesetOf<Arsouf, ArsoufOptions> = defineRuleset<Arsouf, ArsoufOptions>({
  id: 'arsouf',
  title: 'Knights at War: Arsouf',
  version: 1,
  scenarios: {
    standard: { description: 'The printed board and armies.', options: {} },
    'open-ranks': {
      description: 'The same, but pieces may move through their friends.',
      options: { passThroughFriends: true },
    },
  },
  codecs: {
    options: optionsCodec,
    state: stateCodec,
    action: actionCodec,
    view: viewCodec,
    event: eventCodec,
  },
  constants: ['rules'],
  sequenceRule: '§6',
  setup,
  players: () => PLAYERS,
  lookups: (state) => new Lookups(state),
  frames: { deployment, movement, combat },
  anytime: { actions: { resign: resignation(PLAYERS) } },
  view,
  determinize: stateOf,
  describe,
  names: NAMES,
  prompt,
  goal,
  scene,
  violations,
  metrics,
});
