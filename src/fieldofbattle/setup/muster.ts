import { readingsApart, type ReadApart } from '../../core/dice/enumerated.js';
import { required } from '../../core/errors.js';
import { draftsWhere } from '../../core/pieces.js';
import { gradeDeck, moralePointsFor, rateOfficer, rateUnit } from '../arithmetic/ratings.js';
import { frameIn } from '../contests.js';
import { isUnseen } from '../knowledge/secret-groups.js';
import { showTemperament } from '../leadership/officers.js';
import { officerIn } from '../losses.js';
import type { FrameRules, Lookups, Referee, SpecialCard } from '../model/game.js';
import { CARDS, type Card, type Grade, type Player } from '../model/names.js';
import type { Troops } from '../model/pieces.js';
import { ringThrough } from '../movement/squares.js';
import { strengthOf } from './strength.js';

/** §7.2 Whether an army's deck has a special card. */
export const isDealtTo = (special: SpecialCard, player: Player, isImperial: boolean): boolean =>
  special.players.includes(player) && (isImperial || !special.imperialOnly);

/** §2.42, §7.2 An army's whole deck, in the order of the card names. */
export function deckOf({ rules, hooks }: Lookups, player: Player, grade: Grade): Card[] {
  const { cards, imperial } = rules.sides[player];
  const counts: Partial<Record<Card, number>> = { ...rules.charts.decks[grade], ...cards };
  for (const special of hooks.card) {
    if (isDealtTo(special, player, imperial)) counts[special.card] ??= 1;
  }
  return CARDS.flatMap((card) => Array.from({ length: counts[card] ?? 0 }, () => card));
}

/** §2.3 A first 1 or 2 leaves the die unknown until the armies have deployed, and a second gives a D8. */
function rateLeader(referee: Referee, read: ReadApart, id: string, isFinal: boolean): void {
  const { charts, sides } = referee.before.rules;
  const officer = officerIn(referee.game, id);
  const { player, isCommander } = officer;
  if (officer.die !== null) return;
  const quality = isCommander ? sides[player].commander : sides[player].officers;
  officer.die = read(
    (dice) => rateOfficer(dice, charts, player, quality) ?? (isFinal ? 'D8' : null),
  );
  referee.emit?.({ type: 'officer-rated', officer: id, die: officer.die });
}

function rateGroup(
  { game, before: lookups, emit }: Referee,
  read: ReadApart,
  command: string,
): void {
  const unrated = (troops: Troops) => troops.combatDie === null && troops.command === command;
  const group = [
    ...draftsWhere(game.units, lookups.state.units, unrated),
    ...draftsWhere(game.offTable, lookups.state.offTable, unrated),
  ];
  for (const unit of group) {
    unit.combatDie = read((dice) => rateUnit(dice, lookups.rules, lookups.profile(unit), unit));
    const secrecy = isUnseen(lookups.officer(command)) && { secretOf: unit.player };
    emit?.({ type: 'unit-rated', unit: unit.id, combatDie: unit.combatDie, ...secrecy });
  }
}

function isUnrated({ state, hooks }: Lookups, id: string, isFinal: boolean): boolean {
  const officer = required(state.officers.find((one) => one.id === id));
  // §1.5 A secret group takes its turn whether or not it has a die to roll for.
  if (isUnseen(officer) && !isFinal) return true;
  if (officer.die === null || (officer.temperament === null && hooks.temperament.length > 0)) {
    return true;
  }
  const lacksDie = (unit: Troops) => unit.combatDie === null && unit.command === id;
  return state.units.some(lacksDie) || state.offTable.some(lacksDie);
}

/** §2.11, §2.3 One action rates an officer, and then each unit of his group. */
export const ratings: FrameRules<'ratings'> = {
  toAct: (lookups, { officers: [id], final }) =>
    id !== undefined && isUnrated(lookups, id, final) ? [lookups.officer(id).player] : [],
  actions: {
    roll: {
      effect(_game, _roll, referee, frame) {
        const { officers } = required(frameIn(referee.before.state.stack, 'ratings'));
        const id = required(officers[0]);
        frame.officers = officers.slice(1);
        const read = readingsApart(referee.dice);
        rateLeader(referee, read, id, frame.final);
        showTemperament(referee, id);
        rateGroup(referee, read, id);
      },
    },
  },
  resolve(game, _referee, { officers }) {
    if (officers.shift() === undefined) game.stack.pop();
  },
};

function rollForArmy(referee: Referee, player: Player): void {
  const { game, dice, emit } = referee;
  const lookups = referee.lookups();
  const { charts } = lookups.rules;
  const army = game.armies[player];
  if (army.grade === null) {
    army.grade = gradeDeck(dice, charts, player, required(lookups.commanderOf(player).die));
    army.deck = deckOf(lookups, player, army.grade);
    army.unturned = [...army.deck];
    emit?.({ type: 'deck-graded', player, grade: army.grade });
  }
  if (!army.morale.rolled) {
    const die = { sides: 12, player, purpose: 'army-morale-points' };
    const strength = strengthOf(lookups.state, player);
    const points = dice.pool([die], (face) => Math.max(1, moralePointsFor(charts, strength, face)));
    Object.assign(army.morale, { start: points, rolled: true });
    emit?.({ type: 'morale-rolled', player, points });
  }
}

/** §10.0 Units that begin the battle in a closed ring are a square. */
function findSquares(referee: Referee): void {
  for (const { id } of referee.lookups().state.units) {
    const lookups = referee.lookups();
    const units = ringThrough(lookups, lookups.unit(id));
    if (!units) continue;
    referee.game.squares.push(units);
    referee.emit?.({ type: 'square-formed', units });
  }
}

/** §2.42, §2.51 One action gives an army its deck and, in secret, its Army Morale Points. */
export const muster: FrameRules<'muster'> = {
  toAct({ state }, { players: [player] }) {
    const army = player && state.armies[player];
    return army && (army.grade === null || !army.morale.rolled) ? [player] : [];
  },
  actions: {
    roll: {
      effect: (_game, _roll, referee, { players }) =>
        rollForArmy(referee, required(players.shift())),
    },
  },
  resolve(game, referee, { players }) {
    if (players.shift() !== undefined) return;
    game.stack.pop();
    game.phase = 'battle';
    findSquares(referee);
    referee.emit?.({ type: 'turn-began', turn: game.turn });
  },
};
