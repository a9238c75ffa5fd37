import { oddsOf, type Throw } from '../../../core/combat/odds.js';
import { poolRoll } from '../../../core/combat/rolls.js';
import { tabulate } from '../../../core/json.js';
import { fightingValue, menIn, type Kind } from '../men.js';
import type { Prospects } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersRules } from '../model/tables.js';

/** §8 A side throws one die for each of its men in the space. */
export function fightRoll(men: readonly Kind[]): Throw<number> {
  return poolRoll(men.map(({ player }) => ({ sides: 6, player, purpose: 'fight' })));
}

/** §8 A side's final score, from the total of its dice and fighting values. */
export function scoreOf({ figures }: BorderRaidersRules, total: number): number {
  return Math.floor(total / figures.divisor);
}

/** §8 The lower total loses, before any rounding. A tie goes to the defender. */
export function loserOf(attacker: Player, totals: Readonly<Record<Player, number>>): Player {
  const defender = opponentOf(attacker);
  return totals[attacker] > totals[defender] ? defender : attacker;
}

/** §8 The exact odds of the fight in a space, with the side to move attacking. */
export function prospectsIn(state: State, cell: number): Record<Player, Prospects> {
  const men = tabulate(PLAYERS, (side) => menIn(state, side, cell));
  const values = tabulate(PLAYERS, (side) => fightingValue(state.rules, men[side]));
  const throws = tabulate(PLAYERS, (side) => oddsOf(fightRoll(men[side])));

  const wins = { karl: 0, conrad: 0 };
  for (const karl of throws.karl) {
    for (const conrad of throws.conrad) {
      const totals = { karl: karl.result + values.karl, conrad: conrad.result + values.conrad };
      wins[opponentOf(loserOf(state.toMove, totals))] += karl.probability * conrad.probability;
    }
  }
  return tabulate(PLAYERS, (side) => {
    const scores = oddsOf((dice) =>
      scoreOf(state.rules, fightRoll(men[side])(dice) + values[side]),
    );
    return {
      units: men[side].map(({ id }) => id),
      fightingValue: values[side],
      wins: wins[side],
      scores: scores.map(({ result, probability }) => ({ score: result, probability })),
    };
  });
}
