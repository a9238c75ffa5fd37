import { firstBroken } from '../core/invariants.js';
import { isFoot } from './arithmetic/fighters.js';
import { boxAround, liesOn, overlaps } from './geometry/boxes.js';
import type { Frame } from './model/frames.js';
import { PLAYERS } from './model/names.js';
import { moraleLeft } from './morale.js';
import { edgeAt } from './movement/arrivals.js';
import { catalogue } from './optional/catalogue.js';
import { deckOf } from './setup/muster.js';
import { surveyOf, type Battlefield, type Survey } from './survey.js';
import { sizeIn } from './table/footprint.js';
import { townNamed } from './table/ground.js';

function* roster({ state, rules }: Survey) {
  const troops = [...state.units, ...state.offTable];
  const ids = [...troops, ...state.officers].map(({ id }) => id);
  if (new Set(ids).size < ids.length) yield 'two units or officers have the same id.';
  if (!catalogue.isResolved(rules.optionalRules)) yield 'the optional rules do not fit together.';
  for (const player of PLAYERS) {
    const commanders = state.officers.filter((one) => one.player === player && one.isCommander);
    if (commanders.length !== 1) yield `${player} does not have one commander.`;
  }
  for (const { id, player, command, type, weapon, integrity, fullIntegrity, combatDie } of troops) {
    const leads = state.officers.some(
      (one) => one.id === command && one.player === player && !one.isCommander,
    );
    const profile = rules.sides[player].troops[type];
    if (!leads) yield `${id} is in no command group.`;
    if (!profile || !rules.ratings[profile.rating]) yield `${id} is of no known type.`;
    if (weapon !== null && !rules.weapons[weapon]) yield `${id} has no known weapon.`;
    if (integrity > fullIntegrity) yield `${id} has more than its full Unit Integrity.`;
    if (combatDie === null && state.phase === 'battle') yield `${id} has not been rated.`;
  }
}

function* officers({ state, rules: { table } }: Survey) {
  for (const { id, die, at, lost, atRisk, arrival } of state.officers) {
    const isWaiting = state.offTable.some((unit) => unit.command === id && unit.fate === 'waiting');
    if (die === null && state.phase === 'battle') yield `${id} has not been rated.`;
    if (lost && atRisk) yield `${id} has fallen and is still at risk.`;
    if (at && !liesOn(boxAround(at), table)) yield `${id} is not on the table.`;
    const isExpected =
      arrival?.at && arrival.needs !== null && edgeAt(arrival.at, table) !== undefined;
    if (arrival ? !isExpected : isWaiting && state.phase === 'battle') {
      yield `${id} has nowhere to arrive.`;
    }
  }
}

function* places(survey: Survey) {
  const { bodies, rules, ground } = survey;
  for (const [index, { unit, box }] of bodies.entries()) {
    const { id, formation } = unit;
    const { arm, formations } = survey.profile(unit);
    const town = townNamed(ground, unit.town);
    const size = town?.stance ?? sizeIn(survey, unit, formation);
    if (unit.integrity === 0) yield `${id} is on the table with no Unit Integrity.`;
    if (!formations.includes(formation)) yield `${id} is in a formation that it does not have.`;
    if (unit.width !== size.width || unit.depth !== size.depth) yield `${id} is the wrong size.`;
    if (unit.town !== null && !(town && isFoot({ arm, formation }) && unit.status !== 'routed')) {
      yield `${id} cannot hold that town section.`;
    }
    if (!town && !liesOn(box, rules.table)) yield `${id} is not wholly on the table.`;
    for (let other = 0; other < index; other++) {
      const body = bodies[other];
      if (body && overlaps(box, body.box)) yield `${id} overlaps ${body.unit.id}.`;
    }
  }
  if (survey.state.squares.flat().some((id) => !survey.find(id))) {
    yield 'a square has a unit that is gone.';
  }
}

function* cardsAndMorale(survey: Survey) {
  for (const player of PLAYERS) {
    const army = survey.state.armies[player];
    const { grade, deck, unturned, morale } = army;
    const whole = grade ? deckOf(survey, player, grade) : [];
    const count = (cards: readonly string[], card: string) =>
      cards.filter((one) => one === card).length;
    const mayBeGone = (card: string) =>
      survey.hooks.card.some((special) => special.card === card && special.once);
    for (const card of new Set([...whole, ...deck, ...unturned])) {
      const missing = count(whole, card) - count(deck, card);
      if (missing < 0 || (missing > 0 && !mayBeGone(card))) {
        yield `the deck of ${player} has the wrong cards.`;
      }
      if (count(unturned, card) > count(deck, card)) {
        yield `${player} has more cards to turn than its deck holds.`;
      }
    }
    const turned = count(deck, 'tactical-advantage') - count(unturned, 'tactical-advantage');
    if (army.advantages > turned && !whole.includes('wildcard')) {
      yield `${player} holds a card that is in its deck.`;
    }
    if (survey.state.phase === 'battle' && (!grade || !morale.rolled)) {
      yield `${player} has no deck or no morale.`;
    }
    if (morale.rolled !== (morale.start !== null)) yield `the morale of ${player} is not known.`;
    if (moraleLeft(army) < 0) yield `${player} has lost more Army Morale Points than it had.`;
    if (morale.start !== null && morale.start < morale.atLeast) {
      yield `${player} began with less morale than it has shown.`;
    }
    if (morale.rolled && moraleLeft(army) === 0 && !morale.revealed) {
      yield `${player} has not shown that it is out of morale.`;
    }
  }
}

/** The kind of frame that each of some others must stand directly on. */
const RESTS_ON: Partial<Record<Frame['kind'], Frame['kind']>> = {
  'melee-round': 'melee',
  rally: 'leadership-card',
  'event-roll': 'event',
};

/** The units that a frame needs to have on the table. */
function unitsNeeded(frame: Frame, above: Frame | undefined): string[] {
  if (frame.kind === 'melee') {
    const hasBegun = frame.rounds > 0 || above?.kind === 'melee-round';
    return hasBegun ? [frame.attacker.unit, frame.defender.unit] : [];
  }
  if (frame.kind === 'evasion' || frame.kind === 'evasion-roll') return [frame.unit, frame.from];
  if (frame.kind === 'opportunity') {
    return !above && frame.firers ? [frame.unit, ...frame.firers] : [];
  }
  const needsUnit = ['stride', 'town-move', 'follow-up', 'rally', 'reform'].includes(frame.kind);
  return needsUnit && 'unit' in frame ? [frame.unit] : [];
}

/** Whether the special event that a frame is for, if any, can go on. */
function isEventSound(survey: Survey, frame: Frame): boolean {
  if (frame.kind !== 'event' && frame.kind !== 'event-roll') return true;
  const test = survey.hooks.card.find(({ card }) => card === frame.card)?.test;
  return !!test && (frame.kind === 'event' || test.dice(survey, frame.subject) !== null);
}

const PREPARING: readonly Frame['kind'][] = ['ratings', 'deployment', 'muster'];

function* pending(survey: Survey) {
  const { stack, result, phase } = survey.state;
  if (stack[0]?.kind !== 'turn') yield 'the game has no turn to go on with.';
  if (result) return;
  const isPreparing = PREPARING.some((kind) => kind === stack.at(-1)?.kind);
  const isMustering = stack.some(({ kind }) => kind === 'muster');
  if (phase === 'preparation' ? !(isPreparing && isMustering) : isPreparing) {
    yield 'what is pending does not belong to the phase.';
  }
  for (const [index, frame] of stack.entries()) {
    const named = [
      ...('command' in frame && frame.command !== null ? [frame.command] : []),
      ...('officer' in frame ? [frame.officer] : []),
      ...('officers' in frame ? frame.officers : []),
    ];
    const isSound =
      named.every((id) => survey.findOfficer(id)) &&
      isEventSound(survey, frame) &&
      unitsNeeded(frame, stack[index + 1]).every((id) => survey.find(id)) &&
      (RESTS_ON[frame.kind] ?? stack[index - 1]?.kind) === stack[index - 1]?.kind;
    if (!isSound) yield `the pending "${frame.kind}" does not fit the table.`;
  }
}

export function violations(state: Battlefield): string[] {
  return firstBroken(
    [
      [roster, officers],
      [places, cardsAndMorale, pending],
    ],
    surveyOf(state),
  );
}
