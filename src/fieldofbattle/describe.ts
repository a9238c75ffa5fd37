import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords, listed } from '../core/english.js';
import { counted, isPreview } from '../core/previews.js';
import { describePreview } from './describe-preview.js';
import type { Point } from './geometry/points.js';
import type { FieldOfBattleAction } from './model/actions.js';
import type { FieldOfBattleEvent } from './model/events.js';
import type { FieldOfBattleView } from './model/state.js';

type Item = FieldOfBattleAction | FieldOfBattleEvent;

const figure = (value: number): string => String(Math.round(value * 100) / 100);
const inches = (value: number): string => `${figure(value)}"`;
const place = ({ x, y }: Point): string => `(${figure(x)}, ${figure(y)})`;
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

const MOVES = {
  move: 'moves',
  'fall-back': 'falls back',
  rout: 'routs',
  evasion: 'evades',
  'follow-up': 'follows up',
};

const FATES = {
  destroyed: 'is destroyed',
  'routed-off': 'routs off the table',
};

const SENTENCES: { [Type in Item['type']]: (item: Extract<Item, { type: Type }>) => string } = {
  roll: (item) => `${side(item)} rolls.`,
  pass: (item) => `${side(item)} passes.`,
  resign: (item) => `${side(item)} resigns.`,
  concede: (item) => `${side(item)} leaves the field.`,
  deploy: ({ unit, at, facing }) => `${unit} deploys at ${place(at)}, facing ${facing}°.`,
  'choose-order': (item) => `${side(item)} chooses to act ${item.first ? 'first' : 'second'}.`,
  'turn-card': (item) => `${side(item)} turns a card.`,
  'play-advantage': (item) => `${side(item)} plays Tactical Advantage.`,
  'use-operational-initiative': (item) => `${side(item)} uses its Operational Initiative.`,
  activate: ({ command }) => `${command} rolls for movement.`,
  'commander-roll': ({ player }) => `The ${player} commander rolls in the officer's place.`,
  move: ({ unit, forward, right }) => `${unit} moves ${measured(forward, right)}.`,
  advance: ({ unit, way, segments = 1 }) =>
    `${unit} ${WAYS[way]} for ${counted(segments, 'segment')}.`,
  close: ({ unit, target, range }) => `${unit} closes to ${inches(range)} from ${target}.`,
  charge: ({ unit, target, right }) =>
    `${unit} moves into contact with ${target}${right ? `, ${measured(0, right)}` : ''}.`,
  turn: ({ unit, facing, pivot = 'centre' }) => `${unit} turns on its ${pivot} to face ${facing}°.`,
  face: ({ unit, target }) => `${unit} turns to face ${target}.`,
  form: ({ unit, formation }) => `${unit} changes formation to ${inWords(formation)}.`,
  'enter-town': ({ unit, town }) => `${unit} goes into ${town}.`,
  'leave-town': ({ unit, at }) => `${unit} comes out of its town section to ${place(at)}.`,
  'move-officer': ({ officer, to }) => `${officer} rides to ${to ? place(to) : 'his troops'}.`,
  'evade-officer': ({ officer, bearing }) => `${officer} evades on a bearing of ${bearing}°.`,
  'form-square': ({ unit }) => `${unit} and its neighbours form a square.`,
  'move-square': ({ unit, bearing }) => `The square of ${unit} moves on a bearing of ${bearing}°.`,
  fire: ({ unit, target, after }) =>
    `${unit} fires at ${target}${after ? ` after ${inches(after)} of its move` : ''}.`,
  evade: (item) => `${side(item)} tries to evade.`,
  melee: ({ unit, target, support }) =>
    `${unit} attacks ${target}${support ? `, supported by ${support}` : ''}.`,
  'follow-up': (item) => `${side(item)} follows up.`,
  rally: ({ unit, officer, daring }) =>
    `${officer} tries to rally ${unit}${daring ? `, with a Daring Deed of Up ${daring}` : ''}.`,
  snipe: ({ officer }) => `A sniper aims at ${officer}.`,
  'choose-card': (item) => `${side(item)} plays the wildcard as ${inWords(item.card)}.`,

  'game-ended': describeResult,
  'unit-rated': ({ unit, combatDie }) => `${unit} has a Combat Die of ${combatDie}.`,
  'officer-rated': ({ officer, die }) =>
    die ? `${officer} has a Leadership Die of ${die}.` : `The roll for ${officer} decides nothing.`,
  'temperament-shown': ({ officer, temperament }) =>
    `The temperament of ${officer} is "${temperament}".`,
  'deck-graded': (item) => `The sequence deck of ${item.player} is ${item.grade}.`,
  'morale-rolled': (item) => `${side(item)} has ${counted(item.points, 'Army Morale Point')}.`,
  deployed: ({ unit, at, formation }) => `${unit} stands at ${place(at)} (${inWords(formation)}).`,
  'turn-began': ({ turn }) => `Turn ${turn} begins.`,
  'initiative-began': ({ first, points }) =>
    `Each side has ${counted(points, 'initiative point')}, and ${first} acts first.`,
  'initiative-raised': (item) => `${side(item)} gains ${counted(item.points, 'initiative point')}.`,
  'card-turned': (item) => `${side(item)} turns the card "${inWords(item.card)}".`,
  'card-chosen': (item) => `The wildcard stands for "${inWords(item.card)}".`,
  'advantage-played': (item) => `${side(item)} is Up 1 for Tactical Advantage.`,
  rolled: (item) =>
    `${item.subject ?? side(item)} rolls ${item.face} on a ${item.die} against ${item.againstFace} on a ${item.against} (${inWords(item.contest)}).`,
  activated: ({ command, segments, wonEven, incident }) =>
    incident
      ? `The group of ${command} makes a ${inWords(incident)}.`
      : `The group of ${command} has ${counted(segments, 'segment')}${wonEven ? ', won even' : ''}.`,
  arrived: ({ command, at }) => `The group of ${command} reaches the table at ${place(at)}.`,
  moved: ({ unit, to, cause }) => `${unit} ${MOVES[cause]} to ${place(to)}.`,
  maneuvered: ({ unit, facing, formation }) =>
    `${unit} now faces ${facing}° (${inWords(formation)}).`,
  'town-entered': ({ unit, town }) => `${unit} holds ${town}.`,
  'officer-moved': ({ officer, to }) => `${officer} is at ${place(to)}.`,
  'fence-broken': ({ at }) => `The fence at ${place(at)} is broken down.`,
  'square-formed': ({ units }) => `${listed(units)} are a square.`,
  'square-broken': ({ units }) => `The square of ${listed(units)} is broken up.`,
  fired: ({ unit, target, hits }) => `${unit} scores ${counted(hits, 'hit')} on ${target}.`,
  'rocket-flew': ({ unit, to, onTarget }) =>
    `The rockets of ${unit} ${onTarget ? 'fly true' : `veer off to ${place(to)}`}.`,
  reloaded: ({ units }) => `A fire marker is taken from ${listed(units)}.`,
  'fire-faltered': ({ unit, cause }) =>
    cause === 'ammunition' ? `${unit} runs out of ammunition.` : `The fire of ${unit} is ragged.`,
  'melee-began': ({ unit, target }) => `${unit} and ${target} come to blows.`,
  'melee-ended': ({ winner }) =>
    winner === null ? 'The melee ends in a stand-off.' : `${winner} wins the melee.`,
  'integrity-lost': ({ unit, amount, cause }) =>
    `${unit} loses ${amount} Unit Integrity (${cause}).`,
  'integrity-regained': ({ unit, amount }) => `${unit} regains ${amount} Unit Integrity.`,
  'status-changed': ({ unit, status }) => `${unit} is ${status}.`,
  'maneuver-disorder': ({ unit, disordered }) =>
    `${unit} is ${disordered ? 'in' : 'out of'} Maneuver Disorder.`,
  removed: ({ unit, fate }) => `${unit} ${FATES[fate]}.`,
  'morale-changed': (item) =>
    `${side(item)} ${item.change < 0 ? 'loses' : 'gains'} ${counted(Math.abs(item.change), 'Army Morale Point')}.`,
  'morale-exhausted': (item) => `${side(item)} has no Army Morale Points left.`,
  'officer-lost': ({ officer, cause }) => `${officer} falls (${inWords(cause)}).`,
  'officer-promoted': ({ officer }) => `${officer} takes command of the army.`,
  'field-won': (item) => `${side(item)} holds the field: a ${item.margin} victory.`,
};

export function describe(
  item: Item | Parameters<typeof describePreview>[0],
  _view?: FieldOfBattleView,
): string {
  if (isPreview(item)) return describePreview(item);
  return (SENTENCES[item.type] as (item: Item) => string)(item);
}
