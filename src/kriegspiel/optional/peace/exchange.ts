import { leaveFrame } from '../../../core/engine/frames.js';
import { schedule } from '../../agenda.js';
import type { Frame } from '../../model/frames.js';
import type { FrameRules, Lookups, Referee } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { OffBoardUnit } from '../../model/pieces.js';
import { checkChoice } from '../../refusals.js';
import { firstCf, idsOf, poolOf, transfer } from '../../units.js';

interface Rate {
  readonly stronger: number;
  readonly weaker: number;
}

/** Each total that some whole units can make, up to a limit, in rising order. */
function totalsOf(factors: readonly number[], limit = Infinity): number[] {
  const bits = factors.reduce((sums, factor) => sums | (sums << BigInt(factor)), 1n).toString(2);
  const totals: number[] = [];
  for (let total = 0; total < bits.length && total <= limit; total++) {
    if (bits[bits.length - 1 - total] === '1') totals.push(total);
  }
  return totals;
}

/** The most that some whole units add up to, within a limit. */
const fullest = (factors: readonly number[], limit: number): number =>
  totalsOf(factors, limit).at(-1) ?? 0;

/**
 * §22.1 The factors that each faction gives back: the most at which whole units on both sides meet
 * the rate. A fraction of a factor is dropped from the weaker's share.
 */
export function sharesOf(game: Pick<Lookups, 'state'>, rate: Rate, stronger: Player): Rate {
  const totalsHeldBy = (player: Player) =>
    totalsOf(poolOf(game, opponentOf(player), 'prisoner').map(firstCf));
  const matches = new Set(totalsHeldBy(opponentOf(stronger)).slice(1));
  const matchFor = (given: number) => Math.floor((given * rate.weaker) / rate.stronger);
  const given = totalsHeldBy(stronger).findLast((total) => matches.has(matchFor(total))) ?? 0;
  return { stronger: given, weaker: matchFor(given) };
}

/** §22.1 Each faction in turn picks the prisoners that make up its share. */
export function exchange(referee: Referee, rate: Rate, stronger: Player): void {
  const shares = sharesOf({ state: referee.read() }, rate, stronger);
  schedule(
    referee,
    { kind: 'release', player: opponentOf(stronger), factors: shares.weaker },
    { kind: 'release', player: stronger, factors: shares.stronger },
  );
}

/** The prisoners that leave the rest of a faction's share to be made of whole units. */
function releasable(lookups: Lookups, { player, factors }: Frame<'release'>): OffBoardUnit[] {
  return lookups.once('releasable', () => {
    const prisoners = poolOf(lookups, opponentOf(player), 'prisoner');
    const worths = prisoners.map(firstCf);
    const due = fullest(worths, factors);
    const fitting = [...new Set(worths)].filter((worth) => {
      const rest = due - worth;
      return rest >= 0 && fullest(worths.toSpliced(worths.indexOf(worth), 1), rest) === rest;
    });
    return prisoners.filter((unit) => fitting.includes(firstCf(unit)));
  });
}

/** §22.1 A faction picks which prisoners it gives back. They return as freed prisoners do. */
export const release: FrameRules<'release'> = {
  toAct: (lookups, frame) => (releasable(lookups, frame).length > 0 ? [frame.player] : []),
  actions: {
    release: {
      candidates: (lookups, _player, frame) =>
        releasable(lookups, frame).map(({ id }) => ({ unit: id })),
      check: (lookups, { unit }, frame) =>
        checkChoice('§22.1', unit, idsOf(releasable(lookups, frame))),
      effect(_game, { unit }, referee, frame) {
        frame.factors -= firstCf(transfer(referee, unit, 'freed'));
      },
    },
  },
  resolve: leaveFrame,
};
