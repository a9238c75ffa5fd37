import { least } from '../../../bots/scoring.js';
import { memoized } from '../../../core/cache.js';
import { isDeFender } from '../model/names.js';
import { strongpointsOf } from './holding.js';
import type { Melee } from './melee.js';
import type { Temper } from './weights.js';

/** How many lives de Fender's is worth. */
const DE_FENDER = 10;

/** How well a man stands after the enemy's blows, if he takes the best of his retreats when beaten. */
function footing(melee: Melee, temper: Temper, cell: number, exits: readonly number[]): number {
  const { toDonjon } = strongpointsOf(melee.castle);
  const worthAt = (to: number): number =>
    (melee.hasTarget(to, temper.player) ? temper.contact : 0) -
    temper.setback * Math.max(-1, Math.min(1, toDonjon(to) - toDonjon(cell)));
  const beating = melee.beating(cell);
  const beaten = -least(exits, (exit) => -worthAt(exit), temper.setback);
  return (1 - beating) * worthAt(cell) + beating * beaten;
}

/** What the blows in prospect against the man in a cell are worth to one side. */
function prospectAt(melee: Melee, temper: Temper, cell: number): number {
  const man = melee.manAt(cell);
  const beating = melee.beating(cell);
  if (!man || beating === 0) return 0;
  const exits = melee.exitsOf(cell);
  const death = beating * (isDeFender(man) ? DE_FENDER : melee.crush(cell, exits));
  return man.player === temper.player
    ? footing(melee, temper, cell, exits) - temper.life * death
    : temper.trap * death + temper.pressure * beating;
}

/** Gives how a step by a man of either side would change the prospects around him. */
export function shiftsIn(melee: Melee, temper: Temper): (from: number, to: number) => number {
  const { isExposed } = melee.castle;
  const prospect = (cell: number): number => prospectAt(melee, temper, cell);
  const present = memoized(prospect);
  return (from, to) => {
    if (!isExposed(from) && !isExposed(to)) return 0;
    const around = melee.near(from);
    const sumOf = (worthAt: (cell: number) => number): number => {
      let sum = melee.manAt(from) ? worthAt(from) : 0;
      for (const cell of around) if (melee.manAt(cell)) sum += worthAt(cell);
      for (const cell of melee.near(to)) {
        if (melee.manAt(cell) && cell !== from && !around.includes(cell)) sum += worthAt(cell);
      }
      return sum;
    };
    return melee.afterStep(from, to, () => sumOf(prospect)) - sumOf(present);
  };
}
