import type { Flaw } from '../../../core/option-errors.js';
import { admitsAnimals, boardOf } from '../board.js';
import { PRIZES } from '../model/names.js';
import type { BorderRaidersRules } from '../model/tables.js';

/** Where each prize is found. */
export const SITES = {
  fields: 'field',
  villages: 'village',
  flocks: 'flock',
  herds: 'herd',
} as const;

function* boardFlaws(rules: BorderRaidersRules): Generator<string, void, void> {
  const board = boardOf(rules);
  const { grid, all, terrainAt } = board;
  for (const [seat, name] of [
    ['town', 'town (T)'],
    ['castle-grimmigen', 'Castle Grimmigen (G)'],
  ] as const) {
    const [first, second] = all(seat);
    if (first === undefined) return yield `the board has no ${name}.`;
    if (second !== undefined) return yield `${grid.label(second)} is a second ${name}.`;
  }

  const sites = PRIZES.flatMap((prize) => all(SITES[prize]));
  const named = (cell: number): string => `the ${terrainAt(cell)} in ${grid.label(cell)}`;
  for (const cell of [board.town, ...all('castle'), ...sites]) {
    if (board.isGrimmigen(cell)) yield `${named(cell)} is Conrad's, but lies in Grimmigen.`;
  }
  // With a way to every prize, only the loss of men can make Karl's goal impossible.
  const cost = (_from: number, to: number) => (admitsAnimals(board, to) ? 1 : Infinity);
  const ways = grid.reachable(board.castleGrimmigen, { budget: grid.cells.length, cost });
  const reached = new Set(ways.map(({ cell }) => cell));
  for (const cell of sites) {
    if (!reached.has(cell)) yield `no way leads from Castle Grimmigen to ${named(cell)}.`;
  }
}

/** What is wrong with a board and its tables, each with the option at fault. */
export function* rulesFlaws(rules: BorderRaidersRules): Generator<Flaw> {
  for (const problem of boardFlaws(rules)) yield ['/board', problem];
  for (const prize of PRIZES) {
    const { length } = boardOf(rules).all(SITES[prize]);
    if (length >= rules.goal[prize]) continue;
    yield [`/goal/${prize}`, `Karl needs ${rules.goal[prize]}, but the board has ${length}.`];
  }
  for (const figure of ['menToBurn', 'menToSack'] as const) {
    if (rules.figures[figure] <= rules.figures.stackLimit) continue;
    yield [`/figures/${figure}`, `a space holds only ${rules.figures.stackLimit} of Karl's men.`];
  }
}
