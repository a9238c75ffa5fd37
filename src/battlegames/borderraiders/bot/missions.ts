import { best, bestWithin, least } from '../../../bots/scoring.js';
import { memoized } from '../../../core/cache.js';
import { required } from '../../../core/errors.js';
import { groupedBy } from '../../../core/groups.js';
import { DROVER } from '../board.js';
import { HERDERS, PRIZE_OF, PRIZES, type Prize } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { SITES } from '../setup/soundness.js';
import { menNeeded } from '../victory.js';
import type { Outlook } from './outlook.js';

/** Some men, and the cell that they are making for. */
export interface Mission {
  readonly cell: number;
  readonly crew: readonly Unit[];
  /** The animal that they are to drive from there. */
  readonly animal?: string;
}

interface Target {
  readonly prize: Prize;
  readonly cell: number;
  readonly animal?: string;
}

/** Turns of marching that a prize is worth. Villages come first, while there are men to sack them. */
const URGENCY = { villages: 1.5, fields: 0.5, flocks: 0, herds: 0 };

const paceOf = ({ rules }: Outlook, { player, type }: Unit): number =>
  Math.max(1, rules.armies[player][type].moves);

/** The turns after this one that a man needs to get to a cell. */
function turnsTo(outlook: Outlook, man: Unit, cell: number): number {
  const turns = outlook.steps(man, man.at, cell) / paceOf(outlook, man);
  return Math.max(0, turns - (outlook.isFree(man) ? 1 : 0));
}

function nearest(outlook: Outlook, men: readonly Unit[], cell: number, count: number): Unit[] {
  const delay = (man: Unit): number =>
    turnsTo(outlook, man, cell) + outlook.steps(man, man.at, cell) / 100;
  return men
    .map((man) => ({ man, delay: delay(man) }))
    .sort((a, b) => a.delay - b.delay)
    .slice(0, count)
    .map(({ man }) => man);
}

/** For each type among some men of one side, the steps from the nearest of them. */
function spreadsOf({ spread }: Outlook, men: readonly Unit[]) {
  return [...groupedBy(men, ({ type }) => type).values()].map((alike) => {
    const man = required(alike[0]);
    const starts = alike.map(({ at }) => at);
    return { man, from: spread(man, starts) };
  });
}

/** All that Karl could still plunder, of the kinds that he lacks. */
export function targetsOf({ view, rules, board, animals, destroyed }: Outlook): Target[] {
  const lacking = PRIZES.filter((prize) => view.plunder[prize] < rules.goal[prize]);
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

/** Karl gives the cheapest prize to the nearest men, and so on. Those left over go as escorts. */
export function raids(outlook: Outlook): Mission[] {
  const { view, rules, board, steps, theirs } = outlook;
  const { stackLimit, herdingMoves } = rules.figures;
  const wanted = { ...rules.goal };
  const missions: (Mission & { crew: Unit[] })[] = [];
  let idle = outlook.ours;
  let targets = targetsOf(outlook);

  const crewFor = ({ prize, cell }: Target): Unit[] => {
    const needed = menNeeded(rules.figures, prize);
    return nearest(outlook, idle, cell, theirs.length > HERDERS ? stackLimit : needed);
  };
  const isFeasible = ({ prize }: Target): boolean =>
    wanted[prize] > view.plunder[prize] && idle.length >= menNeeded(rules.figures, prize);
  const driveOf = ({ cell, animal }: Target): number =>
    animal ? steps(DROVER, cell, board.castleGrimmigen) / herdingMoves : 0;
  const costOf = (target: Target): number => {
    const { prize, cell, animal } = target;
    const crew = crewFor(target);
    const last = crew[menNeeded(rules.figures, prize) - 1];
    if (!last) return Infinity;
    const isUnderWay =
      animal !== undefined && crew.filter(({ at }) => at === cell).length >= HERDERS;
    const risk =
      outlook.danger(cell, crew) - Math.min(0, outlook.exchange(crew, outlook.enemiesIn(cell)));
    return (
      turnsTo(outlook, last, cell) +
      driveOf(target) / 4 +
      risk / 4 -
      URGENCY[prize] -
      (isUnderWay ? 4 : 0)
    );
  };

  for (;;) {
    // No prize costs less than it would with the nearest man for its crew, and no risk.
    const spreads = spreadsOf(outlook, idle);
    const leastCostOf = (target: Target): number => {
      const turns = least(
        spreads,
        ({ man, from }) => from.steps(target.cell) / paceOf(outlook, man) - 1,
        Infinity,
      );
      const start = outlook.friendsIn(target.cell).length >= HERDERS ? 4 : 0;
      return Math.max(0, turns) + driveOf(target) / 4 - URGENCY[target.prize] - start;
    };
    const target = bestWithin(
      targets.filter(isFeasible),
      (other) => -leastCostOf(other),
      (other) => -costOf(other),
    );
    if (!target) break;
    const crew = crewFor(target);
    missions.push({ ...target, crew });
    wanted[target.prize]--;
    idle = idle.filter((man) => !crew.includes(man));
    targets = targets.filter((other) => other !== target);
  }
  for (const man of idle) {
    best(missions, ({ cell }) => -turnsTo(outlook, man, cell))?.crew.push(man);
  }
  return missions;
}

/** Conrad's men hunt the nearest raiders, herders first, or else stand where the raid must come. */
export function patrols(outlook: Outlook): Mission[] {
  const { board, ours, theirs, spread } = outlook;
  const targets = targetsOf(outlook);
  const intruders = theirs.filter(({ at }) => !board.isGrimmigen(at)).map(({ at }) => at);
  const exposed = targets.map(({ cell }) => cell).filter((cell) => !board.isGrimmigen(cell));
  const raiders = spreadsOf(outlook, theirs);
  const exposure = (cell: number): number =>
    -least(raiders, ({ from }) => from.steps(cell), Infinity);
  const post = best(exposed, exposure) ?? board.town;
  const animals = new Set(
    targets.flatMap(({ animal, cell }) => (animal === undefined ? [] : cell)),
  );
  const quarries = [
    { cells: intruders, appeal: 0 },
    { cells: intruders.filter((cell) => animals.has(cell)), appeal: 3 },
  ].filter(({ cells }) => cells.length > 0);
  const huntsOf = memoized((type: Unit['type']) =>
    quarries.map(({ cells, appeal }) => ({
      cells,
      appeal,
      from: spread({ player: 'conrad', type }, cells),
    })),
  );

  return ours.map((man) => {
    const prey = huntsOf(man.type)
      .map(({ cells, appeal, from }) => ({
        cell: required(cells[from.nearest(man.at)]),
        worth: appeal - from.steps(man.at),
      }))
      .sort((a, b) => intruders.indexOf(a.cell) - intruders.indexOf(b.cell));
    return { cell: best(prey, ({ worth }) => worth)?.cell ?? post, crew: [man] };
  });
}
