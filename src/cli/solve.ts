import type { Command } from 'commander';
import { findToolkit } from '../analysis/find-toolkit.js';
import { refuseQuestion } from '../odds/terms.js';
import { solveMatrix, type Equilibrium, type Matrix } from '../odds/matrix.js';
import { secretChoicesOf, solve, type Solution } from '../tools/questions.js';
import { orThrow } from '../core/errors.js';
import { jsonArgument } from './json-files.js';
import { print } from './output.js';
import {
  answerTo,
  figure,
  headingOf,
  menu,
  percent,
  provenanceOf,
  refuseSetting,
  takesQuestion,
  wrapped,
  type QuestionFlags,
} from './questions.js';
import { table } from './tables.js';

interface Flags extends QuestionFlags {
  readonly matrix?: string;
}

function solutionText(solution: Solution): string {
  const { rows, columns, payoff, payoffs, results } = solution;
  const body = Object.entries(rows.mix).map(([choice, weight], row) => [
    choice,
    percent(weight),
    ...(payoffs[row] ?? []).map((worth, column) => `${results[row]?.[column]}: ${figure(worth)}`),
  ]);
  const head = [`${rows.side} \\ ${columns.side}`, 'Plays', ...Object.keys(columns.mix)];
  const plays = ['Plays', '', ...Object.values(columns.mix).map(percent)];
  const worths = Object.entries(payoff.worth).map(([name, worth]) => `${name}=${figure(worth)}`);
  return [
    headingOf(solution),
    solution.situation,
    table(head, [plays, ...body], [...head.keys()].slice(1)),
    `Value to the ${rows.side}: ${figure(solution.value)}`,
    wrapped(`Payoff: ${payoff.meaning}`),
    wrapped(`Worth, which worth.NAME=NUMBER changes: ${worths.join(' ')}`),
    ...provenanceOf(solution),
  ].join('\n');
}

function equilibriumText({ value, rows, columns }: Equilibrium): string {
  return [
    `Value to the row player: ${figure(value)}`,
    `Rows: ${rows.map(percent).join(', ')}`,
    `Columns: ${columns.map(percent).join(', ')}`,
  ].join('\n');
}

async function answer(id: string | undefined, words: string[], flags: Flags): Promise<string> {
  const shown = <A>(result: A, text: (result: A) => string) =>
    flags.json ? JSON.stringify(result, null, 2) : text(result);
  if (flags.matrix !== undefined) {
    if (id !== undefined) refuseQuestion('give a ruleset or --matrix, not both.');
    refuseSetting(flags, '--matrix');
    const matrix = (await jsonArgument(flags.matrix)) as Matrix;
    return shown(orThrow(solveMatrix(matrix)), equilibriumText);
  }
  if (id === undefined) refuseQuestion('name a ruleset, or give --matrix.');
  const { value: toolkit } = await findToolkit(id);
  const questions = secretChoicesOf(toolkit);
  if (words.length === 0) return menu(`sandtable solve ${id}`, questions, flags);
  return shown(await answerTo(solve, toolkit, words, flags), solutionText);
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description("find the equilibrium of a game's secret choice, or of any matrix")
    .argument('[ruleset]', 'its id, or the file of your own');
  takesQuestion(command)
    .option('--matrix <json>', "a game of your own: the row player's payoffs, as JSON or its file")
    .action(async (id: string | undefined, words: string[], flags: Flags) => {
      await print(`${await answer(id, words, flags)}\n`);
    });
}
