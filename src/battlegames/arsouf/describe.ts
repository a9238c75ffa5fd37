import { capitalised, describeResult, findById } from '../../core/index.js';
import { describePreview } from './describe-preview.js';
import type { ArsoufAction, ArsoufEvent, ArsoufView } from './model.js';
import { nameOf, NAMES, SIDE_NAMES } from './naming.js';

type Item = ArsoufAction | ArsoufEvent;

/** What a side does, to follow its name. */
function deedOf(item: ArsoufAction, view?: ArsoufView): string {
  const units = view?.units ?? [];
  const standing = (id: string) => nameOf(view, id, { hex: findById(units, id)?.at });
  switch (item.type) {
    case 'deploy':
      return `place ${nameOf(view, item.unit, 'number').own} in ${item.to}`;
    case 'move': {
      const between = view && item.path ? item.path.slice(0, -1) : [];
      const way = between.length > 0 ? ` by way of ${between.join(', ')}` : '';
      return `move ${standing(item.unit).own} to ${item.to}${way}`;
    }
    case 'attack': {
      const enemy = units.find(({ at, player }) => at === item.target && player !== item.player);
      return `attack ${enemy ? standing(enemy.id).full : item.target} with ${standing(item.unit).own}`;
    }
    case 'end-phase':
      return 'end the phase';
    case 'resign':
      return 'concede';
  }
}

function sentenceFor(item: Item, view?: ArsoufView): string {
  if (item.type === 'game-ended') return describeResult(item, NAMES);
  const side = SIDE_NAMES[item.player];
  const own = (id: string) => nameOf(view, id).own;
  const subject = (id: string, hex: string | undefined, one: string, many = one) => {
    const { full, isPlural } = nameOf(view, id, { hex });
    return `${full === id ? `the piece ${id}` : full} ${isPlural ? many : one}`;
  };

  switch (item.type) {
    case 'deployed':
      return `${side} placed ${own(item.unit)} in ${item.at}.`;
    case 'phase-began':
      return `Turn ${item.turn}: ${side} begin their ${item.phase} phase.`;
    case 'moved': {
      const between = item.path.slice(0, -1);
      const way = between.length > 0 ? ` by way of ${between.join(', ')}` : '';
      return `${side} moved ${own(item.unit)} from ${item.from} to ${item.path.at(-1)}${way}.`;
    }
    case 'arrived':
      return `${subject(item.unit, undefined, 'has', 'have')} reached Arsouf.`;
    case 'attacked': {
      const defender = nameOf(view, item.defender, { hex: item.target }).full;
      const scores = `${item.attack} against ${item.defence}`;
      return `${subject(item.unit, item.from, 'attacked')} ${defender}, and scored ${scores}.`;
    }
    case 'wounded':
      return `${subject(item.unit, item.at, 'is', 'are')} wounded.`;
    case 'eliminated':
      return `${subject(item.unit, item.at, 'is', 'are')} killed.`;
    case 'recovered':
      return `${subject(item.unit, item.at, 'has', 'have')} recovered.`;
    default:
      return `${side} ${deedOf(item, view)}.`;
  }
}

/** An action, an event or a preview in English. With a view, pieces go by their type and their hex. */
export function describe(
  item: Item | Parameters<typeof describePreview>[0],
  view?: ArsoufView,
): string {
  return 'type' in item ? capitalised(sentenceFor(item, view)) : describePreview(item);
}
