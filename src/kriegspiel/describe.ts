import { capitalised, inWords, listed } from '../core/english.js';
import { counted, isPreview } from '../core/previews.js';
import { describeEvent, type Phrases } from './describe-event.js';
import { describePreview } from './describe-preview.js';
import { termsOfAction } from './describe-talks.js';
import type { KriegspielAction } from './model/actions.js';
import type { KriegspielEvent } from './model/events.js';
import type { LookUp } from './model/game.js';
import type { KriegspielView } from './model/state.js';
import { namesIn, type Names } from './naming.js';
import { OFFER_NAMES, WEAPON_NAMES } from './terms.js';

/** What the player does, to follow its name. */
const ACTIONS: Phrases<KriegspielAction> = {
  'end-phase': () => 'ends the phase',
  pass: () => 'passes',
  roll: () => 'leaves it to chance',
  resign: () => 'concedes',
  'choose-edge': ({ edge }) => `joins the maps along its ${edge} edge`,
  deploy: ({ unit, to }, names) => `deploys ${names.one(unit)} in ${to}`,
  'place-camp': ({ hex }) => `places its prison camp in ${hex}`,
  rebuild: ({ unit }, names) => `rebuilds ${names.one(unit)}`,
  recover: ({ unit, logistics }, names) =>
    `restores ${names.one(unit)}, drawing on ${logistics ? names.one(logistics) : 'an installation'}`,
  build: ({ weapon, airFactors }) =>
    `builds one ${WEAPON_NAMES[weapon]}, with ${counted(airFactors, 'air factor')} toward its cost`,
  'place-supply': ({ hex }) => `places a supply installation in ${hex}`,
  'break-out': () => 'tries a prison break',
  reinforce: ({ unit, to }, names) => `brings ${names.one(unit)} in at ${to}`,
  move: ({ unit, to }, names) => `moves ${names.one(unit)} to ${to}`,
  invade: ({ unit, to, via }, names) =>
    `invades ${to} with ${names.one(unit)}${via ? ` from ${via}` : ''}`,
  drop: ({ unit, to }, names) => `drops ${names.one(unit)} on ${to}`,
  'air-lift': ({ unit, to }, names) => `flies ${names.one(unit)} to ${to}`,
  fortify: ({ unit }, names) => `fortifies ${names.one(unit)}`,
  unfortify: ({ unit }, names) => `unfortifies ${names.one(unit)}`,
  'bring-logistics': ({ to }) => `brings a logistic unit in at ${to}`,
  'move-logistics': ({ unit, to }, names) => `moves ${names.one(unit)} to ${to}`,
  convert: ({ hex }) => `takes over the logistic unit in ${hex}`,
  launch: ({ weapon }) => `launches one ${WEAPON_NAMES[weapon]}`,
  mark: ({ hex }) => `marks ${hex} as a suspected target`,
  aim: ({ hex }) => `aims at ${hex}`,
  intercept: ({ hex }) => `defends ${hex} against the strike`,
  'spend-abm': ({ points }) => `spends ${counted(points, 'ABM point')}`,
  spread: ({ hex }) => `spreads the strike to ${hex}`,
  disarm: ({ weapon }) => `destroys one ${WEAPON_NAMES[weapon]} of its own`,
  attack: ({ attackers, targets }, names) =>
    `attacks ${listed(targets)} with ${names.all(attackers)}`,
  commit: ({ unit, target }, names) => `commits ${names.one(unit)} to the attack on ${target}`,
  support: ({ unit }, names) => `adds the remote fire of ${names.one(unit)}`,
  'air-support': ({ factors }) => `adds ${counted(factors, 'air factor')} to the attack`,
  patrol: ({ factors }) => `flies a combat air patrol of ${counted(factors, 'air factor')}`,
  'draw-supply': ({ unit }, names) => `sustains the attack with ${names.one(unit)}`,
  surrender: () => 'surrenders the defenders',
  'choose-tactic': ({ tactic }) => `chooses the tactic ${inWords(tactic)}`,
  lose: ({ unit }, names) => `takes a loss on ${names.one(unit)}`,
  'force-retreat': () => 'has the enemy retreat',
  'hold-ground': ({ unit }, names) => `holds ground with ${names.one(unit)}, for a step`,
  retreat: ({ unit, to }, names) => `retreats ${names.one(unit)} to ${to}`,
  advance: ({ unit, to }, names) => `advances ${names.one(unit)} to ${to}`,
  negotiate: () => 'calls for peace talks',
  offer: ({ offer }) => `offers ${OFFER_NAMES[offer]}`,
  'counter-offer': ({ counter }) => `picks counter offer ${counter.toUpperCase()}`,
  release: ({ unit }, names) => `gives back ${names.one(unit)}`,
  'break-deal': ({ deal }) => `breaks peace deal ${deal}`,
};

const isAction = (item: KriegspielAction | KriegspielEvent): item is KriegspielAction =>
  item.type in ACTIONS;

/** An action, an event or a preview in English. With a view, it names pieces as a player would. */
export function describe(
  item: KriegspielAction | KriegspielEvent | Parameters<typeof describePreview>[0],
  view: KriegspielView | undefined,
  lookUp: LookUp,
): string {
  if (isPreview(item)) return describePreview(item, namesIn(view));
  if (!isAction(item)) return describeEvent(item, view);
  const say = ACTIONS[item.type] as (action: KriegspielAction, names: Names) => string;
  const terms = view ? termsOfAction(item, view, lookUp) : '';
  return `${capitalised(item.player)} ${say(item, namesIn(view, item.player))}.${terms}`;
}
