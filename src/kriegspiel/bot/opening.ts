import { best, least, ofType, total } from '../../bots/scoring.js';
import { findById } from '../../core/pieces.js';
import type { Random } from '../../core/random.js';
import { edgesFor, theatreOf } from '../map/theatre.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { Action, Lookups } from '../model/game.js';
import { opponentOf, type Edge, type Player, type UnitType } from '../model/names.js';
import { isInForce } from '../optional/hooks.js';
import { specificTerritory } from '../optional/victory-conditions.js';
import { falloutAt } from './danger.js';
import type { Outlook } from './outlook.js';

/** The combat factor of the unit that an action names, on the map or off it. */
export function factorOf({ state }: Lookups, { unit }: { unit: string }): number {
  return (findById(state.units, unit) ?? findById(state.offBoard, unit))?.cf ?? 0;
}

/** How much further a faction's cities lie from the enemy's land than the enemy's do from its own. */
function shelterOf({ rules }: Lookups, player: Player, own: Edge, theirs: Edge): number {
  const join = player === 'red' ? { red: own, blue: theirs } : { red: theirs, blue: own };
  const board = theatreOf(rules.maps, join);
  const { cities, homeland } = board;
  return cities.reduce((total, { nation, cells }) => {
    const depth = Math.min(
      ...homeland[opponentOf(nation)].map((from) =>
        Math.min(...cells.map((cell) => board.distance(from, cell))),
      ),
    );
    return total + (nation === player ? depth : -depth);
  }, 0);
}

/** §10 The edge that best shelters the faction's cities, whatever the enemy joins to it. */
export function chooseEdge(
  lookups: Lookups,
  { offered }: Frame<'choose-edge'>,
  options: readonly Action<'choose-edge'>[],
): KriegspielAction | undefined {
  return best(options, ({ player, edge }) => {
    const answers = offered ? [offered] : edgesFor(edge);
    return Math.min(...answers.map((answer) => shelterOf(lookups, player, edge, answer)));
  });
}

/** The army gathers round its first unit, which goes some way behind the border, facing the enemy's cities. */
function rallyOf({ lookups, weights, player, own }: Outlook, random: Random): number {
  const { board } = lookups;
  // §12 In a race for territory, the army starts at the border.
  const depth = isInForce(lookups, specificTerritory) ? 2 : weights.depth;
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
    return type === 'infantry' && !lookups.stacks[cell] ? 30 : -30;
  }
  if (rules.figures.paratroopers.includes(type)) return capital.includes(cell) ? 40 : 30;
  return rules.figures.invaders.includes(type) && isPort && isFirstInvader ? 30 : 0;
}

/** The strongest units start, in one body. Paratroopers wait in cities, and an invader in a port. */
export function chooseDeployment(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  const { lookups, player } = outlook;
  const { board, state, rules } = lookups;
  const options = ofType(actions, 'deploy');
  const offered = new Set(options.map(({ unit }) => unit));
  const { paratroopers, invaders } = rules.figures;
  const next = best(
    state.offBoard.filter(({ id }) => offered.has(id)),
    ({ cf, type }) =>
      cf +
      (paratroopers.includes(type) ? 0.6 : invaders.includes(type) ? 0.3 : 0) +
      random.fraction() / 4,
  );
  const abroad = board.capitals[opponentOf(player)].cells[0] ?? 0;
  if (!next) {
    return best(ofType(actions, 'place-camp'), ({ hex }) =>
      board.distance(lookups.cell(hex), abroad),
    );
  }
  const rally = rallyOf(outlook, random);
  return best(
    options.filter(({ unit }) => unit === next.id),
    ({ to }) => {
      const cell = lookups.cell(to);
      return (
        usesOf(outlook, next.type, cell) -
        3 * falloutAt(outlook, { cf: next.cf }, cell) -
        board.distance(cell, rally) +
        1.5 * random.fraction()
      );
    },
  );
}
