import { capitalised, inWords, listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { Names } from './names.js';
import { cardName, inches, place, STANCES } from './terms.js';

type ActionOf<Type> = Extract<FieldOfBattleAction, { type: Type }>;

const side = ({ player }: { player: string }): string => capitalised(player);

function measured(forward: number, right = 0): string {
  const lengthwise =
    forward === 0 ? [] : [`${inches(Math.abs(forward))} ${forward > 0 ? 'ahead' : 'back'}`];
  const sideways =
    right === 0 ? [] : [`${inches(Math.abs(right))} to its ${right > 0 ? 'right' : 'left'}`];
  return listed([...lengthwise, ...sideways]) || 'nowhere';
}

const WAYS = {
  ahead: 'advances',
  'oblique-left': 'advances obliquely to the left',
  'oblique-right': 'advances obliquely to the right',
  left: 'sidesteps to the left',
  right: 'sidesteps to the right',
  back: 'moves back',
};

function placement({ at, facing, formation }: ActionOf<'deploy' | 'leave-town'>): string {
  return `${place(at)}, facing ${facing}°${formation ? `, ${STANCES[formation]}` : ''}`;
}

function anchorText(anchor: ActionOf<'form'>['anchor']): string {
  if (anchor === undefined) return '';
  if (anchor === 'front' || anchor === 0) return ', on the centre of its front';
  if (typeof anchor === 'string') return `, on its ${anchor}`;
  const share = Math.round(100 * Math.abs(anchor));
  return `, on a point ${share}% of the way from its centre to its ${anchor > 0 ? 'right' : 'left'}`;
}

/** What a pass comes to in each decision. */
const PASSES: Partial<Record<Frame['kind'], string>> = {
  deployment: 'holds the rest of the group back',
  cards: 'ends its part of the initiative',
  'fight-on': 'fights on',
  'move-card': 'finishes with the Move card',
  'group-move': "ends the group's move",
  opportunity: 'holds its fire',
  evasion: 'stands its ground',
  'melee-card': 'makes no more attacks on this card',
  'follow-up': 'leaves the winner as it stands',
  'leadership-card': 'finishes with the Leadership card',
  reform: 'leaves the unit as it stands',
  'officer-evasion': 'leaves the officer where he is',
};

function passText(decision: Frame | null): string {
  if (!decision) return 'passes';
  if ('advantage' in decision) return 'keeps its Tactical Advantage';
  if (decision.kind === 'cards' && decision.seized && decision.points > 0) return 'turns no card';
  return PASSES[decision.kind] ?? 'passes';
}

/** What a roll is for in each decision. */
const ROLLS: Partial<Record<Frame['kind'], string>> = {
  ratings: 'rolls for ratings',
  muster: 'rolls for its deck and morale',
  turn: 'rolls for initiative',
  routs: 'rolls for the rout',
  melee: 'rolls the next round of the melee',
  event: 'rolls for the special event',
};

type Sentence<Item> = (item: Item, names: Names, decision: Frame | null) => string;

/** The English for each type of action. `decision` is the one that it answers, if that is known. */
export const ACTIONS: { [Type in FieldOfBattleAction['type']]: Sentence<ActionOf<Type>> } = {
  roll: (item, _names, decision) =>
    `${side(item)} ${(decision && ROLLS[decision.kind]) ?? 'rolls'}.`,
  pass: (item, _names, decision) => `${side(item)} ${passText(decision)}.`,
  resign: (item) => `${side(item)} resigns.`,
  concede: (item) => `${side(item)} concedes, and leaves the field.`,
  deploy: (item, { piece }) => `${piece(item.unit)} deploys at ${placement(item)}.`,
  'choose-order': (item) => `${side(item)} chooses to act ${item.first ? 'first' : 'second'}.`,
  'turn-card': (item) => `${side(item)} turns a card.`,
  'play-advantage': (item) => `${side(item)} plays Tactical Advantage.`,
  'use-operational-initiative': (item) => `${side(item)} uses its Operational Initiative.`,
  activate: ({ command }, { piece }) => `${piece(command)} rolls for movement.`,
  'commander-roll': ({ player }) => `The ${player} commander rolls in the officer's place.`,
  move: ({ unit, forward, right }, { piece }) =>
    `${piece(unit)} moves ${measured(forward, right)}.`,
  advance: ({ unit, way, segments = 1 }, { piece }) =>
    `${piece(unit)} ${WAYS[way]} for ${counted(segments, 'segment')}.`,
  close: ({ unit, target, range }, { piece }) =>
    `${piece(unit)} closes to ${inches(range)} from ${piece(target)}.`,
  charge({ unit, target, right }, { piece }) {
    const oblique = right ? `, ${measured(0, right)}` : ', straight ahead';
    return `${piece(unit)} moves into contact with ${piece(target)}${right === undefined ? '' : oblique}.`;
  },
  turn: ({ unit, facing, pivot = 'centre' }, { piece }) =>
    `${piece(unit)} turns on its ${pivot} to face ${facing}°.`,
  face: ({ unit, target }, { piece }) => `${piece(unit)} turns to face ${piece(target)}.`,
  form({ unit, formation, facing, anchor }, { piece }) {
    const turn = facing === undefined ? '' : `, facing ${facing}°`;
    return `${piece(unit)} changes formation to ${formation === 'march' ? 'column of march' : inWords(formation)}${turn}${anchorText(anchor)}.`;
  },
  'enter-town': (item, { piece, town }) => `${piece(item.unit)} goes into ${town(item.town)}.`,
  'leave-town': (item, { piece }) =>
    `${piece(item.unit)} comes out of its town section to ${placement(item)}.`,
  'move-officer': ({ officer, to }, { piece }) =>
    `${piece(officer)} rides to ${to ? place(to) : 'his troops'}.`,
  'evade-officer': ({ officer, bearing }, { piece }) =>
    `${piece(officer)} evades on a bearing of ${bearing}°.`,
  'form-square': ({ unit }, { piece }) => `${piece(unit)} and its neighbours form a square.`,
  'move-square'({ unit, bearing, distance }, { piece }) {
    const length = distance === undefined ? '' : ` ${inches(distance)}`;
    return `The square of ${piece(unit)} moves${length} on a bearing of ${bearing}°.`;
  },
  fire: ({ unit, target, after }, { piece }) =>
    `${piece(unit)} fires at ${piece(target)}${after ? ` after ${inches(after)} of its move` : ''}.`,
  evade: (item) => `${side(item)} tries to evade.`,
  melee: ({ unit, target, support }, { piece }) =>
    `${piece(unit)} attacks ${piece(target)}${support ? `, supported by ${piece(support)}` : ''}.`,
  'follow-up': (item) =>
    `${side(item)} follows up${item.distance === undefined ? '' : ` ${inches(item.distance)}`}.`,
  rally({ unit, officer, daring }, { piece }) {
    const deed = daring ? `, with a Daring Deed of Up ${daring}` : '';
    return `${piece(officer)} tries to rally ${piece(unit)}${deed}.`;
  },
  snipe: ({ officer }, { piece }) => `A sniper aims at ${piece(officer)}.`,
  'choose-card': (item) => `${side(item)} plays the Wildcard as ${cardName(item.card)}.`,
};
