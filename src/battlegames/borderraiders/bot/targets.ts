import { boardOf } from '../board.js';
import { PRIZE_OF, type Prize } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { SITES } from '../setup/soundness.js';

/** Something to plunder. */
export interface Target {
  readonly prize: Prize;
  readonly cell: number;
  readonly animal?: string;
}

/** All that Karl could still plunder, of the kinds that he lacks. */
export function targetsOf(
  { rules, animals, destroyed }: Omit<State, 'rng'>,
  lacking: readonly Prize[],
): Target[] {
  const board = boardOf(rules);
  const gone = new Set(destroyed);
  return lacking.flatMap((prize): Target[] => {
    if (prize === 'fields' || prize === 'villages') {
      const standing = board.all(SITES[prize]).filter((cell) => !gone.has(cell));
      return standing.map((cell) => ({ prize, cell }));
    }
    return animals
      .filter(({ type, at }) => PRIZE_OF[type] === prize && at !== board.castleGrimmigen)
      .map(({ id, at }) => ({ prize, cell: at, animal: id }));
  });
}
