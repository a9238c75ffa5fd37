import type { PlainPreview } from '../../core/engine/definition.js';
import { inWords } from '../../core/english.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import type { SiegePreview, Prospect } from './model/game.js';

const FATES = { retreats: 'retreats', eliminated: 'is killed', seized: 'is seized' };

const pointsText = (points: Readonly<Record<string, number>>): string =>
  Object.entries(points)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ');

function prospectText({ needs, probability, fate }: Prospect): string {
  if (needs > 6) return 'No throw can succeed.';
  return inLines(
    `It needs ${Math.max(1, needs)} or more on the die: ${chanceText(probability)}.`,
    fate && `If it succeeds, the man ${FATES[fate]}.`,
  );
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: SiegePreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        preview.mans && `It completes the crew of ${preview.mans}.`,
      );
    case 'assault':
      return inLines(
        `Attack: ${pointsText(preview.attack)}.`,
        `Defence: ${pointsText(preview.defence)}.`,
        prospectText(preview),
      );
    case 'attack':
      return inLines(
        preview.weapon ? `With ${inWords(preview.weapon)}.` : 'Hand to hand.',
        prospectText(preview),
      );
    case 'plain':
      return '';
  }
}
