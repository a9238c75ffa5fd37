import { capitalised } from '../../../core/english.js';
import { counted } from '../../../core/previews.js';
import type { FieldOfBattleEvent } from '../../model/events.js';
import { opponentOf } from '../../model/names.js';
import { place } from '../../words/terms.js';
import type { CampaignRoll, MoraleCause, SeasonOfBattleEvent } from '../model/events.js';
import { cardName, className, USES, type CampaignNames } from './names.js';

type Own = Exclude<SeasonOfBattleEvent, FieldOfBattleEvent>;

const side = ({ player }: { player: string }): string => capitalised(player);

const OCCASIONS: Readonly<Record<MoraleCause, string>> = {
  'new-year': 'for the new year',
  purchase: 'after paying for an Up 1',
  battle: 'after the battle',
};

const STAKES: Readonly<Record<CampaignRoll, string>> = {
  order: 'for the order of turning cards',
  card: 'for the card',
  'set-up': 'to see who attacks',
  squares: 'for the order of marking squares and deploying',
  fate: 'to answer for the defeat',
};

/** The events that only a campaign has, in English. */
export const EVENTS: {
  [Type in Own['type']]: (item: Extract<Own, { type: Type }>, names: CampaignNames) => string;
} = {
  'area-surveyed': (item, { area }) =>
    `${area(item.area)} has ${item.density} terrain, and is worth ${counted(item.victoryPoints, 'Victory Point')}.`,
  'national-morale-changed': (item) =>
    `${side(item)} has ${counted(item.total, 'National Morale Point')} ${OCCASIONS[item.cause]}.`,
  'season-began': ({ year, season }) => `It is ${season} of year ${year}.`,
  'leadership-rolled': (item) =>
    `${side(item)}'s commander rolls ${item.face} on a ${item.die} against ${item.againstFace} on a ${item.against}, ${STAKES[item.contest]}.`,
  'campaign-card-turned': (item) => `${side(item)} turns ${cardName(item.card)}.`,
  'card-decided': (item) =>
    `${side(item)} ${item.won ? 'wins' : 'fails'} the roll for ${cardName(item.card)}.`,
  'weather-changed': ({ weather }) => `The weather is ${weather}.`,
  'front-moved': (item, { area }) => `${side(item)} moves the armies to ${area(item.to)}.`,
  'opposition-replenished': (item) => `${side(item)} has all of its Opposition Dice again.`,
  'group-formed': (item, { piece }) =>
    `${side(item)} has a new command group, under ${piece(item.command)}.`,
  reassigned: ({ unit, command }, { piece }) => `${piece(unit)} serves under ${piece(command)}.`,

  'battle-forced': (item, { area }) => `There will be a battle in ${area(item.area)}.`,
  'sides-taken': ({ attacker, difference }) =>
    `${capitalised(attacker)} attacks, having won the roll by ${difference}.`,
  'group-off-board': ({ command }, { group }) =>
    `${capitalised(group(command))} begins off the table.`,
  'distance-rolled': (item) =>
    `${side(item)}'s off-board group is ${counted(item.segments, 'move segment')} from the table.`,
  'entry-noted': (item) => `${side(item)}'s off-board group will come on at ${place(item.at)}.`,
  'initiative-spent': (item) =>
    `${side(item)} has spent Operational Initiative on ${USES[item.on]}.`,
  'battlefield-drawn': (item, { battlefield }) =>
    `The attacker draws ${battlefield(item.battlefield)}.`,
  'battlefield-chosen': (item, { battlefield }) =>
    `The battle is fought on ${battlefield(item.battlefield)}.`,
  'edges-taken': ({ south }) => `${capitalised(south)} has the south edge.`,
  'feature-classed': (item, { feature }) =>
    `The terrain of ${feature(item.feature)} is ${className(item.class)}.`,
  'feature-removed': (item, { feature }) => `The defender removes ${feature(item.feature)}.`,
  'earthwork-dug': (item, { feature }) =>
    `The defender digs ${feature(item.feature)} at ${place(item.at)}.`,
  'strength-set': (item) =>
    `${side(item)} will roll its Army Morale Points as an army of ${counted(item.strength, 'unit')}.`,
  'square-marked': (item) => `${side(item)} may deploy in ${item.square}.`,
  'battle-began': ({ deploysFirst }) => `The battle begins, and ${deploysFirst} deploys first.`,

  'battle-ended': ({ winner, margin, conceded }) => {
    if (!winner) return 'The battle is drawn.';
    const concession = conceded ? `, as ${opponentOf(winner)} concedes` : '';
    return `${capitalised(winner)} wins a ${margin} victory${concession}.`;
  },
  'officer-sacked': ({ officer }, { piece }) => `${piece(officer)} is relieved of his post.`,
  'points-assigned': ({ unit, points }, { piece }) =>
    `${piece(unit)} is given ${counted(Math.abs(points), points < 0 ? 'Pursuit Point' : 'Recognition Point')}.`,
  'unit-graded': (item, { piece }) =>
    `${piece(item.unit)} is ${item.quality}: ${item.combatDie} in combat and ${item.defenseDie} in defense, with ${item.fullIntegrity} Unit Integrity.`,
  'unit-absent': ({ unit }, { piece }) => `${piece(unit)} misses the next battle.`,
  'unit-struck-off': ({ unit }, { piece }) => `${piece(unit)} is struck off the roster.`,
};
