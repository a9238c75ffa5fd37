import { capitalised, inWords, listed } from '../../core/english.js';
import { isPreview } from '../../core/previews.js';
import { describe as describeBattle } from '../describe.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import { battleEventVariants, type FieldOfBattleEvent } from '../model/events.js';
import { describePreview } from './describe-preview.js';
import type { SeasonOfBattleAction } from './model/actions.js';
import type { SeasonOfBattleEvent } from './model/events.js';

type BattleItem = FieldOfBattleAction | FieldOfBattleEvent;
type Item = Exclude<SeasonOfBattleAction | SeasonOfBattleEvent, { type: BattleItem['type'] }>;

export const isBattleEvent = (event: SeasonOfBattleEvent): event is FieldOfBattleEvent =>
  event.type in battleEventVariants;

const side = ({ player }: { player: string }): string => capitalised(player);
const place = ({ at }: { at: { x: number; y: number } }): string => `(${at.x}, ${at.y})`;
const numeral = (value: number): string => 'I'.repeat(value);

const USES = {
  orientation: 'the choice of edges',
  squares: 'extra squares',
  initiative: 'extra initiative points',
};

const SENTENCES: { [Type in Item['type']]: (item: Extract<Item, { type: Type }>) => string } = {
  'choose-season': (item) => `${side(item)} begins the year in ${item.season}.`,
  attempt: (item) => `${side(item)} tries ${item.to ? `to move to ${item.to}` : 'for the card'}.`,
  buy: (item) => `${side(item)} pays National Morale Points for an Up 1.`,
  oppose: (item) => `${side(item)} opposes with a ${item.die}.`,
  'force-battle': (item) => `${side(item)} forces battle.`,
  'replace-officer': ({ officer }) => `${officer} is to be replaced.`,
  replenish: (item) => `${side(item)} takes back its Opposition Dice.`,
  reassign: ({ unit, command }) => `${unit} is to serve under ${command}.`,
  'form-group': ({ unit, grandBattery }) =>
    `${unit} is to begin a new ${grandBattery ? 'grand battery' : 'command group'}.`,
  'swap-officers': ({ officers }) => `${listed(officers)} exchange their groups.`,
  'spend-initiative': (item) => `${side(item)} spends Operational Initiative on ${USES[item.on]}.`,
  'choose-battlefield': (item) => `${side(item)} chooses battlefield ${item.battlefield}.`,
  'choose-edge': (item) => `${side(item)} takes the ${item.edge} edge.`,
  'remove-feature': (item) => `${side(item)} removes ${item.feature}.`,
  'define-feature': (item) => `${side(item)} makes ${item.feature} Class ${numeral(item.class)}.`,
  dig: (item) => `${side(item)} digs an earthwork at ${place(item)}.`,
  'mark-square': (item) => `${side(item)} marks the square ${item.square}.`,
  'choose-entry': (item) =>
    `${side(item)} notes that its off-board group will come on at ${place(item)}.`,
  'report-battle': (item) =>
    `${side(item)} reports ${item.winner ? `a victory for ${item.winner}` : 'a drawn battle'}.`,
  pursue: ({ unit, points }) => `${unit} is pursued with ${points} of the points.`,
  recognize: ({ unit, points }) => `${unit} is recognized with ${points} of the points.`,
  'shift-front': (item) => `${side(item)} presses on to ${item.to}.`,

  'area-surveyed': ({ area, victoryPoints, density }) =>
    `${area} is ${density}, and worth ${victoryPoints}.`,
  'national-morale-changed': (item) =>
    `The National Morale of ${item.player} is ${item.total} (${inWords(item.cause)}).`,
  'season-began': ({ year, season }) => `It is ${season} of year ${year}.`,
  'leadership-rolled': (item) =>
    `${side(item)} rolls ${item.face} on a ${item.die} against ${item.againstFace} on a ${item.against} (${item.contest}).`,
  'campaign-card-turned': (item) => `${side(item)} turns the card "${inWords(item.card)}".`,
  'card-decided': (item) =>
    `${side(item)} ${item.won ? 'wins' : 'fails'} the roll for "${inWords(item.card)}".`,
  'weather-changed': ({ weather }) => `The weather is ${weather}.`,
  'front-moved': ({ to }) => `The armies are in ${to}.`,
  'opposition-replenished': (item) => `${side(item)} has all of its Opposition Dice again.`,
  'group-formed': (item) => `${side(item)} has a new command group, under ${item.command}.`,
  reassigned: ({ unit, command }) => `${unit} serves under ${command}.`,
  'battle-forced': ({ area }) => `There will be a battle in ${area}.`,
  'sides-taken': ({ attacker, difference }) =>
    `${capitalised(attacker)} attacks, having won the roll by ${difference}.`,
  'group-off-board': ({ command }) => `The group of ${command} begins off the table.`,
  'distance-rolled': (item) =>
    `The off-board group of ${item.player} has a march of ${item.segments} in segments.`,
  'entry-noted': (item) => `The off-board group of ${item.player} will come on at ${place(item)}.`,
  'initiative-spent': (item) => `${side(item)} has ${USES[item.on]}.`,
  'battlefield-drawn': ({ battlefield }) => `Battlefield ${battlefield} is drawn.`,
  'battlefield-chosen': ({ battlefield }) => `The battle is fought on battlefield ${battlefield}.`,
  'edges-taken': ({ south }) => `${capitalised(south)} has the south edge.`,
  'feature-classed': (item) => `${item.feature} is Class ${numeral(item.class)}.`,
  'feature-removed': ({ feature }) => `${feature} is taken off the table.`,
  'earthwork-dug': (item) => `${item.feature} stands at ${place(item)}.`,
  'strength-set': (item) =>
    `${side(item)} rolls its Army Morale Points for a strength of ${item.strength}.`,
  'square-marked': (item) => `${side(item)} may deploy in ${item.square}.`,
  'battle-began': ({ deploysFirst }) => `The battle begins, and ${deploysFirst} deploys first.`,
  'battle-ended': ({ winner, margin }) =>
    winner ? `${capitalised(winner)} wins a ${margin} victory.` : 'The battle is drawn.',
  'officer-sacked': ({ officer }) => `${officer} is relieved of his post.`,
  'points-assigned': ({ unit, points }) =>
    `${unit} has ${Math.abs(points)} in ${points < 0 ? 'pursuit' : 'recognition'} points.`,
  'unit-graded': (item) =>
    `${item.unit} is ${item.quality}: ${item.combatDie} in combat and ${item.defenseDie} in defense, with ${item.fullIntegrity} Unit Integrity.`,
  'unit-absent': ({ unit }) => `${unit} misses the next battle.`,
  'unit-struck-off': ({ unit }) => `${unit} is struck off the roster.`,
};

export function describe(
  item: SeasonOfBattleAction | SeasonOfBattleEvent | Parameters<typeof describePreview>[0],
): string {
  if (isPreview(item)) return describePreview(item);
  const sentence = (SENTENCES as Partial<Record<string, (item: unknown) => string>>)[item.type];
  return sentence ? sentence(item) : describeBattle(item as BattleItem);
}
