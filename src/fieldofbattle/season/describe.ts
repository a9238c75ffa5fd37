import { isPreview } from '../../core/previews.js';
import { describe as describeBattle, sentenceOf } from '../describe.js';
import { actionVariants, type FieldOfBattleAction } from '../model/actions.js';
import { battleEventVariants, type FieldOfBattleEvent } from '../model/events.js';
import { namesIn } from '../words/names.js';
import { describePreview } from './describe-preview.js';
import type { SeasonOfBattleAction } from './model/actions.js';
import type { SeasonOfBattleEvent } from './model/events.js';
import type { SeasonOfBattleView } from './model/state.js';
import { ACTIONS, sharedAction } from './words/actions.js';
import { EVENTS } from './words/events.js';
import { campaignNamesIn, rostersIn, type CampaignNames } from './words/names.js';

type Item = SeasonOfBattleAction | SeasonOfBattleEvent;
type Sentence = (item: Item, names: CampaignNames) => string;

const SENTENCES = { ...ACTIONS, ...EVENTS };

/** Whether an event is of a type that a battle has. */
export const isBattleEvent = (item: Item): item is FieldOfBattleEvent =>
  item.type in battleEventVariants;

const isBattleAction = (item: Item): item is FieldOfBattleAction => item.type in actionVariants;

function describeShared(action: FieldOfBattleAction, view?: SeasonOfBattleView): string {
  if (view?.battle) return describeBattle(action, view.battle);
  const decision = view?.viewer === action.player ? view.decision : null;
  return (decision && sharedAction(action, decision)) ?? sentenceOf(action, campaignNamesIn(view));
}

/** A unit that is struck off is in no later view, so its event says what it was. */
function namesFor(item: Item, view?: SeasonOfBattleView): CampaignNames {
  const names = campaignNamesIn(view);
  if (!view || item.type !== 'unit-struck-off' || !item.was) return names;
  const units = [
    ...view.units.filter(({ id }) => id !== item.unit),
    { id: item.unit, ...item.was },
  ];
  return { ...names, ...namesIn({ ...rostersIn(view), units }) };
}

/**
 * An action, an event or a preview in English. With a view, things have a player's names. A battle's
 * events take theirs from the rosters, which outlast it.
 */
export function describe(
  item: Item | Parameters<typeof describePreview>[0],
  view?: SeasonOfBattleView,
): string {
  if (isPreview(item)) return describePreview(item, view);
  if (isBattleAction(item)) return describeShared(item, view);
  if (isBattleEvent(item)) return sentenceOf(item, campaignNamesIn(view));
  return (SENTENCES[item.type] as Sentence)(item, namesFor(item, view));
}
