import type { PlainPreview } from '../../core/engine/game.js';
import { chanceText, inLines } from '../../core/previews.js';
import { describePreview as describeBattlePreview, dieText } from '../describe-preview.js';
import type { SeasonOfBattlePreview } from './model/game.js';
import type { SeasonOfBattleView } from './model/state.js';
import { campaignNamesIn } from './words/names.js';

/** A preview in English, a line for each fact. */
export function describePreview(
  preview: SeasonOfBattlePreview | PlainPreview,
  view?: SeasonOfBattleView,
): string {
  const { area } = campaignNamesIn(view);
  switch (preview.kind) {
    case 'attempt':
      return inLines(
        `The commander throws a ${dieText(preview)}.`,
        ...preview.odds.map(
          ({ against, probability }) => `Success against a ${against}: ${chanceText(probability)}.`,
        ),
        preview.move !== undefined &&
          `Success moves the armies to ${area(preview.move.to)}, and failure leaves them in ${area(preview.move.from)}.`,
      );
    case 'opposition':
      return inLines(
        `The enemy commander throws a ${preview.die} against this ${preview.against}.`,
        `He wins the card: ${chanceText(preview.probability)}.`,
      );
    default:
      return describeBattlePreview(preview, view?.battle ?? undefined);
  }
}
