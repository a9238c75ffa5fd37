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

/** What a man counts for beside his fighting value, in choosing victims and comparing forces: a die, and a pair of hands. */
export const BODY = 4;

/** The most cells, over all goals, whose distances are remembered. */
const MOST_CELLS = 20_000_000;

/** What some men can expect to kill in one fight. */
export interface Toll {
  readonly men: number;
  readonly value: number;
  /** The places, among the victims, of those whom a middling throw kills. */
  readonly likely: readonly number[];
}

/** A tree of fights, in which each man's value picks a branch. */
interface Tolls {
  readonly next: Tolls[];
  toll?: Toll;
}

const branchOf = ({ next }: Tolls, key: number): Tolls => (next[key] ??= { next: [] });

export const valueOf = ({ armies }: Rules, { player, type }: Kind): number =>
  armies[player][type].fightingValue;

export const paceOf = ({ armies }: Rules, { player, type }: Kind): number =>
  Math.max(1, armies[player][type].moves);

export const worthOf = (rules: Rules, men: readonly Unit[]): number =>
  fightingValue(rules, men) + BODY * men.length;

/** The men whom a score is best spent on. */
export function bestKill(rules: Rules, [first, ...rest]: readonly Unit[], points: number): Unit[] {
  if (!first) return [];
  const value = valueOf(rules, first);
  const spared = bestKill(rules, rest, points);
  if (value > points) return spared;
  const killed = [first, ...bestKill(rules, rest, points - value)];
  return worthOf(rules, killed) > worthOf(rules, spared) ? killed : spared;
}

/** Some men in order of their fighting values, the greatest first. */
export function strongestFirst(rules: Rules, men: readonly Unit[]): Unit[] {
  return men.toSorted((a, b) => valueOf(rules, b) - valueOf(rules, a));
}

function tollOf(rules: Rules, killers: readonly Unit[], victims: readonly Unit[]): Toll {
  const value = fightingValue(rules, killers);
  const killedBy = (thrown: number) => bestKill(rules, victims, scoreOf(rules, thrown + value));
  const throws = oddsOf(fightRoll(killers));
  const kills = throws.map(({ result, probability }) => ({ dead: killedBy(result), probability }));
  const middling = total(throws, ({ result, probability }) => result * probability);
  return {
    men: total(kills, ({ dead, probability }) => probability * dead.length),
    value: total(kills, ({ dead, probability }) => probability * fightingValue(rules, dead)),
    likely: killedBy(Math.round(middling)).map((man) => victims.indexOf(man)),
  };
}

/** What is likely to be left of a stack after a fight. */
export function survivors(rules: Rules, men: readonly Unit[], foes: readonly Unit[]) {
  if (foes.length === 0) return men;
  const { likely } = appraiserOf(rules).toll(foes, men);
  return men.filter((_, place) => !likely.includes(place));
}

/** Distances and the tolls of fights, each worked out once for a board and its tables. */
export const appraiserOf = cachedByIdentity((rules: Rules) => {
  const { grid } = boardOf(rules);
  const goals = new Map<number, Spread>();
  const tolls: Tolls = { next: [] };

  return {
    toll(killers: readonly Unit[], victims: readonly Unit[]): Toll {
      let fight = branchOf(branchOf(tolls, killers.length), fightingValue(rules, killers));
      for (const man of victims) fight = branchOf(fight, valueOf(rules, man));
      return (fight.toll ??= tollOf(rules, killers, victims));
    },

    /** Whether a man could end his next move in a cell, if nobody were in his way. */
    canReach(man: Unit, cell: number): boolean {
      const { moves, routesFrom } = gaitOf(rules, man);
      if (grid.distance(man.at, cell) > moves) return false;
      return cell === man.at || routesFrom(man.at).some((route) => route.cell === cell);
    },

    /** The steps that a man would take between two cells, or a great many if there is no way. */
    steps(man: Kind, from: number, to: number): number {
      const key = 4 * to + 2 * Number(man.player === 'karl') + Number(man.type === 'archers');
      let known = goals.get(key);
      if (!known) {
        if (goals.size * grid.cells.length > MOST_CELLS) goals.clear();
        goals.set(key, (known = spreadFrom(grid, gaitOf(rules, man).isOpen, to)));
      }
      return known(from);
    },
  };
});
