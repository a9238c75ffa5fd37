import { tabulate } from '../../../core/json.js';
import { fightingValue, menIn } from '../men.js';
import type { Prospects } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersRules } from '../model/tables.js';

export const SIDES = 6;

/** §8 A side's final score, from the total of its dice and fighting values. */
export function scoreOf({ figures }: BorderRaidersRules, total: number): number {
  return Math.floor(total / figures.divisor);
}

/** §8 The lower total loses, before any rounding. A tie goes to the defender. */
export function loserOf(attacker: Player, totals: Readonly<Record<Player, number>>): Player {
  const defender = opponentOf(attacker);
  return totals[attacker] > totals[defender] ? defender : attacker;
}

/** The chance of each total that some dice and a fighting value can come to, lowest first. */
export function totalsOf(dice: number, value: number): Map<number, number> {
  let totals = new Map([[value, 1]]);
  for (let thrown = 0; thrown < dice; thrown++) {
    const before = totals;
    totals = new Map();
    for (const [total, chance] of before) {
      for (let sum = total + 1; sum <= total + SIDES; sum++) {
        totals.set(sum, (totals.get(sum) ?? 0) + chance / SIDES);
      }
    }
  }
  return totals;
}

/** §8 The exact odds of the fight in a space, with the side to move attacking. */
export function prospectsIn(state: State, cell: number): Record<Player, Prospects> {
  const men = tabulate(PLAYERS, (side) => menIn(state, side, cell));
  const values = tabulate(PLAYERS, (side) => fightingValue(state.rules, men[side]));
  const totals = tabulate(PLAYERS, (side) => totalsOf(men[side].length, values[side]));

  const wins = { karl: 0, conrad: 0 };
  for (const [karl, first] of totals.karl) {
    for (const [conrad, second] of totals.conrad) {
      wins[opponentOf(loserOf(state.toMove, { karl, conrad }))] += first * second;
    }
  }
  return tabulate(PLAYERS, (side) => {
    const scores = new Map<number, number>();
    for (const [total, chance] of totals[side]) {
      const score = scoreOf(state.rules, total);
      scores.set(score, (scores.get(score) ?? 0) + chance);
    }
    return {
      units: men[side].map(({ id }) => id),
      fightingValue: values[side],
      wins: wins[side],
      scores: [...scores].map(([score, probability]) => ({ score, probability })),
    };
  });
}
