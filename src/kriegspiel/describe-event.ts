import { codesIn } from '../core/combat/result-tables.js';
import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { termsAgreed } from './describe-talks.js';
import type { KriegspielEvent, Manner } from './model/events.js';
import type { LossCause } from './model/frames.js';
import type { Pool, Stock } from './model/pieces.js';
import type { KriegspielView } from './model/state.js';
import { namesIn, type Names } from './naming.js';
import { meaningOf, OFFER_NAMES, WEAPON_NAMES } from './terms.js';

/** The words for each type of action or event. */
export type Phrases<Item extends { type: string }> = {
  [Each in Item as Each['type']]: (item: Each, names: Names) => string;
};

const STOCKS: Readonly<Record<Stock, string>> = {
  reinforcements: 'reinforcements due',
  replacementUnits: 'replacements due',
  replacementFactors: 'replacement factors',
  airFactors: 'air support factors',
  airMarkers: 'air support markers',
  abmPoints: 'ABM points',
  logistics: 'logistic units in reserve',
  grantedLogistics: 'logistic units from peace deals',
  rocket: 'rockets',
  icbm: 'ICBMs',
  peaceTokens: 'peace tokens',
};

const MANNERS: Readonly<Record<Manner, string>> = {
  march: 'moved',
  drop: 'was dropped',
  invasion: 'sailed',
  'air-lift': 'was flown',
  retreat: 'retreated',
  advance: 'advanced',
};

const CAUSES: Readonly<Record<LossCause, string>> = {
  combat: 'falls in battle',
  'no-retreat': 'cannot retreat',
  'held-ground': 'holds its ground',
  'at-sea': 'is left at sea',
  'blocked-invasion': 'has its invasion blocked',
  thaw: 'is caught on the ice by the thaw',
  isolation: 'is cut off from supply',
  'nuclear-strike': 'is hit by a nuclear strike',
  surrender: 'surrenders',
  defection: 'defects',
  'stood-down': 'stands down',
};

const STEP_CAUSES: Partial<Record<LossCause, string>> = {
  combat: 'lost a step in battle',
  'held-ground': 'gave up a step to hold its ground',
  isolation: 'lost a step for want of supply',
};

const POOLS: Readonly<Record<Pool, string>> = {
  reserve: 'goes into reserve',
  eliminated: 'is eliminated',
  rebuilt: 'is rebuilt, and may enter at a friendly city',
  prisoner: 'is taken prisoner',
  freed: 'is freed',
  returning: 'is home from captivity, and may enter at the capital',
  escaping: "is freed, and may enter at the enemy's camp",
};

const LOGISTIC_FATES = {
  spent: 'is used up',
  captured: 'is captured',
  'enemy-zoc': "is lost in the enemy's zone of control",
  'nuclear-strike': 'is destroyed by a nuclear strike',
  thaw: 'is lost in the thaw',
};

const EVENTS: Phrases<KriegspielEvent> = {
  'game-ended': (result) => describeResult(result).slice(0, -1),
  'edge-chosen': ({ player, edge }) => `${player} chose its ${edge} edge`,
  deployed: ({ player, unit, at }, names) => `${player} deployed ${names.past(unit, at)}`,
  'camp-placed': ({ player, hex }) => `${player} placed its prison camp in ${hex}`,
  'armies-revealed': ({ units }) => `deployment is over, with ${units.length} units on the map`,
  'turn-began': ({ turn, first, month, weather }) =>
    `turn ${turn}${month ? ` (${capitalised(month)}, ${weather})` : ''} begins, and ${first} goes first`,
  'phase-began': ({ turn, player, phase }) => `turn ${turn}: ${player}'s ${phase} phase begins`,
  'stock-changed': ({ player, stock, change, total }) =>
    `${player}'s ${STOCKS[stock]} go from ${total - change} to ${total}`,
  arrived: ({ unit, at }, names) => `${names.chit(unit)} entered the map in ${at}`,
  moved: ({ unit, from, path, manner }, names) =>
    `${names.chit(unit)} ${MANNERS[manner]} from ${from} to ${path.at(-1) ?? from}`,
  fortified: ({ unit }, names) => `${names.past(unit)} is fortified`,
  unfortified: ({ unit }, names) => `${names.past(unit)} is no longer fortified`,
  reduced: ({ unit, cause }, names) => `${names.past(unit)} ${STEP_CAUSES[cause] ?? 'lost a step'}`,
  recovered: ({ unit }, names) => `${names.past(unit)} is back at full strength`,
  removed: ({ unit, at, pool, cause }, names) =>
    `${names.past(unit, at)} ${CAUSES[cause]}, and ${POOLS[pool]}`,
  transferred: ({ unit, pool }, names) => `${names.past(unit)} ${POOLS[pool]}`,
  'logistics-removed': ({ player, at, cause }) =>
    `${player}'s logistic unit in ${at} ${LOGISTIC_FATES[cause]}`,
  captured: ({ player, hex }) => `${player} captured ${hex}`,
  'supply-changed': ({ player, hexes, isWorking }) =>
    `${player}'s supply installation in ${listed(hexes)} is ${isWorking ? 'at work' : 'lost'}`,
  'launcher-captured': ({ player, weapon, hex }) =>
    `${player} captured the ${WEAPON_NAMES[weapon]} launch site in ${hex}`,
  'break-attempted': ({ player, succeeded }) =>
    `${player}'s prison break ${succeeded ? 'succeeded' : 'failed'}`,
  'strike-launched': ({ player, weapon }) => `${player} launched one ${WEAPON_NAMES[weapon]}`,
  'strike-marked': ({ player, hex }) => `${player} marked ${hex} for a nuclear strike`,
  'strike-resolved': ({ weapon, target, succeeded }) =>
    `the ${WEAPON_NAMES[weapon]} aimed at ${target} ${succeeded ? 'got through' : 'was stopped'}`,
  'hex-struck': ({ hex }) => `${hex} is hit by a nuclear strike`,
  'strikes-cleared': ({ hexes }) =>
    hexes.length > 1
      ? `the strike markers in ${listed(hexes)} are removed`
      : `the strike marker in ${listed(hexes)} is removed`,
  'battle-declared': ({ attackers, defenders, targets }, names) =>
    `${listed(attackers.map((id) => names.past(id)))} attacked ${listed(defenders.map((id) => names.chit(id)))} in ${listed(targets)}`,
  'support-given': ({ unit }, names) => `${names.past(unit)} gave remote fire`,
  'battle-resolved': ({ attack, defence, odds, offensiveTactic, defensiveTactic, result }) =>
    `at ${attack} to ${defence} (${odds}), ${inWords(offensiveTactic)} met ${inWords(defensiveTactic)}: ${result === '-' ? 'no losses' : result}`,
  'talks-ended': ({ player, offer, counter }) =>
    `${player}'s offer of ${OFFER_NAMES[offer]} met counter offer ${counter.toUpperCase()}`,
  'deal-ended': ({ deal, cause }) => `peace deal ${deal} is ${cause}`,
};

/** An event in English. The view may be of a later moment, so every place comes from the event. */
export function describeEvent(event: KriegspielEvent, view?: KriegspielView): string {
  const say = EVENTS[event.type] as (event: KriegspielEvent, names: Names) => string;
  const names = namesIn(view, event.type === 'deployed' ? event.player : undefined);
  const meanings = view && event.type === 'battle-resolved' ? codesIn(event.result) : [];
  const gloss = meanings.length > 0 ? ` (${meanings.map(meaningOf).join('; ')})` : '';
  const terms = view && event.type === 'talks-ended' ? termsAgreed(event, view) : '';
  return `${capitalised(say(event, names))}${gloss}.${terms}`;
}
