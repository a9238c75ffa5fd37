import { capitalised, inWords, listed } from '../../../core/english.js';
import { counted } from '../../../core/previews.js';
import { namesIn, type Names } from '../../words/names.js';
import { layOut } from '../battlefields/layout.js';
import { kindOf, type CampaignCard, type CardKind } from '../model/names.js';
import type { SeasonOfBattleRules } from '../model/tables.js';
import type { Campaign, SeasonOfBattleView } from '../model/state.js';

/** `Red Ford` for `red-ford` */
export const areaName = (id: string): string => id.split('-').map(capitalised).join(' ');

/** `hill 2`, `the top of hill 2`, `the river` */
export const featureName = (id: string): string =>
  /\d/.test(id) ? inWords(id.replace(/^(.*)-top$/, 'the top of $1')) : `the ${inWords(id)}`;

const FEATURES: Partial<Record<string, string>> = {
  woods: 'wood',
  rough: 'rough patch',
  works: 'earthwork',
  town: 'town section',
};

/** One of the numbered battlefields, with how many features of each kind it has. */
export type Sketch = {
  readonly number: number;
  readonly features: Readonly<Record<string, number>>;
};

/** A hill counts once, however many contours it has. */
export function sketchOf(rules: SeasonOfBattleRules, number: number): Sketch {
  const features: Record<string, number> = {};
  for (const feature of layOut(rules, number)) {
    if (feature.kind === 'hill' && (feature.level ?? 1) > 1) continue;
    features[feature.kind] = (features[feature.kind] ?? 0) + 1;
  }
  return { number, features };
}

/** `battlefield 8 (2 hills and 1 wood)` */
export function battlefieldName({ number, features }: Sketch): string {
  const kinds = Object.keys(features).sort();
  const terrain = kinds.map((kind) => counted(features[kind] ?? 0, FEATURES[kind] ?? kind));
  return `battlefield ${number} (${listed(terrain) || 'bare ground'})`;
}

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
  readonly battlefield: (number: number) => string;
}

/** Both rosters, in the form in which a battle's pieces are named. */
export const rostersIn = ({ units, leaders }: Campaign | SeasonOfBattleView) => ({
  units,
  offTable: [],
  officers: leaders,
});

/** A player's names for all that is in a view. Without one, each thing goes by its id. */
export function campaignNamesIn(view?: SeasonOfBattleView): CampaignNames {
  const battlefield = (number: number) =>
    view ? battlefieldName(sketchOf(view.rules, number)) : `battlefield ${number}`;
  if (!view) return { ...namesIn(), area: (id) => id, feature: (id) => id, battlefield };
  return { ...namesIn(rostersIn(view)), area: areaName, feature: featureName, battlefield };
}
