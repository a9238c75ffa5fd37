import { capitalised, listed } from '../../../core/english.js';
import { counted } from '../../../core/previews.js';
import type { FieldOfBattleAction } from '../../model/actions.js';
import { place } from '../../words/terms.js';
import type { SeasonOfBattleAction } from '../model/actions.js';
import type { CampaignFrame } from '../model/frames.js';
import { className, USES, type CampaignNames } from './names.js';

type Own = Exclude<SeasonOfBattleAction, FieldOfBattleAction>;
type Phrases = Partial<Record<CampaignFrame['kind'], string>>;

const side = ({ player }: { player: string }): string => capitalised(player);

/** The actions that only a campaign has, in English. */
export const ACTIONS: {
  [Type in Own['type']]: (item: Extract<Own, { type: Type }>, names: CampaignNames) => string;
} = {
  'choose-season': (item) => `${side(item)} begins the year in ${item.season}.`,
  attempt: (item, { area }) =>
    `${side(item)} tries ${item.to ? `to move to ${area(item.to)}` : 'for the card'}.`,
  buy: (item) => `${side(item)} pays National Morale Points for an Up 1.`,
  oppose: (item) => `${side(item)} opposes with a ${item.die}.`,
  'force-battle': (item) => `${side(item)} forces battle.`,
  'replace-officer': ({ officer }, { piece }) => `${piece(officer)} is to be replaced.`,
  replenish: (item) => `${side(item)} takes back its Opposition Dice.`,
  reassign: ({ unit, command }, { piece }) => `${piece(unit)} is to serve under ${piece(command)}.`,
  'form-group': ({ unit, grandBattery }, { piece }) =>
    `${piece(unit)} is to begin a new ${grandBattery ? 'grand battery' : 'command group'}.`,
  'swap-officers': ({ officers }, { piece }) =>
    `${listed(officers.map(piece))} exchange their groups.`,
  'spend-initiative': (item) => `${side(item)} spends Operational Initiative on ${USES[item.on]}.`,
  'choose-battlefield': (item, { battlefield }) =>
    `${side(item)} chooses ${battlefield(item.battlefield)}.`,
  'choose-edge': (item) => `${side(item)} takes the ${item.edge} edge.`,
  'remove-feature': (item, { feature }) => `${side(item)} removes ${feature(item.feature)}.`,
  'define-feature': (item, { feature }) =>
    `${side(item)} makes ${feature(item.feature)} ${className(item.class)}.`,
  dig: (item) => `${side(item)} digs an earthwork at ${place(item.at)}.`,
  'mark-square': (item) => `${side(item)} marks the square ${item.square}.`,
  'choose-entry': (item) =>
    `${side(item)} notes that its off-board group will come on at ${place(item.at)}.`,
  'report-battle': (item) =>
    `${side(item)} reports ${item.winner ? `a victory for ${item.winner}` : 'a drawn battle'}.`,
  pursue: ({ unit, points }, { piece }) =>
    `${piece(unit)} is pursued with ${counted(points, 'point')}.`,
  recognize: ({ unit, points }, { piece }) =>
    `${piece(unit)} is recognized with ${counted(points, 'point')}.`,
  'shift-front': (item, { area }) => `${side(item)} presses on to ${area(item.to)}.`,
};

const ROLLS: Phrases = {
  survey: 'draws the cards for the next area',
  rosters: 'rolls for ratings',
  'national-morale': 'rolls for National Morale Points',
  season: 'opens the season',
  engagement: 'calls for the roll to see who attacks',
  'off-board': 'rolls for the group that begins off the table',
  battlefield: 'draws a battlefield',
  'terrain-classes': 'rolls for the class of the next feature',
  strength: "rolls to round the army's strength",
  checks: 'rolls the next check',
};

const PASSES: Phrases = {
  'held-battle': 'keeps its Battle card',
  attempt: 'lets the card go',
  'battle-card': 'discards the Battle card',
  plan: 'makes no more changes',
  'terrain-works': 'leaves the terrain as it is',
  discretion: 'gives up the rest of its points',
  'shift-front': 'leaves the armies where they are',
};

const ORDERS: Phrases = {
  'draw-order': 'turn a card',
  'squares-order': 'mark a square',
  'deployment-order': 'deploy',
};

function phraseOf(action: FieldOfBattleAction, decision: CampaignFrame): string | undefined {
  switch (action.type) {
    case 'roll':
      return ROLLS[decision.kind];
    case 'pass':
      return 'bought' in decision ? 'does not buy an Up 1' : PASSES[decision.kind];
    case 'choose-order':
      return `chooses to ${ORDERS[decision.kind] ?? 'act'} ${action.first ? 'first' : 'second'}`;
    default:
      return undefined;
  }
}

/** What an action that a battle has too, such as `roll`, means at one of a campaign's decisions. */
export function sharedAction(
  action: FieldOfBattleAction,
  decision: CampaignFrame,
): string | undefined {
  const phrase = phraseOf(action, decision);
  return phrase && `${side(action)} ${phrase}.`;
}
