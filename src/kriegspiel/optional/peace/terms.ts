import { tabulate } from '../../../core/json.js';
import { proceed } from '../../agenda.js';
import type { Action, Lookups, Referee } from '../../model/game.js';
import { opponentOf, PLAYERS, TURN_PHASES, WEAPONS, type Player } from '../../model/names.js';
import type { Deal, Duty } from '../../model/pieces.js';
import type { KriegspielState } from '../../model/state.js';
import { changeStock, setStock, stockOf } from '../../stocks.js';
import { totalCf } from '../../units.js';
import { termsOf } from '../hooks.js';
import { endDeal, reviewDeals } from './deals.js';
import { exchange } from './exchange.js';
import { grantLogistics, peaceNegotiations } from './peace-negotiations.js';
import type { Term } from './table.js';

/** §22.1 The faction with more factors on the map. The attacker wins a tie. */
export function strongerFaction(lookups: Lookups): Player {
  const { toMove } = lookups.state;
  const power = (player: Player) =>
    lookups.hooks.bargainingPower.reduce(
      (total, more) => total + more(lookups, player),
      totalCf(lookups.unitsOf(player)),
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

function matchArms(referee: Referee): void {
  const state = referee.read();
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
      changeStock(referee, player, weapon, -destroyed);
    }
  }
}

/**
 * The attacker's phases in which a new duty still bears on its present turn. What is earned or given
 * up as the preparation phase begins is settled before any talks.
 */
const STILL_IN_TIME: Readonly<Record<Duty, readonly KriegspielState['phase'][]>> = {
  withdraw: TURN_PHASES,
  'no-attacks': TURN_PHASES,
  'no-manoeuvres': TURN_PHASES,
  'no-landings': ['preparation', 'movement'],
  'no-nuclear-production': ['preparation'],
  'no-replacement-factors': [],
  'no-air-factors': [],
  'one-logistic-unit': [],
  'stand-down': [],
};

/** §22.1 A duty for some turns binds a faction in just that many of its own. */
export function lastTurnOf(
  { turn, phase, toMove, first }: KriegspielState,
  { duty, turns }: Extract<Term, { term: 'duty' }>,
  player: Player,
): number | null {
  if (turns === undefined) return null;
  const isThisTurnCounted =
    player === toMove ? STILL_IN_TIME[duty].includes(phase) : player !== first;
  return turn + Math.max(0, isThisTurnCounted ? turns - 1 : turns);
}

/** Carries out a term, and gives what lasts of it. */
function carryOut(referee: Referee, term: Term, stronger: Player): Deal['terms'] {
  const { toMove, deals } = referee.read();
  if (term.term === 'match-arms') matchArms(referee);
  if (term.term === 'exchange') exchange(referee, term, stronger);
  for (const { id } of term.term === 'void-deals' ? deals : []) endDeal(referee, id, 'voided');
  if (!('who' in term)) return [];

  return partiesTo(term, toMove, stronger).flatMap((player) => {
    for (const weapon of term.term === 'destroy-arms' ? WEAPONS : []) {
      setStock(referee, player, weapon, 0);
    }
    if (term.term === 'create-logistics') grantLogistics(referee, player, term.count);
    if (term.term === 'forfeit-factors') setStock(referee, player, 'replacementFactors', 0);
    return term.term === 'duty'
      ? { duty: term.duty, player, until: lastTurnOf(referee.read(), term, player) }
      : [];
  });
}

/** §22.1 Ends the talks with the result of Table 10. */
export function conclude(
  referee: Referee,
  offer: Action<'offer'>['offer'],
  counter: Action<'counter-offer'>['counter'],
): void {
  const { game } = referee;
  const lookups = referee.lookups();
  const stronger = strongerFaction(lookups);
  const id = ++game.talksHeld;
  referee.emit?.({ type: 'talks-ended', player: game.toMove, offer, counter, stronger, deal: id });
  proceed(referee);
  const terms = termsOf(lookups, peaceNegotiations).table[offer][counter].flatMap((term) =>
    carryOut(referee, term, stronger),
  );
  if (terms.length > 0) game.deals.push({ id, turn: game.turn, offer, counter, terms });
  reviewDeals(referee);
}
