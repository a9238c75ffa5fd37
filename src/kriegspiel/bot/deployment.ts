import { best, least, ofType, total } from '../../bots/scoring.js';
import type { Random } from '../../core/random.js';
import type { KriegspielAction } from '../model/actions.js';
import { opponentOf, type UnitType } from '../model/names.js';
import { falloutAt } from './danger.js';
import type { Outlook } from './outlook.js';
import { crossingFor, isRace } from './territory.js';

/** How many hexes from the army a unit will start, to be in a city that it has a use for. */
const POSTED = 30;

/** The army gathers round its first unit, some way behind the stretch of border that is nearest the cities. */
function rallyOf({ lookups, weights, player, own }: Outlook, random: Random): number {
  const { board } = lookups;
  const { depth } = weights;
  const first = own.find(({ cell }) => board.terrain[cell] !== 'city');
  if (first) return first.cell;
  const abroad = board.cityCells.filter((cell) => board.nation[cell] !== player);
  const border = board.cells.filter((cell) => board.nation[cell] === null);
  const remoteness = (cell: number) =>
    total(board.cityCells, (city) => board.distance(cell, city)) / (1 + board.cityCells.length);
  const front = best(border, (cell) => 2 * random.fraction() - remoteness(cell)) ?? abroad[0] ?? 0;
  const home = board.capitals[player].cells[0] ?? front;
  const merit = (cell: number) =>
    -Math.abs(board.distance(cell, front) - depth) +
    Math.min(
      depth,
      least(border, (other) => board.distance(cell, other), Infinity),
    ) -
    board.distance(cell, home) / 100;
  const near = board.homeland[player].filter((cell) => board.distance(cell, front) <= depth + 1);
  return best(near, merit) ?? home;
}

/** What a unit can do from a cell that it cannot do from the field. */
function usesOf({ lookups, player }: Outlook, type: UnitType, cell: number): number {
  const { board, rules } = lookups;
  if (board.terrain[cell] !== 'city') return 0;
  const isPort = board.neighbours(cell).some((other) => board.terrain[other] === 'sea');
  const isFirstInvader = !lookups
    .unitsOf(player)
    .some((unit) => unit.type === type && board.terrain[lookups.cell(unit.at)] === 'city');
  const capital = board.capitals[player].cells;
  if (rules.fortification === 'dug-in' && cell === capital[0]) {
    return type === 'infantry' && !lookups.stacks[cell] ? POSTED : -POSTED;
  }
  if (rules.figures.paratroopers.includes(type)) {
    return capital.includes(cell) ? POSTED + 10 : POSTED;
  }
  return rules.figures.invaders.includes(type) && isPort && isFirstInvader ? POSTED : 0;
}

/** Of units that are equally strong, paratroopers start first, and then invaders. */
function mobilityOf({ lookups }: Outlook, type: UnitType): number {
  const { paratroopers, invaders } = lookups.rules.figures;
  if (paratroopers.includes(type)) return 0.6;
  return invaders.includes(type) ? 0.3 : 0;
}

/** The strongest units start, in one body. Paratroopers wait in cities, and an invader in a port. */
export function chooseDeployment(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  const { lookups, player } = outlook;
  const { board, state } = lookups;
  const options = ofType(actions, 'deploy');
  const offered = new Set(options.map(({ unit }) => unit));
  const next = best(
    state.offBoard.filter(({ id }) => offered.has(id)),
    ({ cf, type }) => cf + mobilityOf(outlook, type) + random.fraction() / 4,
  );
  const abroad = board.capitals[opponentOf(player)].cells[0] ?? 0;
  if (!next) {
    return best(ofType(actions, 'place-camp'), ({ hex }) =>
      board.distance(lookups.cell(hex), abroad),
    );
  }
  const rally = rallyOf(outlook, random);
  // §12 In a race for territory, the army starts all along the line.
  const remoteness = isRace(lookups)
    ? crossingFor(outlook, next)
    : (cell: number) => board.distance(cell, rally);
  return best(
    options.filter(({ unit }) => unit === next.id),
    ({ to }) => {
      const cell = lookups.cell(to);
      return (
        usesOf(outlook, next.type, cell) -
        3 * falloutAt(outlook, { cf: next.cf }, cell) -
        remoteness(cell) +
        1.5 * random.fraction()
      );
    },
  );
}
