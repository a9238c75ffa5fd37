import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { isPreview } from '../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { KriegspielAction } from './model/actions.js';
import type { KriegspielEvent } from './model/events.js';
import type { Stock } from './model/pieces.js';

type Phrases<Item extends { type: string }> = {
  [Each in Item as Each['type']]: (item: Each) => string;
};

/** What the player does, to follow its name. */
const ACTIONS: Phrases<KriegspielAction> = {
  'end-phase': () => 'ends the phase',
  pass: () => 'passes',
  roll: () => 'leaves it to chance',
  resign: () => 'concedes',
  'choose-edge': ({ edge }) => `joins the maps along its ${edge} edge`,
  deploy: ({ unit, to }) => `deploys ${unit} in ${to}`,
  'place-camp': ({ hex }) => `places its prison camp in ${hex}`,
  rebuild: ({ unit }) => `rebuilds ${unit}`,
  recover: ({ unit, logistics }) =>
    `restores ${unit}, drawing on ${logistics ?? 'an installation'}`,
  build: ({ weapon, airFactors }) =>
    `builds one ${weapon}, with ${airFactors} air factors toward its cost`,
  'place-supply': ({ hex }) => `places a supply installation in ${hex}`,
  'break-out': () => 'tries a prison break',
  reinforce: ({ unit, to }) => `brings ${unit} in at ${to}`,
  move: ({ unit, to }) => `moves ${unit} to ${to}`,
  invade: ({ unit, to, via }) => `invades ${to} with ${unit}${via ? ` from ${via}` : ''}`,
  drop: ({ unit, to }) => `drops ${unit} on ${to}`,
  'air-lift': ({ unit, to }) => `flies ${unit} to ${to}`,
  fortify: ({ unit }) => `fortifies ${unit}`,
  unfortify: ({ unit }) => `unfortifies ${unit}`,
  'bring-logistics': ({ to }) => `brings a logistic unit in at ${to}`,
  'move-logistics': ({ unit, to }) => `moves ${unit} to ${to}`,
  convert: ({ hex }) => `takes over the logistic unit in ${hex}`,
  launch: ({ weapon }) => `launches one ${weapon}`,
  mark: ({ hex }) => `marks ${hex} as a suspected target`,
  aim: ({ hex }) => `aims at ${hex}`,
  intercept: ({ hex }) => `defends ${hex} against the strike`,
  'spend-abm': ({ points }) => `spends ${points} ABM points`,
  spread: ({ hex }) => `spreads the strike to ${hex}`,
  disarm: ({ weapon }) => `destroys one ${weapon} of its own`,
  attack: ({ attackers, targets }) => `attacks ${listed(targets)} with ${listed(attackers)}`,
  commit: ({ unit, target }) => `commits ${unit} to the attack on ${target}`,
  support: ({ unit }) => `adds the remote fire of ${unit}`,
  'air-support': ({ factors }) => `adds air support of ${factors}`,
  patrol: ({ factors }) => `flies a combat air patrol of ${factors}`,
  'draw-supply': ({ unit }) => `sustains the attack with ${unit}`,
  surrender: () => 'surrenders the defenders',
  'choose-tactic': ({ tactic }) => `chooses the tactic ${inWords(tactic)}`,
  lose: ({ unit }) => `takes a loss on ${unit}`,
  'force-retreat': () => 'has the enemy retreat',
  'hold-ground': ({ unit }) => `holds ground with ${unit}, for a step`,
  retreat: ({ unit, to }) => `retreats ${unit} to ${to}`,
  advance: ({ unit, to }) => `advances ${unit} to ${to}`,
  negotiate: () => 'calls for peace talks',
  offer: ({ offer }) => `offers ${inWords(offer)}`,
  'counter-offer': ({ counter }) => `picks counter offer ${counter.toUpperCase()}`,
  release: ({ unit }) => `gives back ${unit}`,
  'break-deal': ({ deal }) => `breaks peace deal ${deal}`,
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

const EVENTS: Phrases<KriegspielEvent> = {
  'game-ended': (result) => describeResult(result).slice(0, -1),
  'edge-chosen': ({ player, edge }) => `${player} chose its ${edge} edge`,
  deployed: ({ player, unit, at }) => `${player} deployed ${unit} in ${at}`,
  'camp-placed': ({ player, hex }) => `${player} placed its prison camp in ${hex}`,
  'armies-revealed': ({ units }) => `deployment is over, with ${units.length} units on the map`,
  'turn-began': ({ turn, first, month, weather }) =>
    `turn ${turn}${month ? ` (${capitalised(month)}, ${weather})` : ''} begins, and ${first} goes first`,
  'phase-began': ({ turn, player, phase }) => `turn ${turn}: ${player}'s ${phase} phase begins`,
  'stock-changed': ({ player, stock, change, total }) =>
    `${player}'s ${STOCKS[stock]} go from ${total - change} to ${total}`,
  arrived: ({ unit, at }) => `${unit} entered the map in ${at}`,
  moved: ({ unit, from, path, manner }) =>
    `${unit} went from ${from} to ${path.at(-1) ?? from} (${inWords(manner)})`,
  fortified: ({ unit }) => `${unit} is fortified`,
  unfortified: ({ unit }) => `${unit} is no longer fortified`,
  reduced: ({ unit, cause }) => `${unit} lost a step (${inWords(cause)})`,
  recovered: ({ unit }) => `${unit} is back at full strength`,
  removed: ({ unit, at, pool, cause }) =>
    `${unit} left ${at} for the pool "${pool}" (${inWords(cause)})`,
  transferred: ({ unit, pool }) => `${unit} is now in the pool "${pool}"`,
  'logistics-removed': ({ player, at, cause }) =>
    `${player}'s logistic unit in ${at} is gone (${inWords(cause)})`,
  captured: ({ player, hex }) => `${player} captured ${hex}`,
  'supply-changed': ({ player, hexes, isWorking }) =>
    `${player}'s supply installation in ${listed(hexes)} is ${isWorking ? 'at work' : 'lost'}`,
  'launcher-captured': ({ player, weapon, hex }) =>
    `${player} captured the ${weapon} launch site in ${hex}`,
  'break-attempted': ({ player, succeeded }) =>
    `${player}'s prison break ${succeeded ? 'succeeded' : 'failed'}`,
  'strike-launched': ({ player, weapon }) => `${player} launched one ${weapon}`,
  'strike-marked': ({ player, hex }) => `${player} marked ${hex}`,
  'strike-resolved': ({ weapon, target, succeeded }) =>
    `the ${weapon} aimed at ${target} ${succeeded ? 'got through' : 'was stopped'}`,
  'hex-struck': ({ hex }) => `${hex} is struck`,
  'strikes-cleared': ({ hexes }) => `the strike markers in ${listed(hexes)} are removed`,
  'battle-declared': ({ attackers, defenders, targets }) =>
    `${listed(attackers)} attacked ${listed(defenders)} in ${listed(targets)}`,
  'support-given': ({ unit }) => `${unit} gave remote fire`,
  'battle-resolved': ({ attack, defence, odds, offensiveTactic, defensiveTactic, result }) =>
    `at ${attack} to ${defence} (${odds}), ${inWords(offensiveTactic)} met ${inWords(defensiveTactic)}: ${result === '-' ? 'no losses' : result}`,
  'talks-ended': ({ player, offer, counter }) =>
    `${player}'s offer of ${inWords(offer)} met counter offer ${counter.toUpperCase()}`,
  'deal-ended': ({ deal, cause }) => `peace deal ${deal} is ${cause}`,
};

const isAction = (item: KriegspielAction | KriegspielEvent): item is KriegspielAction =>
  item.type in ACTIONS;

export function describe(
  item: KriegspielAction | KriegspielEvent | Parameters<typeof describePreview>[0],
): string {
  if (isPreview(item)) return describePreview(item);
  const phrase = ({ ...ACTIONS, ...EVENTS }[item.type] as (given: typeof item) => string)(item);
  return `${capitalised(isAction(item) ? `${item.player} ${phrase}` : phrase)}.`;
}
