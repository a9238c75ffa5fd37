import type { PlainPreview } from '../../core/engine/definition.js';
import { listed } from '../../core/english.js';
import { chanceLines, counted, inLines } from '../../core/previews.js';
import type { Volley } from '../arithmetic/volleys.js';
import type { ObjectiveZonesPreview } from '../model/game.js';

const OUTCOMES = {
  shattered: 'The defenders are shattered',
  engaged: 'The two sides stay engaged',
  repulsed: 'The attackers are repulsed',
};

const volleysText = (volleys: readonly Volley[]): string =>
  listed(
    volleys.map(({ dice, toHit }) => `${counted(dice, 'die', 'dice')} hitting on ${toHit} or less`),
  ) || 'no dice';

/** A preview in English, a line for each fact. */
export function describePreview(preview: ObjectiveZonesPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'fire':
      return inLines(
        `${volleysText([preview])}.`,
        ...chanceLines(
          preview.odds.map((probability, hits) => ({ probability, hits })),
          ({ hits }) => counted(hits, 'hit'),
        ),
      );
    case 'sector-fight':
      return inLines(
        `Sector ${preview.sector} of ${preview.zone}.`,
        `Attackers: ${volleysText(preview.attackers)}.`,
        `Defenders: ${volleysText(preview.defenders)}.`,
        ...chanceLines(preview.odds, ({ outcome }) => OUTCOMES[outcome]),
      );
    case 'plain':
      return '';
  }
}
