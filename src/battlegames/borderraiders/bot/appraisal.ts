import { total } from '../../../bots/scoring.js';
import { cachedByIdentity } from '../../../core/cache.js';
import { oddsOf } from '../../../core/combat/odds.js';
import { boardOf } from '../board.js';
import { fightRoll, scoreOf } from '../fighting/scores.js';
import { fightingValue, type Kind } from '../men.js';
import type { Unit } from '../model/state.js';
import type { BorderRaidersRules as Rules } from '../model/tables.js';
import { gaitOf } from '../movement/routes.js';
import { spreadFrom, type Spread } from './spread.js';

/** What a man is worth beside his fighting value: a die, and a pair of hands. */
const BODY = 2;

/** The most cells, over all goals, whose distances are remembered. */
const MOST_CELLS = 20_000_000;

/** A tree of fights, in which each man's worth picks a branch. */
interface Tolls {
  readonly next: Tolls[];
  expected?: number;
}

const branchOf = ({ next }: Tolls, key: number): Tolls => (next[key] ??= { next: [] });

/** The most worth that a score can kill among some men. */
export function bestKill(rules: Rules, [first, ...rest]: readonly Unit[], points: number): number {
  if (!first) return 0;
  const value = fightingValue(rules, [first]);
  const spared = bestKill(rules, rest, points);
  if (value > points) return spared;
  return Math.max(spared, worthOf(rules, first) + bestKill(rules, rest, points - value));
}

export function worthOf(rules: Rules, man: Unit): number {
  return rules.armies[man.player][man.type].fightingValue + BODY;
}

/** The strongest stack that some men can form. */
export function strongest(rules: Rules, men: readonly Unit[], room: number): Unit[] {
  return men.toSorted((a, b) => worthOf(rules, b) - worthOf(rules, a)).slice(0, Math.max(0, room));
}

/** Distances and the worth of fights, each worked out once for a board and its tables. */
export const appraiserOf = cachedByIdentity((rules: Rules) => {
  const { grid } = boardOf(rules);
  const goals = new Map<number, Spread>();
  const tolls: Tolls = { next: [] };

  const spread = (man: Kind, starts: readonly number[]): Spread =>
    spreadFrom(grid, gaitOf(rules, man).isOpen, starts);

  /** The worth that some men can expect to kill in one fight. */
  function toll(killers: readonly Unit[], victims: readonly Unit[]): number {
    const value = fightingValue(rules, killers);
    let fight = branchOf(branchOf(tolls, killers.length), value);
    for (const man of victims) fight = branchOf(fight, worthOf(rules, man));
    return (fight.expected ??= total(
      oddsOf(fightRoll(killers)),
      ({ result, probability }) =>
        probability * bestKill(rules, victims, scoreOf(rules, result + value)),
    ));
  }

  return {
    spread,

    /** What a fight is expected to cost the enemy, less what it costs us. */
    exchange: (ours: readonly Unit[], theirs: readonly Unit[]): number =>
      ours.length === 0 || theirs.length === 0 ? 0 : toll(ours, theirs) - toll(theirs, ours),

    /** The steps that a man would take between two cells, or a great many if there is no way. */
    steps(man: Kind, from: number, to: number): number {
      const key = 4 * to + 2 * Number(man.player === 'karl') + Number(man.type === 'archers');
      let known = goals.get(key);
      if (!known) {
        if (goals.size * grid.cells.length > MOST_CELLS) goals.clear();
        goals.set(key, (known = spread(man, [to])));
      }
      return known.steps(from);
    },
  };
});
