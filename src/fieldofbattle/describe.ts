import { isPreview } from '../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { FieldOfBattleAction } from './model/actions.js';
import type { FieldOfBattleEvent } from './model/events.js';
import type { Frame } from './model/frames.js';
import type { FieldOfBattleView } from './model/state.js';
import { ACTIONS } from './words/actions.js';
import { EVENTS } from './words/events.js';
import { namesIn, type Names } from './words/names.js';

type Item = FieldOfBattleAction | FieldOfBattleEvent;
type Sentence = (item: Item, names: Names, decision: Frame | null) => string;

const SENTENCES = { ...ACTIONS, ...EVENTS };

/** An action or an event in English, with these names, at its player's `decision` if that is known. */
export const sentenceOf = (item: Item, names: Names, decision: Frame | null = null): string =>
  (SENTENCES[item.type] as Sentence)(item, names, decision);

/** An action, an event or a preview in English. With a view, pieces have a player's names. */
export function describe(
  item: Item | Parameters<typeof describePreview>[0],
  view?: FieldOfBattleView,
): string {
  if (isPreview(item)) return describePreview(item, view);
  const isViewers = view && 'player' in item && item.player === view.viewer;
  return sentenceOf(item, namesIn(view), isViewers ? view.decision : null);
}
