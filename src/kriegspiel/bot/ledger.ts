import { cachedByIdentity, memoized } from '../../core/cache.js';
import { oddsColumn } from '../../core/combat/odds-columns.js';
import type { Fates } from '../combat/results.js';
import type { Lookups } from '../model/game.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { prisonersOfWar } from '../optional/prisoners/prisoners-of-war.js';
import { solitaireCombat, under } from '../optional/solitaire-combat.js';
import { Band, worthOfUnits } from './bands.js';
import { forecastOf, type Automaton, type Forecast } from './battle-worth.js';
import type { Outlook } from './outlook.js';

/** Longer than any retreat. */
export const UNCUT = 7;

/**
 * What would come of an attack on some defenders. `attack` is the attackers' side of the odds, and
 * `cutAt` the shortest retreat that they leave no room for.
 */
export type Prospects = (attackers: Band, attack: number, cutAt: number) => Forecast;

/** §28 The dice that defend at some odds, if any do. */
function automatonAt(lookups: Pick<Lookups, 'rules'>, odds: string): Automaton | undefined {
  if (!isInForce(lookups, solitaireCombat)) return undefined;
  const { defence, surrender } = termsOf(lookups, solitaireCombat);
  const faces = isInForce(lookups, prisonersOfWar) ? under(surrender, odds) : 0;
  return { defences: under(defence, odds), surrender: faces / 6 };
}

/** Solves each battle of one set of rules once. */
class Ledger {
  readonly nobody = new Band();
  private readonly prospects = memoized<Band, Map<number, Prospects>>(() => new Map());

  constructor(
    private readonly rules: Lookups['rules'],
    private readonly unit: number,
  ) {}

  /** `defence` is the defenders' side of the odds. It and the stake are taken to the nearest factor. */
  against(defenders: Band, defence: number, stake: number): Prospects {
    const [strength, prize] = [Math.round(defence), Math.min(255, Math.round(stake))];
    const [known, key] = [this.prospects(defenders), 256 * strength + prize];
    let prospects = known.get(key);
    if (!prospects) known.set(key, (prospects = this.solver(defenders, strength, prize)));
    return prospects;
  }

  private solver(defenders: Band, defence: number, stake: number): Prospects {
    const { rules, unit } = this;
    const whole = worthOfUnits(defenders.members, unit);
    const solve = (attackers: Band, attack: number, cutAt: number): Forecast => {
      const column = oddsColumn(Object.keys(rules.combat.table), attack, defence);
      // It is the attackers' zones that close the ring, and those go when they do.
      const trapped = ({ attacker, defender }: Fates) =>
        [0, defender.retreat >= cutAt && !attacker.isEliminated ? whole : 0] as const;
      const clash = { attackers, defenders, column, stake, trapped };
      return forecastOf(rules.combat, clash, unit, automatonAt({ rules }, column));
    };
    const solved = memoized<Band, Map<number, Forecast>>(() => new Map());
    return (attackers, attack, cutAt) => {
      const [known, key] = [solved(attackers), 8 * Math.round(attack) + cutAt];
      let forecast = known.get(key);
      if (!forecast) known.set(key, (forecast = solve(attackers, key >> 3, cutAt)));
      return forecast;
    };
  }
}

/** The ledgers of recent games, by all that they depend on, since solving a game's battles anew is slow. */
const shelf = new Map<string, Ledger>();

const MOST_LEDGERS = 16;

const ledgersFor = cachedByIdentity((rules: Lookups['rules']) =>
  memoized((unit: number) => {
    const automata = Object.keys(rules.combat.table).map((odds) => automatonAt({ rules }, odds));
    const key = JSON.stringify([rules.combat, automata, unit]);
    if (shelf.size >= MOST_LEDGERS && !shelf.has(key)) shelf.clear();
    const ledger = shelf.get(key) ?? new Ledger(rules, unit);
    shelf.set(key, ledger);
    return ledger;
  }),
);

export const ledgerOf = ({ lookups, weights }: Outlook): Ledger =>
  ledgersFor(lookups.rules)(weights.unit);
