import { menu } from '../../../core/engine/procedures.js';
import { schedule } from '../../agenda.js';
import type { Pending, Procedure, Survey, Umpire } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { OffBoardUnit } from '../../model/pieces.js';
import { checkChoice } from '../../refusals.js';
import { firstCf, poolOf, totalCf, transfer } from '../../units.js';

/** §22.1 The exchange goes on at its rate until one faction runs out of prisoners. */
export function exchange(
  umpire: Umpire,
  rate: { stronger: number; weaker: number },
  stronger: Player,
): void {
  const state = umpire.read();
  const held = (player: Player) => totalCf(poolOf({ state }, opponentOf(player), 'prisoner'));
  const weaker = opponentOf(stronger);
  // The stronger gives one factor at a time, so that 2:3 is the book's 1:1½.
  const given = Math.min(held(stronger), Math.floor((held(weaker) * rate.stronger) / rate.weaker));
  const owed = Math.floor((given * rate.weaker) / rate.stronger);
  schedule(
    umpire,
    { kind: 'release', player: weaker, factors: owed },
    { kind: 'release', player: stronger, factors: given },
  );
}

/** The most that some whole units add up to, within a limit. */
function fullest(factors: readonly number[], limit: number): number {
  let sums = new Set([0]);
  for (const factor of factors) {
    sums = new Set([...sums].flatMap((sum) => (sum + factor <= limit ? [sum, sum + factor] : sum)));
  }
  return [...sums].reduce((a, b) => Math.max(a, b));
}

/** Units go back whole, so a faction gives back as much of its share as whole units can make. */
function releasable(survey: Survey, { player, factors }: Pending<'release'>): OffBoardUnit[] {
  return survey.once('releasable', () => {
    const prisoners = poolOf(survey, opponentOf(player), 'prisoner');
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
export const release: Procedure<'release'> = {
  toAct: (survey, frame) => (releasable(survey, frame).length > 0 ? [frame.player] : []),
  orders: {
    release: {
      candidates: (survey, player, frame) => [
        menu(releasable(survey, frame), ({ id }) => ({ type: 'release', player, unit: id })),
      ],
      check: (survey, { unit }, frame) =>
        checkChoice(
          '§22.1',
          unit,
          releasable(survey, frame).map(({ id }) => id),
        ),
      effect(umpire, { unit }, _survey, frame) {
        frame.factors -= firstCf(transfer(umpire, unit, 'freed'));
      },
    },
  },
};
