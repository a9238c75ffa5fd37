import * as c from '../../../core/codec/index.js';

export const SEASONS = ['spring', 'summer', 'fall', 'winter'] as const;
export const season = c.oneOf('season', SEASONS);
export type Season = c.TypeOf<typeof season>;

/** From the least dense. */
export const DENSITIES = ['open', 'moderate', 'dense'] as const;
export const density = c.oneOf('terrain density', DENSITIES);
/** §11.32 */
export type Density = c.TypeOf<typeof density>;

export const REGIONS = ['centre', 'border', 'middle', 'home'] as const;
export const region = c.oneOf('region', REGIONS);

export const weather = c.oneOf('weather', ['good', 'bad']);

export const cardKind = c.oneOf('kind of card', ['battle', 'move', 'plan', 'supply', 'initiative']);
export type CardKind = c.TypeOf<typeof cardKind>;

export const campaignCard = c.oneOf('card', [
  'red-battle',
  'red-move',
  'red-plan',
  'red-supply',
  'red-initiative',
  'blue-battle',
  'blue-move',
  'blue-plan',
  'blue-supply',
  'blue-initiative',
  'weather',
]);
/** §11.13 A card by its colour and kind. `plan` is Plan & Prepare, and `initiative` Operational Initiative. */
export type CampaignCard = c.TypeOf<typeof campaignCard>;

/** What a card other than Weather does, whatever its colour. */
export const kindOf = (card: CampaignCard): CardKind =>
  card.slice(card.indexOf('-') + 1) as CardKind;

export const INITIATIVE_USES = ['orientation', 'squares', 'initiative'] as const;
export const initiativeUse = c.oneOf('use', INITIATIVE_USES);

/** §11.12 The kinds of terrain that have a class rolled for them. */
export const CLASSED = ['hill', 'river', 'town', 'woods'] as const;

/** §11.62 A square of the table, by its column from A in the west and its row from 1 in the north. */
export const square = c.formatted(
  'a square such as C4',
  (text) => {
    const label = text.trim().toUpperCase();
    return /^[A-Z][1-9][0-9]?$/.test(label) ? label : null;
  },
  { pattern: '^[A-Z][1-9][0-9]?$' },
);

export const campaignMargin = c.oneOf('margin', ['marginal', 'decisive', 'crushing']);
/** §11.72 */
export type CampaignMargin = c.TypeOf<typeof campaignMargin>;

/** What became of a unit in a battle. A router that is still on the table counts as routed off it. */
export const unitFate = c.oneOf('fate', ['eliminated', 'routed', 'remaining']);
export type UnitFate = c.TypeOf<typeof unitFate>;

/** §11.8 What a check after a battle can do to a unit or a leader, from the worst. */
export const VERDICTS = ['struck-off', 'absent', 'declines', 'unchanged', 'improves'] as const;
export type Verdict = (typeof VERDICTS)[number];
