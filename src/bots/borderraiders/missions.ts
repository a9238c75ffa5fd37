import { HERDERS, PRIZE_OF, PRIZES } from '../../battlegames/borderraiders/model/names.js';
import type { Prize } from '../../battlegames/borderraiders/model/names.js';
import type { Unit } from '../../battlegames/borderraiders/model/state.js';
import { SITES } from '../../battlegames/borderraiders/setup/soundness.js';
import { menNeeded } from '../../battlegames/borderraiders/victory.js';
import { best } from '../scoring.js';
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

export const DROVER = { player: 'karl', type: 'men-at-arms' } as const;

/** Turns of marching that a prize is worth. Villages come first, while there are men to sack them. */
const URGENCY = { villages: 1.5, fields: 0.5, flocks: 0, herds: 0 };

/** The turns after this one that a man needs to get to a cell. */
function turnsTo({ rules, steps, isFree }: Outlook, man: Unit, cell: number): number {
  const pace = Math.max(1, rules.armies[man.player][man.type].moves);
  return Math.max(0, steps(man, man.at, cell) / pace - (isFree(man) ? 1 : 0));
}

function nearest(outlook: Outlook, men: readonly Unit[], cell: number, count: number): Unit[] {
  const delay = (man: Unit): number =>
    turnsTo(outlook, man, cell) + outlook.steps(man, man.at, cell) / 100;
  return men.toSorted((a, b) => delay(a) - delay(b)).slice(0, count);
}

/** All that Karl could still plunder, of the kinds that he lacks. */
export function targetsOf({ view, rules, country, animals, destroyed }: Outlook): Target[] {
  const lacking = PRIZES.filter((prize) => view.plunder[prize] < rules.goal[prize]);
  return lacking.flatMap((prize): Target[] => {
    if (prize === 'fields' || prize === 'villages') {
      const standing = country.all(SITES[prize]).filter((cell) => !destroyed.includes(cell));
      return standing.map((cell) => ({ prize, cell }));
    }
    return animals
      .filter(({ type, at }) => PRIZE_OF[type] === prize && at !== country.castleGrimmigen)
      .map(({ id, at }) => ({ prize, cell: at, animal: id }));
  });
}

/** Karl gives the cheapest prize to the nearest men, and so on. Those left over go as escorts. */
export function raids(outlook: Outlook): Mission[] {
  const { view, rules, country, steps, theirs } = outlook;
  const { stackLimit, herdingMoves } = rules.figures;
  const wanted = { ...rules.goal };
  const missions: (Mission & { crew: Unit[] })[] = [];
  let idle = outlook.ours;
  let targets = targetsOf(outlook);

  const crewFor = ({ prize, cell }: Target): Unit[] => {
    const needed = menNeeded(rules.figures, prize);
    return nearest(outlook, idle, cell, theirs.length > HERDERS ? stackLimit : needed);
  };
  const costOf = (target: Target): number => {
    const { prize, cell, animal } = target;
    const crew = crewFor(target);
    const last = crew[menNeeded(rules.figures, prize) - 1];
    if (!last || wanted[prize] <= view.plunder[prize]) return Infinity;
    const drive = animal ? steps(DROVER, cell, country.castleGrimmigen) / herdingMoves : 0;
    const isUnderWay =
      animal !== undefined && crew.filter(({ at }) => at === cell).length >= HERDERS;
    const risk =
      outlook.danger(cell, crew) - Math.min(0, outlook.exchange(crew, outlook.enemiesIn(cell)));
    return (
      turnsTo(outlook, last, cell) + drive / 4 + risk / 4 - URGENCY[prize] - (isUnderWay ? 4 : 0)
    );
  };

  for (;;) {
    const target = best(targets, (other) => -costOf(other));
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
  const { country, ours, theirs, steps } = outlook;
  const targets = targetsOf(outlook);
  const intruders = theirs.filter(({ at }) => !country.isGrimmigen(at)).map(({ at }) => at);
  const exposed = targets.map(({ cell }) => cell).filter((cell) => !country.isGrimmigen(cell));
  const exposure = (cell: number): number =>
    -Math.min(...theirs.map((raider) => steps(raider, raider.at, cell)));
  const post = best(exposed, exposure) ?? country.town;
  const isDrove = (cell: number): boolean =>
    targets.some((target) => target.animal !== undefined && target.cell === cell);

  return ours.map((man) => {
    const appeal = (cell: number): number => (isDrove(cell) ? 3 : 0) - steps(man, man.at, cell);
    const cell = best(intruders, appeal) ?? post;
    // Any free man may fall in with him, so he leads a crew of them all.
    return { cell, crew: [man, ...ours.filter((other) => other !== man)] };
  });
}
