import { capitalised, inWords } from '../../../core/english.js';
import { namesIn, type Names } from '../../words/names.js';
import { kindOf, type CampaignCard, type CardKind } from '../model/names.js';
import type { Campaign, SeasonOfBattleView } from '../model/state.js';

/** `Red Ford` for `red-ford` */
export const areaName = (id: string): string => id.split('-').map(capitalised).join(' ');

/** `hill 2`, `the river` */
export const featureName = (id: string): string =>
  /\d/.test(id) ? inWords(id) : `the ${inWords(id)}`;

const CARD_KINDS: Readonly<Record<CardKind, string>> = {
  battle: 'Battle',
  move: 'Move',
  plan: 'Plan & Prepare',
  supply: 'Supply',
  initiative: 'Operational Initiative',
};

/** `the red Plan & Prepare card` */
export function cardName(card: CampaignCard): string {
  if (card === 'weather') return 'a Weather card';
  return `the ${card.slice(0, card.indexOf('-'))} ${CARD_KINDS[kindOf(card)]} card`;
}

/** §11.5 What an Operational Initiative card can be spent on. */
export const USES = {
  orientation: 'the choice of edges',
  squares: 'extra deployment squares',
  initiative: 'extra initiative points',
};

/** `Class II` */
export const className = (value: number): string => `Class ${'I'.repeat(value)}`;

/** What a sentence calls the things in a campaign that have ids. */
export interface CampaignNames extends Names {
  readonly area: (id: string) => string;
  readonly feature: (id: string) => string;
}

/** Both rosters, in the form in which a battle's pieces are named. */
export const rostersIn = ({ units, leaders }: Campaign | SeasonOfBattleView) => ({
  units,
  offTable: [],
  officers: leaders,
});

/** A player's names for all that is in a view. Without one, each thing goes by its id. */
export function campaignNamesIn(view?: SeasonOfBattleView): CampaignNames {
  if (!view) return { ...namesIn(), area: (id) => id, feature: (id) => id };
  return { ...namesIn(rostersIn(view)), area: areaName, feature: featureName };
}
