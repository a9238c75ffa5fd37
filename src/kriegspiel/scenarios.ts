import type { Scenario } from '../core/ruleset.js';
import type { Kriegspiel } from './model/game.js';
import type { KriegspielOptions } from './setup/options.js';

export const scenarios: Readonly<Record<Kriegspiel['scenario'], Scenario<KriegspielOptions>>> = {
  introductory: { description: 'Game I: the basic rules on the standard map.', options: {} },

  'b-aggression': {
    description: '§31: a stronger blue, short of supply, has a year to break red.',
    options: {
      figures: { defeatBelow: { red: 15 }, noConquest: ['blue'] },
      maps: { blue: { installations: { supply: ['DD17'] } } },
      optionalRules: {
        'fixed-deployment': { blue: ['A', 'B', 'C'] },
        'turn-limit': { turns: 12, winner: 'red' },
        weather: { start: 'february' },
        'terrain-effects': true,
        'replacement-factors': true,
        'ground-support-and-cap': true,
        'limited-asf': true,
        'fortified-position': true,
        'nuclear-weapons': { powers: ['blue'] },
        'nuclear-pariah': true,
        'logistic-units': true,
        'peace-negotiations': true,
        'step-loss-by-factors': true,
        'fixed-order': { first: 'blue' },
        stacking: true,
        'command-and-control': true,
      },
    },
  },

  'winter-war': {
    description: 'Mud, snow and supply lines, with the new combat table, for a year of objectives.',
    options: {
      optionalRules: {
        'map-challenge': true,
        'deployment-challenge': true,
        'corps-deployment': true,
        'specific-objectives': true,
        weather: true,
        'terrain-effects': true,
        'replacement-factors': true,
        'ground-support': true,
        'dug-in-infantry': true,
        'supply-cities': true,
        'new-crt': true,
        'hold-ground': true,
        'rest-and-recuperation': true,
        'clear-dz': true,
        'strategic-movement': true,
      },
    },
  },

  'combined-operations': {
    description:
      'Amphibious, mountain and airborne troops race for territory, with air lifts and prisoners.',
    options: {
      optionalRules: {
        'additional-units': {
          red: { IV: 'replacements', VII: 'unused', VIII: 'unused', IX: 'unused', V: 'unused' },
          blue: { D: 'unused', E: 'unused', F: 'unused', G: 'replacements' },
        },
        'full-deployment': true,
        'specific-territory': true,
        'field-artillery': true,
        'amphibious-units': true,
        'armoured-breakthrough': true,
        'replacement-units': true,
        'ground-support-and-cap': true,
        'unlimited-asf': true,
        'air-lift': true,
        'prisoners-of-war': true,
        'prison-break': true,
        'limited-paratroopers': true,
        'blocked-invasion': true,
        'limited-invasion': true,
        'strict-invasion': true,
      },
    },
  },

  brinkmanship: {
    description:
      'Two nuclear powers with missile defences, prison camps and peace talks, for two years.',
    options: {
      turnLimit: 24,
      // With the forces of Game I, red wins about three games in four.
      forces: { blue: { starting: 16 } },
      optionalRules: {
        'replacement-factors': true,
        'ground-support-and-cap': true,
        'unlimited-asf': true,
        'nuclear-weapons': true,
        'nuclear-pariah': true,
        'alternative-abm': true,
        'supply-cities': true,
        'prisoners-of-war': true,
        'prison-break': true,
        'alternate-pow': true,
        'peace-negotiations': true,
        'count-nuclear-arms': true,
        'step-loss-by-factors': true,
      },
    },
  },

  solitaire: {
    description:
      'Game III: one player takes both sides, and dice make the secret choices. Uneven on purpose: it keeps the printed forces, which favour red.',
    options: {
      turnLimit: 24,
      optionalRules: {
        'terrain-effects': true,
        'replacement-factors': true,
        'ground-support-and-cap': true,
        'limited-asf': true,
        'nuclear-weapons': true,
        'supply-cities': true,
        'prisoners-of-war': true,
        'peace-negotiations': true,
        'solitaire-deployment': true,
        'solitaire-combat': true,
        'solitaire-abm': true,
        'solitaire-peace': true,
      },
    },
  },
};
