import { isPreview } from '../../core/previews.js';
import { describePreview } from './describe-preview.js';
import { describeResult } from '../../core/engine/ending.js';
import { inWords, listed } from '../../core/english.js';
import type { ObjectiveZonesAction, ObjectiveZonesEvent } from '../model/play.js';

type Item = ObjectiveZonesAction | ObjectiveZonesEvent;

const whereabouts = (zone: string | null, place: string): string =>
  zone === null
    ? 'outside'
    : `${place === 'garrison' ? 'into the garrison of' : 'into transit in'} ${zone}`;

const VERBS = {
  move: 'moves',
  withdrawal: 'withdraws',
  flight: 'flees',
  morale: 'breaks and runs',
  repulse: 'is thrown back',
  charge: 'finds nobody left to fight, and goes',
};

const OUTCOMES = {
  shattered: 'the defenders are shattered',
  engaged: 'both sides are engaged',
  repulsed: 'the attack is repulsed',
};

const SENTENCES: { [Type in Item['type']]: (item: Extract<Item, { type: Type }>) => string } = {
  charge: ({ unit, zone }) => `${unit} declares a charge on ${zone}.`,
  move: ({ unit, to, as = 'in-transit' }) =>
    `${unit} is to move ${whereabouts(to === 'outside' ? null : to, as)}.`,
  withdraw: ({ unit }) => `${unit} is to withdraw from its melee.`,
  fire: ({ unit, target }) => `${unit} fires at ${target}.`,
  allocate: ({ unit, sector }) => `${unit} is given sector ${sector}.`,
  roll: ({ player }) => `The ${player} rolls for the next sector.`,
  'take-loss': ({ unit }) => `${unit} is to take a hit.`,
  'end-phase': ({ player }) => `The ${player} is done.`,
  resign: ({ player }) => `The ${player} resigns.`,

  'game-ended': describeResult,
  'phase-began': ({ turn, phase }) => `Turn ${turn}: ${inWords(phase)}.`,
  charged: ({ unit, zone }) => `${unit} charges ${zone}.`,
  moved: ({ unit, zone, place, cause }) => `${unit} ${VERBS[cause]} ${whereabouts(zone, place)}.`,
  fired: ({ unit, target, dice, hits }) =>
    `${unit} hits ${target} with ${hits} of its ${dice} dice.`,
  'allocations-revealed': ({ zone, picks }) =>
    `In ${zone}, ${listed(picks.map(({ unit, sector }) => `${unit} has sector ${sector}`)) || 'nobody changes sector'}.`,
  'transfer-stopped': ({ unit, zone, sector }) =>
    `${unit} meets the enemy head on, and is held in sector ${sector} of ${zone}.`,
  'sector-fought': (item) =>
    `In sector ${item.sector} of ${item.zone}, the attack inflicts ${item.defenderCasualties} and takes ${item.attackerCasualties}: ${OUTCOMES[item.outcome]}.`,
  'castings-lost': ({ unit, castings, cause }) =>
    `${unit} loses ${castings} of its castings (${cause}).`,
  eliminated: ({ unit }) => `${unit} is removed from play.`,
  'morale-checked': ({ unit, needs, passed }) =>
    `${unit} needs ${needs} or less for its morale, and ${passed ? 'passes' : 'fails'}.`,
  'sector-taken': ({ zone, sector, player }) =>
    `The ${player} controls sector ${sector} of ${zone}.`,
  'zone-settled': ({ zone, holder, taken }) =>
    `The ${holder} ${taken ? 'takes' : 'keeps'} ${zone}.`,
};

export function describe(item: Item | Parameters<typeof describePreview>[0]): string {
  if (isPreview(item)) return describePreview(item);
  return (SENTENCES[item.type] as (item: Item) => string)(item);
}
