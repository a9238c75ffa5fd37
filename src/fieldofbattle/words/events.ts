import { describeResult } from '../../core/engine/ending.js';
import { capitalised, inWords, listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { FieldOfBattleEvent } from '../model/events.js';
import type { Names } from './names.js';
import { cardName, place, STANCES } from './terms.js';

const side = ({ player }: { player: string }): string => capitalised(player);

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

const CONTESTS = {
  initiative: 'for initiative',
  lull: 'for the Lull',
  'army-morale': "for the army's morale",
  leaderless: 'for want of a commander',
  movement: 'for movement',
  maneuver: 'to keep its order',
  evasion: 'to evade',
  fire: 'for its fire',
  rocket: 'under the rockets',
  pistols: 'for the pistol fire',
  melee: 'in the melee',
  rally: 'to rally',
  event: 'for the special event',
};

const LOSSES = {
  fire: 'to fire',
  melee: 'in the melee',
  evasion: 'as it tries to evade',
  river: 'at the river',
  pursuit: 'in the pursuit',
  rally: 'as it scatters',
};

const FALLS = {
  'survival-test': 'fails his survival test, and falls',
  contact: 'is ridden down',
  'daring-deed': 'falls in his Daring Deed',
  sniper: 'falls to a sniper',
};

const STATUSES = {
  ordered: 'is in good order again',
  disordered: 'is disordered',
  routed: 'is routed',
};

type Sentence<Type> = (item: Extract<FieldOfBattleEvent, { type: Type }>, names: Names) => string;

/** The English for each type of event. */
export const EVENTS: { [Type in FieldOfBattleEvent['type']]: Sentence<Type> } = {
  'game-ended': (result) => describeResult(result),
  'unit-rated': ({ unit, combatDie }, { piece }) =>
    `${piece(unit)} has a Combat Die of ${combatDie}.`,
  'officer-rated': ({ officer, die }, { piece }) =>
    die
      ? `${piece(officer)} has a Leadership Die of ${die}.`
      : `The roll for ${piece(officer)} decides nothing.`,
  'temperament-shown': ({ officer, temperament }, { piece }) =>
    `${piece(officer)} is ${temperament === 'coward' ? 'a coward' : temperament}.`,
  'deck-graded': (item) => `${side(item)}'s sequence deck is ${item.grade}.`,
  'morale-rolled': (item) => `${side(item)} has ${counted(item.points, 'Army Morale Point')}.`,
  deployed: ({ unit, at, formation }, { piece }) =>
    `${piece(unit)} stands at ${place(at)}, ${STANCES[formation]}.`,
  'turn-began': ({ turn }) => `Turn ${turn} begins.`,
  'initiative-began': ({ first, points }) =>
    `Each side has ${counted(points, 'initiative point')}, and ${first} acts first.`,
  'initiative-raised': (item) => `${side(item)} gains ${counted(item.points, 'initiative point')}.`,
  'card-turned': (item) => `${side(item)} turns the ${cardName(item.card)} card.`,
  'card-chosen': (item) => `The Wildcard stands for ${cardName(item.card)}.`,
  'advantage-played': (item) => `${side(item)} is Up 1 for Tactical Advantage.`,
  rolled(item, { piece }) {
    const { subject, contest, face, die, againstFace, against } = item;
    const who = subject === null ? side(item) : piece(subject);
    return `${who} rolls ${CONTESTS[contest]}: ${face} on a ${die} against ${againstFace} on a ${against}.`;
  },
  activated({ command, segments, wonEven, incident }, { group }) {
    const who = capitalised(group(command));
    if (incident) return `${who} makes a ${inWords(incident)}.`;
    const extra = wonEven ? ', and may maneuver and make immediate melees' : '';
    return `${who} has ${counted(segments, 'segment')}${extra}.`;
  },
  arrived: ({ command, at }, { group }) =>
    `${capitalised(group(command))} reaches the table at ${place(at)}.`,
  moved: ({ unit, to, cause }, { piece }) => `${piece(unit)} ${MOVES[cause]} to ${place(to)}.`,
  maneuvered: ({ unit, facing, formation }, { piece }) =>
    `${piece(unit)} now faces ${facing}°, ${STANCES[formation]}.`,
  'town-entered': (item, { piece, town }) => `${piece(item.unit)} holds ${town(item.town)}.`,
  'officer-moved': ({ officer, to }, { piece }) => `${piece(officer)} is at ${place(to)}.`,
  'fence-broken': ({ at }) => `The fence at ${place(at)} is broken down.`,
  'square-formed': ({ units }, { piece }) => `${listed(units.map(piece))} are a square.`,
  'square-broken': ({ units }, { piece }) =>
    `The square of ${listed(units.map(piece))} is broken up.`,
  fired: ({ unit, target, hits }, { piece }) =>
    `${piece(unit)} scores ${counted(hits, 'hit')} on ${piece(target)}.`,
  'rocket-flew': ({ unit, to, onTarget }, { piece }) =>
    `The rockets of ${piece(unit)} ${onTarget ? 'fly true' : `veer off to ${place(to)}`}.`,
  reloaded: ({ units }, { piece }) =>
    `A fire marker is taken from ${units.length > 1 ? 'each of ' : ''}${listed(units.map(piece))}.`,
  'fire-faltered': ({ unit, cause }, { piece }) =>
    cause === 'ammunition'
      ? `${piece(unit)} runs out of ammunition.`
      : `The fire of ${piece(unit)} is ragged.`,
  'melee-began': ({ unit, target }, { piece }) =>
    `${piece(unit)} and ${piece(target)} come to blows.`,
  'melee-ended': ({ winner }, { piece }) =>
    winner === null ? 'The melee ends in a stand-off.' : `${piece(winner)} wins the melee.`,
  'integrity-lost': ({ unit, amount, cause }, { piece }) =>
    `${piece(unit)} loses ${amount} Unit Integrity ${LOSSES[cause]}.`,
  'integrity-regained': ({ unit, amount }, { piece }) =>
    `${piece(unit)} regains ${amount} Unit Integrity.`,
  'status-changed': ({ unit, status }, { piece }) => `${piece(unit)} ${STATUSES[status]}.`,
  'maneuver-disorder': ({ unit, disordered }, { piece }) =>
    `${piece(unit)} is ${disordered ? 'in' : 'out of'} Maneuver Disorder.`,
  removed: ({ unit, fate }, { piece }) => `${piece(unit)} ${FATES[fate]}.`,
  'morale-changed'(item) {
    const points = counted(Math.abs(item.change), 'Army Morale Point');
    return `${side(item)} ${item.change < 0 ? 'loses' : 'gains'} ${points}.`;
  },
  'morale-exhausted': (item) => `${side(item)} has no Army Morale Points left.`,
  'officer-lost': ({ officer, cause }, { piece }) => `${piece(officer)} ${FALLS[cause]}.`,
  'officer-promoted': ({ officer }, { piece }) => `${piece(officer)} takes command of the army.`,
  'field-won': (item) => `${side(item)} holds the field: a ${item.margin} victory.`,
};
