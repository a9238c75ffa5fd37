import { describeResult } from '../../core/index.js';
import { describePreview } from './describe-preview.js';
import type { ArsoufAction, ArsoufEvent } from './model.js';

export function describe(
  item: ArsoufAction | ArsoufEvent | Parameters<typeof describePreview>[0],
): string {
  if (!('type' in item)) return describePreview(item);
  switch (item.type) {
    case 'deploy':
      return `The ${item.player} place ${item.unit} in ${item.to}.`;
    case 'move':
      return `The ${item.player} move ${item.unit} to ${item.to}.`;
    case 'attack':
      return `The ${item.player} attack ${item.target} with ${item.unit}.`;
    case 'end-phase':
      return `The ${item.player} end the phase.`;
    case 'resign':
      return `The ${item.player} concede.`;
    case 'deployed':
      return `The ${item.player} placed ${item.unit} in ${item.at}.`;
    case 'phase-began':
      return `Turn ${item.turn}: the ${item.player} begin their ${item.phase} phase.`;
    case 'moved':
      return `The ${item.player} moved ${item.unit} from ${item.from} by ${item.path.join(', ')}.`;
    case 'arrived':
      return `The piece ${item.unit} has reached Arsouf.`;
    case 'attacked':
      return `The piece ${item.unit} attacked ${item.defender}, and scored ${item.attack} against ${item.defence}.`;
    case 'wounded':
      return `The piece ${item.unit} is wounded.`;
    case 'eliminated':
      return `The piece ${item.unit} is killed.`;
    case 'recovered':
      return `The piece ${item.unit} has recovered.`;
    case 'game-ended':
      return describeResult(item);
  }
}
