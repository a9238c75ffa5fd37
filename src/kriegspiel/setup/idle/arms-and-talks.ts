import { canonicalJson } from '../../../core/json.js';
import { COUNTER_OFFERS, OFFERS, PLAYERS, WEAPONS } from '../../model/names.js';
import { termsOf } from '../../optional/hooks.js';
import { alternativeAbm } from '../../optional/nuclear/abm.js';
import { nuclearWeapons } from '../../optional/nuclear/nuclear-weapons.js';
import { peaceNegotiations } from '../../optional/peace/peace-negotiations.js';
import { TABLE_10, type Term } from '../../optional/peace/table.js';
import { stockOf } from '../../stocks.js';
import { togetherWith, without, type Idle, type Scope } from './scope.js';

/* The parameters of §19 and §22 that a game does not use. Each path starts inside its rule. */

export const NO_POWERS = 'while no faction is among the nuclear "powers"';
export const NO_TOKENS = 'while no faction has a peace token';

export const mayTalk = ({ lookups }: Scope): boolean =>
  PLAYERS.some((player) => stockOf(lookups, player, 'peaceTokens') > 0);

/** §19 To give no weapons to a faction is no fault where it can have none. */
export function* ofNuclearWeapons({ lookups, options }: Scope): Iterable<Idle> {
  const { powers, stockpile } = termsOf(lookups, nuclearWeapons);
  for (const player of PLAYERS) {
    for (const weapon of WEAPONS) {
      const path = `/stockpile/${player}/${weapon}`;
      if (!powers.includes(player) && stockpile[player][weapon] > 0) {
        yield [path, `while ${player} is not among the nuclear "powers"`];
      }
      if (options.position?.stocks?.[player]?.[weapon] !== undefined) {
        yield [path, 'while the "position" gives that stock'];
      }
    }
  }
  for (const part of powers.length === 0 ? ['cost', 'interval', 'rocketRange'] : []) {
    yield [`/${part}`, NO_POWERS];
  }
}

/** §19.1 The aid comes in factors where there are any, and otherwise in units. */
export function* ofPariah(scope: Scope): Iterable<Idle> {
  if (scope.has('replacement-factors')) {
    yield ['/reinforcements', togetherWith('replacement-factors')];
  } else yield ['/factors', without('replacement-factors')];
  if (!PLAYERS.some((player) => scope.mayHaveReserve(player))) {
    yield ['/reinforcements', 'while no unit is in reserve'];
  }
}

/** §19.2 */
export function* ofAbm({ lookups }: Scope): Iterable<Idle> {
  const { perTurn, table } = termsOf(lookups, alternativeAbm);
  const most = Math.max(...PLAYERS.map((player) => stockOf(lookups, player, 'abmPoints')));
  for (const points of perTurn === 0 ? Object.keys(table) : []) {
    if (Number(points) > most) yield [`/table/${points}`, 'while "perTurn" is 0'];
  }
}

/** Why a term of Table 10 can do nothing in a game, if it cannot. */
function whyIdle(scope: Scope, term: Term): string | null {
  const isForSupply =
    term.term === 'create-logistics' || (term.term === 'duty' && term.duty === 'one-logistic-unit');
  if (isForSupply && !scope.has('logistic-units')) return without('logistic-units');
  if (term.term === 'exchange' && !scope.has('prisoners-of-war')) {
    return without('prisoners-of-war');
  }
  const standings = 'who' in term ? [term.who, term.onlyIf] : [];
  return standings.includes('stronger') && standings.includes('weaker')
    ? 'for a faction that must be both the stronger and the weaker'
    : null;
}

/** §22 */
export function* ofPeace(scope: Scope): Iterable<Idle> {
  const { lookups, options } = scope;
  if (PLAYERS.every((player) => options.position?.stocks?.[player]?.peaceTokens !== undefined)) {
    yield ['/tokens', 'while the "position" gives that stock'];
  }
  if (!mayTalk(scope)) {
    yield ['/table', NO_TOKENS];
    for (const part of lookups.state.deals.length === 0 ? ['bindingTurns', 'penalty'] : []) {
      yield [`/${part}`, NO_TOKENS];
    }
  }
  const { table } = termsOf(lookups, peaceNegotiations);
  const inEffect = (terms: readonly Term[]) =>
    canonicalJson(terms.filter((term) => !whyIdle(scope, term)));
  for (const offer of OFFERS) {
    for (const counter of COUNTER_OFFERS) {
      const [terms, printed] = [table[offer][counter], TABLE_10[offer][counter]];
      const [cause] = [...terms, ...printed].flatMap((term) => whyIdle(scope, term) ?? []);
      if (cause && inEffect(terms) === inEffect(printed)) {
        yield [`/table/${offer}/${counter}`, cause];
      }
    }
  }
}
