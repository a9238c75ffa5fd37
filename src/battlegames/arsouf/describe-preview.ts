import { chanceText, type PlainPreview } from '../../core/index.js';
import type { ArsoufPreview, Score } from './model.js';

function scoreText(score: Score): string {
  const bonuses = (['leadership', 'charge', 'support'] as const)
    .filter((name) => score[name] !== 0)
    .map((name) => `, ${name} ${score[name]}`);
  return `adds ${score.total} to its die: value ${score.value}${bonuses.join('')}`;
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: ArsoufPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move': {
      const lines = [`Path: ${preview.path.join(', ')}. Cost: ${preview.cost}.`];
      if (preview.chargeAt) lines.push(`It is a charge at ${preview.chargeAt}.`);
      if (preview.arrives) lines.push('The piece reaches Arsouf, and leaves the board.');
      return lines.join('\n');
    }
    case 'attack': {
      const { win, tie, lose } = preview.odds;
      return [
        `The attacker ${scoreText(preview.attacker)}.`,
        `The defender ${scoreText(preview.defender)}.`,
        `The attacker wins: ${chanceText(win)}.`,
        `A tie: ${chanceText(tie)}.`,
        `The defender wins: ${chanceText(lose)}.`,
        preview.fate === 'eliminated'
          ? 'A beaten defender is killed, and a beaten attacker is wounded.'
          : 'The loser is wounded.',
        'Neither piece moves.',
      ].join('\n');
    }
    case 'plain':
      return '';
  }
}
