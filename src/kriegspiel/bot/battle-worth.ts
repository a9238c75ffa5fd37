import { bestMix } from '../../bots/matrix-game.js';
import { cachedByIdentity, memoized } from '../../core/cache.js';
import { oddsColumn } from '../../core/combat/odds-columns.js';
import { required } from '../../core/errors.js';
import { entriesInOrder } from '../../core/key-order.js';
import { fatesAfter, type Fates } from '../combat/results.js';
import { DEFENCES, OFFENCES, type Offence } from '../model/names.js';
import type { CombatRules } from '../model/tables.js';
import { Band, lossOf, worthOfUnits } from './bands.js';
import type { Outlook, Weights } from './outlook.js';

/** A battle whose odds are known. */
export interface Clash {
  readonly attackers: Band;
  readonly defenders: Band;
  readonly column: string;
  /** What it is worth to drive the defenders from where they stand. */
  readonly stake: number;
  /** The worth of each side's units that a result leaves with no way out. */
  trapped(fates: Fates): readonly [attackers: number, defenders: number];
}

/** What an advance is worth, for each hex, and what it is worth to steer a retreat. */
const GROUND = 0.05;

function gainOf(clash: Clash, fates: Fates, unit: number): number {
  const { attacker, defender } = fates;
  const [attackers, defenders] = [clash.attackers.members, clash.defenders.members];
  const [stranded, cutOff] = clash.trapped(fates);
  const lost = Math.min(
    worthOfUnits(attackers, unit),
    lossOf(attackers, attacker, unit) + stranded,
  );
  const won = Math.min(worthOfUnits(defenders, unit), lossOf(defenders, defender, unit) + cutOff);
  const stake = defender.isEliminated || defender.retreat > 0 ? clash.stake : 0;
  const advance = attacker.isEliminated ? 0 : attacker.advance;
  const retreat = defender.isEliminated || cutOff > 0 ? 0 : defender.retreat;
  return won - lost + stake + GROUND * (advance + retreat);
}

/** The attacker's gain for each of its tactics against each of the defender's. */
export function payoffsOf(
  combat: CombatRules,
  clash: Clash,
  unit: number,
): { offences: Offence[]; payoffs: number[][] } {
  const rows = entriesInOrder(required(combat.table[clash.column]), OFFENCES);
  const factors = [clash.attackers.cf, clash.defenders.cf] as const;
  const payoffs = rows.map(([offence, results]) =>
    DEFENCES.map((defence) => {
      const fates = fatesAfter(combat, { result: results[defence], offence, defence }, factors);
      return gainOf(clash, fates, unit);
    }),
  );
  return { offences: rows.map(([offence]) => offence), payoffs };
}

/** Longer than any retreat. */
export const UNCUT = 7;

/**
 * What an attack on some defenders gains on average, when both sides mix their tactics well. `attack`
 * is the attackers' side of the odds, and `cutAt` the shortest retreat that they leave no room for.
 */
export type Prospects = (attackers: Band, attack: number, cutAt: number) => number;

/** Solves each battle of one combat table once. */
export class Ledger {
  readonly nobody = new Band();
  private readonly prospects = memoized<Band, Map<number, Prospects>>(() => new Map());

  constructor(
    private readonly combat: CombatRules,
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
    const { combat, unit } = this;
    const whole = worthOfUnits(defenders.members, unit);
    const solve = (attackers: Band, attack: number, cutAt: number): number => {
      const column = oddsColumn(Object.keys(combat.table), attack, defence);
      // It is the attackers' zones that close the ring, and those go when they do.
      const trapped = ({ attacker, defender }: Fates) =>
        [0, defender.retreat >= cutAt && !attacker.isEliminated ? whole : 0] as const;
      const clash = { attackers, defenders, column, stake, trapped };
      return bestMix(payoffsOf(combat, clash, unit).payoffs).value;
    };
    const solved = memoized<Band, Map<number, number>>(() => new Map());
    return (attackers, attack, cutAt) => {
      const [known, key] = [solved(attackers), 8 * Math.round(attack) + cutAt];
      let worth = known.get(key);
      if (worth === undefined) known.set(key, (worth = solve(attackers, key >> 3, cutAt)));
      return worth;
    };
  }
}

const ledgers = cachedByIdentity((weights: Weights) =>
  cachedByIdentity((combat: CombatRules) => new Ledger(combat, weights.unit)),
);

export const ledgerOf = ({ lookups, weights }: Outlook): Ledger =>
  ledgers(weights)(lookups.rules.combat);
