import type { Scenario } from '../core/ruleset.js';
import type { ScenarioName } from './model/names.js';
import type { BattleOptions } from './setup/options.js';

export const scenarios: Readonly<Record<ScenarioName, Scenario<BattleOptions>>> = {
  basic: {
    description: 'Infantry, artillery and armour on the standard set-up.',
    options: { period: 'basic' },
  },
  modern: {
    description: 'A Second World War army against a mechanised one.',
    options: { period: 'modern', armies: { red: 'wwii', blue: 'modern' } },
  },
  'american-civil-war': {
    description: 'Two armies of strong infantry, with a little cavalry and artillery.',
    options: { period: 'american-civil-war' },
  },
  napoleonic: {
    description: 'Line, light and guard infantry, with horse and guns.',
    options: { period: 'napoleonic' },
  },
  'pike-and-shot': {
    description: 'Pikes hold off the horse, and musketeers break the pikes.',
    options: { period: 'pike-and-shot' },
  },
  medieval: {
    description: 'Crusaders against a Muslim army.',
    options: { period: 'medieval', armies: { red: 'crusader', blue: 'muslim' } },
  },
  ancient: {
    description: 'Romans against Carthaginians.',
    options: { period: 'ancient', armies: { red: 'roman', blue: 'carthaginian' } },
  },
  'fog-of-war': {
    description: 'Face-down modern armies on set-up A, with a call of stalemate allowed.',
    options: {
      period: 'modern',
      optionalRules: { 'fog-of-war': true, 'alternative-setups': { setup: 'a' }, stalemate: true },
    },
  },
  'bought-armies': {
    description: 'Ancient armies, bought in secret, play 15 turns for points on set-up A.',
    options: {
      period: 'ancient',
      optionalRules: {
        'buying-armies': true,
        'alternative-setups': { setup: 'a' },
        'victory-points': true,
      },
    },
  },
  'river-crossing': {
    description: 'Napoleonic armies on set-up C may ford the rivers and attack across them.',
    options: {
      period: 'napoleonic',
      optionalRules: {
        'alternative-setups': { setup: 'c' },
        'stop-on-crossing': true,
        'no-attack-on-crossing': true,
        'storming-the-bridge': true,
        'to-the-other-shore': true,
        'forced-advance': true,
      },
    },
  },
  'chosen-ground': {
    description: 'Each faction buys its army, lays its own terrain and deploys face down.',
    options: {
      period: 'basic',
      optionalRules: { 'buying-armies': true, 'faction-defined': true, 'fog-of-war': true },
    },
  },
};
