import { least, total } from '../../../bots/scoring.js';
import { boardOf, DROVER } from '../board.js';
import type { Prize } from '../model/names.js';
import type { Unit } from '../model/state.js';
import type { BorderRaidersRules as Rules } from '../model/tables.js';
import { menNeeded } from '../victory.js';
import { appraiserOf, paceOf } from './appraisal.js';
import type { Target } from './targets.js';

/** A march or a drive counts for no more turns than this, so that a prize out of reach does not swamp the rest. */
const MOST_TURNS = 20;

/** The turns from one prize to the next of its kind. */
const BETWEEN = 2.5;

/** What Karl has yet to do for one kind of prize. */
export interface Labour {
  /** Where the easiest one is, and the turns until he has the men there. */
  readonly cell: number | undefined;
  readonly march: number;
  /** The turns that one band would take to win them all. */
  readonly turns: number;
}

/** The labour of winning the `wanted` easiest of some targets, which are all of one kind. */
export function labourOf(
  rules: Rules,
  raiders: readonly Unit[],
  { prize, targets, wanted }: { prize: Prize; targets: readonly Target[]; wanted: number },
): Labour {
  const { steps } = appraiserOf(rules);
  const { castleGrimmigen } = boardOf(rules);
  const driveOf = ({ cell, animal }: Target): number => {
    if (animal === undefined) return 0;
    const pace = Math.max(1, rules.figures.herdingMoves);
    return Math.min(MOST_TURNS, steps(DROVER, cell, castleGrimmigen) / pace);
  };
  const marchTo = (cell: number): number => {
    const turns = raiders.map((man) => steps(man, man.at, cell) / paceOf(rules, man));
    const last = turns.sort((a, b) => a - b)[menNeeded(rules.figures, prize) - 1];
    return Math.min(MOST_TURNS, last ?? MOST_TURNS);
  };

  const raids = targets.map((target) => {
    return { cell: target.cell, march: marchTo(target.cell), drive: driveOf(target) };
  });
  const [first, ...others] = raids.sort((a, b) => a.march + a.drive - (b.march + b.drive));
  const march = first?.march ?? MOST_TURNS;
  const drives = others.map(({ drive }) => drive).sort((a, b) => a - b);
  const later = total(drives.slice(0, wanted - 1), (drive) => BETWEEN + drive);
  return { cell: first?.cell, march, turns: march + (first?.drive ?? 0) + later };
}

/** The turns that Conrad's men are from the nearest raider, on average. */
export function pursuitOf(rules: Rules, hunters: readonly Unit[], raiders: readonly Unit[]) {
  const { distance } = boardOf(rules).grid;
  const turnsOf = (man: Unit): number =>
    least(raiders, ({ at }) => distance(man.at, at) / paceOf(rules, man), MOST_TURNS / 4);
  return total(hunters, turnsOf) / Math.max(1, hunters.length);
}
