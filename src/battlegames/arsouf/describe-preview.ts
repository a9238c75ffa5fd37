import type { PlainPreview } from '../../core/engine/game.js';
import { entriesInOrder } from '../../core/key-order.js';
import { chanceText, inLines, routeLine } from '../../core/previews.js';
import type { ArsoufPreview, Score } from './model.js';

function scoreText({ total, ...parts }: Score): string {
  const counting = entriesInOrder(parts, ['value', 'leadership', 'charge', 'support']).filter(
    ([name, points]) => name === 'value' || points !== 0,
  );
  return `${total}: ${counting.map(([name, points]) => `${name} ${points}`).join(', ')}`;
}

/** A preview in English, a line for each fact. */
export function describePreview(preview: ArsoufPreview | PlainPreview): string {
  switch (preview.kind) {
    case 'move':
      return inLines(
        routeLine(preview),
        preview.chargeAt && `It is a charge at ${preview.chargeAt}.`,
        preview.arrives === true && 'The piece reaches Arsouf, and leaves the board.',
      );
    case 'attack': {
      const { win, tie, lose } = preview.odds;
      return inLines(
        `Attacker ${scoreText(preview.attacker)}.`,
        `Defender ${scoreText(preview.defender)}.`,
        `The attacker wins: ${chanceText(win)}.`,
        `A tie: ${chanceText(tie)}.`,
        `The defender wins: ${chanceText(lose)}.`,
        preview.fate === 'eliminated'
          ? 'A beaten defender is killed, and a beaten attacker is wounded. Neither piece moves.'
          : 'The loser is wounded. Neither piece moves.',
      );
    }
    case 'plain':
      return '';
  }
}
