import { cachedByIdentity } from '../core/cache.js';
import { firstBroken } from '../core/invariants.js';
import { boxAround, liesOn, overlaps } from './geometry/boxes.js';
import { distance } from './geometry/points.js';
import type { Lookups } from './model/game.js';
import { CARDS, PLAYERS, type Card, type Player } from './model/names.js';
import type { FieldOfBattleRules } from './model/rules.js';
import type { Battlefield } from './model/state.js';
import { moraleLeft } from './morale.js';
import { edgeAt } from './movement/arrivals.js';
import { catalogue, lookupsOf } from './optional/catalogue.js';
import { deckOf } from './setup/muster.js';
import { pending, preparation } from './stack-violations.js';
import { townNamed } from './table/board.js';
import { sizeIn } from './table/footprint.js';

function* roster({ state, rules }: Lookups) {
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

function* officers({ state, rules: { table } }: Lookups) {
  for (const { id, die, at, lost, atRisk, arrival } of state.officers) {
    const isWaiting = state.offTable.some((unit) => unit.command === id && unit.fate === 'reserve');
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

/** What is wrong with where and how the units stand. */
export function* misplacements(lookups: Lookups) {
  const { bodies, rules, board } = lookups;
  for (const [index, { unit, box }] of bodies.entries()) {
    const { id, formation } = unit;
    const { formations } = lookups.profile(unit);
    const town = townNamed(board, unit.town);
    const size = town?.stance ?? sizeIn(lookups, unit, formation);
    if (unit.integrity === 0) yield `${id} is on the table with no Unit Integrity.`;
    if (!formations.includes(formation)) yield `${id} is in a formation that it does not have.`;
    if (unit.width !== size.width || unit.depth !== size.depth) yield `${id} is the wrong size.`;
    if (unit.town !== null && !(town && lookups.isFoot(unit) && unit.status !== 'routed')) {
      yield `${id} cannot hold that town section.`;
    }
    if (town && (distance(unit.at, town.stance.at) > 0 || unit.facing !== town.stance.facing)) {
      yield `${id} is not in its town section.`;
    }
    if (!town && !liesOn(box, rules.table)) yield `${id} is not wholly on the table.`;
    for (let other = 0; other < index; other++) {
      const body = bodies[other];
      if (body && overlaps(box, body.box)) yield `${id} overlaps ${body.unit.id}.`;
    }
  }
  if (lookups.state.squares.flat().some((id) => !lookups.find(id))) {
    yield 'a square has a unit that is gone.';
  }
}

function tallyOf(cards: readonly Card[]): Map<Card, number> {
  const tally = new Map<Card, number>();
  for (const card of cards) tally.set(card, (tally.get(card) ?? 0) + 1);
  return tally;
}

/** The tallies of the whole decks of one battle, by side and grade. */
const wholeDecks = cachedByIdentity<FieldOfBattleRules, Map<string, Map<Card, number>>>(
  () => new Map(),
);

function wholeDeck(lookups: Lookups, player: Player): ReadonlyMap<Card, number> {
  const { grade } = lookups.state.armies[player];
  const known = wholeDecks(lookups.rules);
  const key = `${player} ${grade}`;
  const tally = known.get(key) ?? tallyOf(grade ? deckOf(lookups, player, grade) : []);
  known.set(key, tally);
  return tally;
}

function* cards(lookups: Lookups) {
  const mayBeGone = (card: Card) =>
    lookups.hooks.card.some((special) => special.card === card && special.once);
  for (const player of PLAYERS) {
    const army = lookups.state.armies[player];
    const whole = wholeDeck(lookups, player);
    const [deck, unturned] = [tallyOf(army.deck), tallyOf(army.unturned)];
    const turned = (card: Card) => (deck.get(card) ?? 0) - (unturned.get(card) ?? 0);
    for (const card of CARDS) {
      const missing = (whole.get(card) ?? 0) - (deck.get(card) ?? 0);
      if (missing < 0 || (missing > 0 && !mayBeGone(card))) {
        yield `the deck of ${player} has the wrong cards.`;
      }
      if (turned(card) < 0) yield `${player} has more cards to turn than its deck holds.`;
    }
    if (army.advantages > turned('tactical-advantage') && !whole.has('wildcard')) {
      yield `${player} holds a card that is in its deck.`;
    }
  }
}

function* morale({ state }: Lookups) {
  for (const player of PLAYERS) {
    const army = state.armies[player];
    const { start, rolled, atLeast, revealed } = army.morale;
    if (state.phase === 'battle' && (!army.grade || !rolled)) {
      yield `${player} has no deck or no morale.`;
    }
    if (rolled !== (start !== null)) yield `the morale of ${player} is not known.`;
    if (moraleLeft(army) < 0) yield `${player} has lost more Army Morale Points than it had.`;
    if ((start ?? 1) < atLeast) yield `${player} began with less morale than it has shown.`;
    // The enemy guesses from `atLeast`, so even that much must leave the army a point.
    const leastLeft = moraleLeft({ ...army, morale: { ...army.morale, start: atLeast } });
    if (rolled && leastLeft <= 0 && !revealed) {
      yield `${player} has not shown that it is out of morale.`;
    }
  }
}

export function violations(state: Battlefield): string[] {
  return firstBroken(
    [
      [roster, officers],
      [misplacements, cards, morale, preparation, pending],
    ],
    lookupsOf(state),
  );
}
