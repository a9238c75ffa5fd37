import { cachedByIdentity } from '../../../core/cache.js';
import { passChance } from '../../../core/combat/rolls.js';
import { arrowRoll } from '../fighting/archers.js';
import type { Unit } from '../model/state.js';
import type { BorderRaidersRules as Rules } from '../model/tables.js';
import { appraiserOf, valueOf, worthOf } from './appraisal.js';
import type { Temper } from './weights.js';

/** The chance that an arrow kills. */
export const arrowChance = cachedByIdentity((rules: Rules) =>
  passChance(arrowRoll({ rules }, 'karl')),
);

/** What one side makes of killing and being killed, while Karl has `needed` men to keep. Gains are positive. */
export function pricesOf(
  rules: Rules,
  temper: Temper,
  ours: readonly Unit[],
  theirs: readonly Unit[],
  { needed, desperation }: { readonly needed: number; readonly desperation: number },
) {
  const { toll } = appraiserOf(rules);
  // Karl loses before his last man falls.
  const spare = (men: readonly Unit[]) =>
    1 +
    worthOf(
      rules,
      men[0]?.player === 'karl' ? men.slice(0, Math.max(0, men.length - needed + 1)) : men,
    );
  const [us, them] = [spare(ours), spare(theirs)];
  // An even trade of men suits the side that has more of them.
  const lead = (2 * (us - them)) / (us + them);
  const blood = Math.max(0.1, temper.blood + temper.edge * lead + temper.fury * desperation);
  const player = ours[0]?.player;

  function priceOf(victim: Unit, value: number, men: number): number {
    return (victim.player === player ? -1 : blood) * (value + temper.body * men);
  }

  function slaughter(killers: readonly Unit[], victims: readonly Unit[]): number {
    const [victim] = victims;
    if (!victim || killers.length === 0) return 0;
    const { value, men } = toll(killers, victims);
    return priceOf(victim, value, men);
  }

  return {
    /** What a fight between two stacks is expected to bring. */
    exchange: (some: readonly Unit[], others: readonly Unit[]): number =>
      slaughter(some, others) + slaughter(others, some),

    /** What one arrow at a stack is expected to bring. It takes the best man. */
    arrowAt(men: readonly Unit[]): number {
      const [victim] = men;
      if (!victim) return 0;
      const value = men.reduce((most, man) => Math.max(most, valueOf(rules, man)), 0);
      return arrowChance(rules) * priceOf(victim, value, 1);
    },
  };
}
