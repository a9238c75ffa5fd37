import { menu } from '../../../core/engine/procedures.js';
import { tabulate } from '../../../core/json.js';
import { proceed, schedule } from '../../agenda.js';
import type { Action, Pending, Procedure, Survey, Umpire } from '../../model/game.js';
import { opponentOf, PLAYERS, WEAPONS, type Player } from '../../model/names.js';
import type { Deal, OffBoardUnit } from '../../model/pieces.js';
import { checkChoice } from '../../refusals.js';
import { changeStock, setStock, stockOf } from '../../stocks.js';
import { firstCf, poolOf, totalCf, transfer } from '../../units.js';
import { termsOf } from '../hooks.js';
import { endDeal, reviewDeals } from './deals.js';
import { grantLogistics, peaceNegotiations } from './peace-negotiations.js';
import type { Term } from './table.js';

/** §22.1 The faction with more factors on the map. The attacker wins a tie. */
export function strongerFaction(survey: Survey): Player {
  const { toMove } = survey.state;
  const power = (player: Player) =>
    survey.hooks.bargainingPower.reduce(
      (total, more) => total + more(survey, player),
      totalCf(survey.unitsOf(player)),
    );
  return power(opponentOf(toMove)) > power(toMove) ? opponentOf(toMove) : toMove;
}

/** The factions that a term applies to. */
export function partiesTo(
  term: Extract<Term, { who: unknown }>,
  attacker: Player,
  stronger: Player,
): readonly Player[] {
  const roles = {
    attacker,
    defender: opponentOf(attacker),
    stronger,
    weaker: opponentOf(stronger),
  };
  const named = term.who === 'both' ? PLAYERS : [roles[term.who]];
  return named.filter((player) => !term.onlyIf || roles[term.onlyIf] === player);
}

function matchArms(umpire: Umpire): void {
  const state = umpire.read();
  const arms = tabulate(PLAYERS, (player) =>
    tabulate(WEAPONS, (weapon) => stockOf({ state }, player, weapon)),
  );
  const count = (player: Player) => arms[player].rocket + arms[player].icbm;
  for (const player of PLAYERS) {
    const other = opponentOf(player);
    for (const weapon of WEAPONS) {
      const destroyed =
        count(player) <= count(other)
          ? arms[player][weapon]
          : Math.min(arms[player][weapon], arms[other][weapon]);
      changeStock(umpire, player, weapon, -destroyed);
    }
  }
}

/** §22.1 The exchange goes on at its rate until one faction runs out of prisoners. */
function exchange(
  umpire: Umpire,
  rate: { stronger: number; weaker: number },
  stronger: Player,
): void {
  const state = umpire.read();
  const held = (player: Player) => totalCf(poolOf({ state }, opponentOf(player), 'prisoner'));
  const weaker = opponentOf(stronger);
  // The stronger gives one factor at a time, so that 2:3 is the book's 1:1½.
  const given = Math.min(held(stronger), Math.floor((held(weaker) * rate.stronger) / rate.weaker));
  const owed = Math.floor((given * rate.weaker) / rate.stronger);
  schedule(
    umpire,
    { kind: 'release', player: weaker, factors: owed },
    { kind: 'release', player: stronger, factors: given },
  );
}

/** Carries out a term, and gives what lasts of it. */
function carryOut(umpire: Umpire, term: Term, stronger: Player): Deal['terms'] {
  const { toMove, turn, deals } = umpire.read();
  if (term.term === 'match-arms') matchArms(umpire);
  if (term.term === 'exchange') exchange(umpire, term, stronger);
  for (const { id } of term.term === 'void-deals' ? deals : []) endDeal(umpire, id, 'voided');
  if (!('who' in term)) return [];

  return partiesTo(term, toMove, stronger).flatMap((player) => {
    for (const weapon of term.term === 'destroy-arms' ? WEAPONS : []) {
      setStock(umpire, player, weapon, 0);
    }
    if (term.term === 'create-logistics') grantLogistics(umpire, player, term.count);
    if (term.term === 'forfeit-factors') setStock(umpire, player, 'replacementFactors', 0);
    return term.term === 'duty'
      ? { duty: term.duty, player, until: term.turns === undefined ? null : turn + term.turns }
      : [];
  });
}

/** §22.1 Ends the talks with the result of Table 10. */
export function conclude(
  umpire: Umpire,
  offer: Action<'offer'>['offer'],
  counter: Action<'counter-offer'>['counter'],
): void {
  const { game } = umpire;
  const survey = umpire.survey();
  const stronger = strongerFaction(survey);
  const id = ++game.talksHeld;
  umpire.emit?.({ type: 'talks-ended', player: game.toMove, offer, counter, stronger, deal: id });
  proceed(umpire);
  const terms = termsOf(survey, peaceNegotiations).table[offer][counter].flatMap((term) =>
    carryOut(umpire, term, stronger),
  );
  if (terms.length > 0) game.deals.push({ id, turn: game.turn, offer, counter, terms });
  reviewDeals(umpire);
}

/** The most that some whole units add up to, within a limit. */
function fullest(factors: readonly number[], limit: number): number {
  let sums = new Set([0]);
  for (const factor of factors) {
    sums = new Set([...sums].flatMap((sum) => (sum + factor <= limit ? [sum, sum + factor] : sum)));
  }
  return [...sums].reduce((a, b) => Math.max(a, b));
}

/** Units go back whole, so a faction gives back as much of its share as whole units can make. */
function releasable(survey: Survey, { player, factors }: Pending<'release'>): OffBoardUnit[] {
  return survey.once('releasable', () => {
    const prisoners = poolOf(survey, opponentOf(player), 'prisoner');
    const worths = prisoners.map(firstCf);
    const due = fullest(worths, factors);
    const fitting = [...new Set(worths)].filter((worth) => {
      const rest = due - worth;
      return rest >= 0 && fullest(worths.toSpliced(worths.indexOf(worth), 1), rest) === rest;
    });
    return prisoners.filter((unit) => fitting.includes(firstCf(unit)));
  });
}

/** §22.1 A faction picks which prisoners it gives back. They return as freed prisoners do. */
export const release: Procedure<'release'> = {
  toAct: (survey, frame) => (releasable(survey, frame).length > 0 ? [frame.player] : []),
  orders: {
    release: {
      candidates: (survey, player, frame) => [
        menu(releasable(survey, frame), ({ id }) => ({ type: 'release', player, unit: id })),
      ],
      check: (survey, { unit }, frame) =>
        checkChoice(
          '§22.1',
          unit,
          releasable(survey, frame).map(({ id }) => id),
        ),
      effect(umpire, { unit }, _survey, frame) {
        frame.factors -= firstCf(transfer(umpire, unit, 'freed'));
      },
    },
  },
};
