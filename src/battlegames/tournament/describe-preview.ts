import type { PlainPreview } from '../../core/engine/definition.js';
import { capitalised, inWords } from '../../core/english.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import type { TournamentPreview, Odds } from './model/previews.js';

const oddsText = ({ win, lose }: Odds): string =>
  `win ${chanceText(win)}, lose ${chanceText(lose)}`;

/** A preview in English, a line for each fact. */
export function describePreview(preview: TournamentPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        !preview.mayAttack && 'The knight may not attack afterwards.',
      );
    case 'joust':
      return inLines(
        ...Object.entries(preview.against).map(
          ([marker, odds]) => `If ${preview.opponent} chooses the ${marker}: ${oddsText(odds)}.`,
        ),
      );
    case 'attack': {
      const { combat, prowess, squares, teamBonus, needed } = preview;
      const goal = needed === null ? "against the defender's throw" : `needing ${needed}`;
      return inLines(
        `${capitalised(inWords(combat))}: the die plus ${prowess + squares + teamBonus}, ${goal}.`,
        `${capitalised(oddsText(preview))}.`,
      );
    }
    case 'plain':
      return '';
  }
}
