import { describeResult } from '../../core/engine/ending.js';
import { inWords, listed } from '../../core/english.js';
import { counted, isPreview } from '../../core/previews.js';
import type {
  ObjectiveZonesAction,
  ObjectiveZonesEvent,
  ObjectiveZonesView,
} from '../model/play.js';
import { describePreview } from './describe-preview.js';
import { NAMES, namesIn, type Names } from './naming.js';

type Item = ObjectiveZonesAction | ObjectiveZonesEvent;

const whereabouts = (zone: string | null, place: string, names: Names): string =>
  zone === null
    ? 'outside'
    : `${place === 'garrison' ? 'into the garrison of' : 'into transit in'} ${names.zone(zone)}`;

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

const LOSSES = {
  artillery: 'to artillery fire',
  musketry: 'to musketry',
  melee: 'in the melee',
  shattered: 'as it is shattered',
  attrition: 'in breaking away',
};

type Sentences = {
  [Type in Item['type']]: (item: Extract<Item, { type: Type }>, names: Names) => string;
};

const SENTENCES: Sentences = {
  charge: ({ unit, zone }, names) =>
    `${names.subject(unit)} declares a charge on ${names.zone(zone)}.`,
  move: ({ unit, to, as = 'in-transit' }, names) =>
    `${names.subject(unit)} is to move ${whereabouts(to === 'outside' ? null : to, as, names)}.`,
  withdraw: ({ unit }, names) => `${names.subject(unit)} is to withdraw from its melee.`,
  fire: ({ unit, target }, names) => `${names.subject(unit)} fires at ${names.target(target)}.`,
  allocate: ({ unit, sector }, names) => `${names.subject(unit)} is given sector ${sector}.`,
  roll: ({ player }) => `The ${player} rolls for the next sector.`,
  'take-loss': ({ unit }, names) => `${names.subject(unit)} is to take a hit.`,
  'end-phase': ({ player }) => `The ${player} is done.`,
  resign: ({ player }) => `The ${player} resigns.`,

  'game-ended': (result) => describeResult(result, NAMES),
  'phase-began': ({ turn, phase }) => `Turn ${turn}: ${inWords(phase)}.`,
  charged: ({ unit, zone }, names) => `${names.subject(unit)} charges ${names.zone(zone)}.`,
  moved: ({ unit, zone, place, cause }, names) =>
    `${names.subject(unit)} ${VERBS[cause]} ${whereabouts(zone, place, names)}.`,
  fired: ({ unit, target, dice, hits }, names) =>
    `${names.subject(unit)} fires ${counted(dice, 'die', 'dice')} at ${names.target(target)}, and scores ${counted(hits, 'hit')}.`,
  'allocations-revealed': ({ zone, picks }, names) => {
    const places = picks.map(({ unit, sector }) => `${names.unit(unit)} has sector ${sector}`);
    return `In ${names.zone(zone)}, ${listed(places) || 'nobody changes sector'}.`;
  },
  'transfer-stopped': ({ unit, zone, sector }, names) =>
    `${names.subject(unit)} meets the enemy head on, and is held in sector ${sector} of ${names.zone(zone)}.`,
  'sector-fought': (item, names) =>
    `In sector ${item.sector} of ${names.zone(item.zone)}, the attack scores ${counted(item.defenderCasualties, 'hit')} and takes ${item.attackerCasualties}: ${OUTCOMES[item.outcome]}.`,
  'castings-lost': ({ unit, castings, cause }, names) =>
    `${names.subject(unit)} loses ${counted(castings, 'casting')} ${LOSSES[cause]}.`,
  eliminated: ({ unit }, names) => `${names.subject(unit)} is removed from play.`,
  'morale-checked': ({ unit, needs, passed }, names) =>
    `${names.subject(unit)} needs ${needs} or less for its morale, and ${passed ? 'passes' : 'fails'}.`,
  'sector-taken': ({ zone, sector, player }, names) =>
    `The ${player} controls sector ${sector} of ${names.zone(zone)}.`,
  'zone-settled': ({ zone, holder, taken }, names) =>
    `The ${holder} ${taken ? 'takes' : 'keeps'} ${names.zone(zone)}.`,
};

/** An action, an event or a preview in English. With a view, units go by their names and not their ids. */
export function describe(
  item: Item | Parameters<typeof describePreview>[0],
  view?: ObjectiveZonesView,
): string {
  const names = namesIn(view);
  if (isPreview(item)) return describePreview(item, names);
  return (SENTENCES[item.type] as (item: Item, names: Names) => string)(item, names);
}
