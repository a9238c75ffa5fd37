import type { PlainPreview } from '../core/engine/definition.js';
import { capitalised, inWords } from '../core/english.js';
import { counted, inLines, routeLine } from '../core/previews.js';
import type { KriegspielPreview } from './model/previews.js';

const KEY =
  'A is the attacker and D the defender. Then E eliminates it, a number is factors lost, ' +
  'S is a step lost, and R or A retreats or advances it. EX is an exchange.';

/** A preview in English, a line for each fact. */
export function describePreview(preview: KriegspielPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(routeLine(preview), preview.strategic && 'It is a strategic move.');
    case 'attack':
      return inLines(
        `Attack ${preview.attack} against defence ${preview.defence}, on the ${preview.odds} column.`,
        preview.airFactors > 0 && `That counts ${counted(preview.airFactors, 'air factor')}.`,
        ...Object.entries(preview.results).map(([offence, row]) => {
          const cells = Object.entries(row).map(
            ([defence, result]) =>
              `${result === '-' ? 'no loss' : result} against ${inWords(defence)}`,
          );
          return `${capitalised(inWords(offence))}: ${cells.join(', ')}.`;
        }),
        KEY,
      );
    case 'plain':
      return '';
  }
}
