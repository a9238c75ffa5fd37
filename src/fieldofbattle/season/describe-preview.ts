import type { PlainPreview } from '../../core/engine/game.js';
import { chanceText, inLines } from '../../core/previews.js';
import { describePreview as describeBattlePreview, dieText } from '../describe-preview.js';
import type { SeasonOfBattlePreview } from './model/game.js';

/** A preview in English, a line for each fact. */
export function describePreview(preview: SeasonOfBattlePreview | PlainPreview): string {
  switch (preview.kind) {
    case 'attempt':
      return inLines(
        `${dieText(preview)}.`,
        ...preview.odds.map(
          ({ against, probability }) => `Success against a ${against}: ${chanceText(probability)}.`,
        ),
        preview.move !== undefined &&
          `Success moves the armies to ${preview.move.to}, and failure leaves them in ${preview.move.from}.`,
      );
    default:
      return describeBattlePreview(preview);
  }
}
