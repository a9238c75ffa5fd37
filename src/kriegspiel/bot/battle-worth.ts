import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { entriesInOrder } from '../../core/key-order.js';
import { oddsColumn } from '../../core/combat/odds-columns.js';
import { fatesOf, type Fate } from '../combat/results.js';
import { DEFENCES, OFFENCES } from '../model/names.js';
import type { CombatRules } from '../model/tables.js';
import { bestMix } from '../../bots/matrix-game.js';

/** A battle in outline, in combat factors. */
export interface Clash {
  readonly attack: number;
  /** The weakest attacker, who pays the losses. */
  readonly weakest: number;
  readonly defender: number;
  /** The defender's factor, with its cover. */
  readonly defence: number;
  /** The shortest retreat that the defender has no room for. */
  readonly cutAt: number;
}

/** What a unit is worth beside its factors, since small ones pay losses and close rings as well as large. */
export const UNIT = 1.5;

function lossOf({ isEliminated, factors, steps }: Fate, all: number, weakest: number): number {
  const lost = isEliminated
    ? all
    : Math.min(all, (Math.ceil(factors / weakest) + steps / 2) * weakest);
  return lost + UNIT * Math.min(2, Math.ceil(lost / weakest));
}

function solve(combat: CombatRules, clash: Clash): number {
  const { attack, weakest, defender, defence, cutAt } = clash;
  const column = required(combat.table[oddsColumn(Object.keys(combat.table), attack, defence)]);
  const payoffs = entriesInOrder(column, OFFENCES).map(([, results]) =>
    DEFENCES.map((tactic) => {
      const fates = fatesOf(results[tactic], attack, defender);
      const retreat = fates.defender.retreat || (combat.retreat[tactic] ?? 0);
      fates.defender.isEliminated ||= retreat >= cutAt;
      return lossOf(fates.defender, defender, defender) - lossOf(fates.attacker, attack, weakest);
    }),
  );
  return bestMix(payoffs).value;
}

const solved = cachedByIdentity<CombatRules, Map<number, number>>(() => new Map());

/** The factors that the attacker gains by a battle on average, when both mix their tactics well. */
export function worthOf(combat: CombatRules, clash: Clash): number {
  const { attack, weakest, defender, defence, cutAt } = clash;
  // A number is looked up much faster than text. It tells apart all factors below 4,096.
  const key = (((attack * 4096 + weakest) * 4096 + defender) * 4096 + defence) * 8 + cutAt;
  const known = solved(combat);
  let worth = known.get(key);
  if (worth === undefined) known.set(key, (worth = solve(combat, clash)));
  return worth;
}
