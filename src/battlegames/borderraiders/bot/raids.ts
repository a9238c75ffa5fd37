import { best, bestWithin, least } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import { DROVER } from '../board.js';
import { HERDERS, PRIZES } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { menNeeded } from '../victory.js';
import { paceOf } from './appraisal.js';
import type { Mission } from './missions.js';
import type { Outlook } from './outlook.js';
import type { Target } from './targets.js';

/** The turns of marching that it is worth to keep an animal that is in hand. */
const IN_HAND = 4;

/** Each takes a search of the board. In a larger army, the rest go as escorts. */
const MOST_RAIDS = 12;

/** The turns after this one that a man needs to get to a cell. Of those who arrive together, the nearest is first. */
function turnsTo(outlook: Outlook, man: Unit, cell: number): number {
  const steps = outlook.steps(man, man.at, cell);
  return (
    Math.max(0, steps / paceOf(outlook.rules, man) - (outlook.isFree(man) ? 1 : 0)) + steps / 100
  );
}

interface Raid extends Target {
  readonly crew: Unit[];
  /** What it would cost the crew to meet the best stack that can get there in time. */
  readonly risk: number;
  /** In turns. */
  readonly cost: number;
}

/** What a prize costs beside the march to it. Villages come first, while there are men to sack them. */
function surchargeOf({ rules, board, weights, steps, friendsIn }: Outlook, target: Target): number {
  const { prize, cell, animal } = target;
  if (animal === undefined) return prize === 'villages' ? -weights.karl.villages : -1;
  const drive = steps(DROVER, cell, board.castleGrimmigen) / rules.figures.herdingMoves;
  return drive / 4 - (friendsIn(cell).length >= HERDERS ? IN_HAND : 0);
}

/** No prize costs less than it would with the nearest man for its crew, in a straight line and at no risk. */
function leastCostOf(outlook: Outlook, target: Target, men: readonly Unit[]): number {
  const { distance } = outlook.board.grid;
  const turns = least(
    men,
    (man) => distance(man.at, target.cell) / paceOf(outlook.rules, man),
    Infinity,
  );
  return Math.max(0, turns - 1) + surchargeOf(outlook, target);
}

/** The prizes that are worth a thought: all of them, unless the board has a great many. */
function nearestTargets({ board, ours, targets }: Outlook): readonly Target[] {
  if (targets.length <= PRIZES.length * MOST_RAIDS) return targets;
  const gapTo = (cell: number) => least(ours, ({ at }) => board.grid.distance(at, cell), Infinity);
  const gaps = targets.map((target) => ({ ...target, gap: gapTo(target.cell) }));
  gaps.sort((a, b) => a.gap - b.gap);
  return PRIZES.flatMap((kind) => gaps.filter(({ prize }) => prize === kind).slice(0, MOST_RAIDS));
}

/** The raid of the nearest men on a prize. They make a full stack while Conrad has men to fear. */
function raidOn(outlook: Outlook, target: Target, idle: readonly Unit[]): Raid {
  const { rules, theirs, steps } = outlook;
  const { horizon, dread } = outlook.weights.karl;
  const { cell, prize } = target;
  const needed = menNeeded(rules.figures, prize);
  const nearest = idle
    .map((man) => ({ man, turns: turnsTo(outlook, man, cell) }))
    .sort((a, b) => a.turns - b.turns)
    .slice(0, Math.max(needed, theirs.length > HERDERS ? rules.figures.stackLimit : 0));
  const crew = nearest.map(({ man }) => man);
  const { turns } = required(nearest[needed - 1]);
  const hunters = theirs.filter(
    (enemy) => steps(enemy, enemy.at, cell) / paceOf(outlook.rules, enemy) <= turns + horizon,
  );
  const risk = Math.max(0, -outlook.exchange(crew, hunters.slice(0, rules.figures.stackLimit)));
  return { ...target, crew, risk, cost: turns + surchargeOf(outlook, target) + risk * dread };
}

/**
 * Karl gives the cheapest prize to the nearest men, and so on. A band is detached only if it can look
 * after itself, and those left over go as escorts.
 */
export function raids(outlook: Outlook): Mission[] {
  const { plunder, rules, weights } = outlook;
  const wanted = { ...rules.goal };
  const missions: Raid[] = [];
  let idle = outlook.ours;
  let targets = nearestTargets(outlook);

  const isFeasible = ({ prize }: Target): boolean =>
    wanted[prize] > plunder[prize] && idle.length >= menNeeded(rules.figures, prize);
  while (missions.length < MOST_RAIDS) {
    const target = bestWithin(
      targets.filter(isFeasible),
      (other) => -leastCostOf(outlook, other, idle),
      (other) => -raidOn(outlook, other, idle).cost,
    );
    const raid = target && raidOn(outlook, target, idle);
    if (!raid || (missions.length > 0 && raid.risk > weights.karl.daring)) break;
    missions.push(raid);
    wanted[raid.prize]--;
    idle = idle.filter((man) => !raid.crew.includes(man));
    targets = targets.filter((other) => other !== target);
  }
  for (const man of idle) {
    best(missions, ({ cell }) => -turnsTo(outlook, man, cell))?.crew.push(man);
  }
  return missions;
}
