import type { Command } from 'commander';
import { findToolkit } from '../analysis/find-toolkit.js';
import { actionOdds, type ActionOdds } from '../odds/action-odds.js';
import type { Chance } from '../odds/chances.js';
import { combatsOf, odds, type Odds } from '../tools/questions.js';
import { startOf } from '../odds/question.js';
import { refuseQuestion } from '../odds/terms.js';
import { orThrow } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { loadMatch } from '../core/match/save.js';
import type { BaseAction, BaseState, Ruleset } from '../core/ruleset.js';
import { jsonArgument, ofFile, readBytes, readOptions } from './json-files.js';
import { print } from './output.js';
import {
  answerTo,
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
  /** `true` if it was given without an action. */
  readonly action?: string | true;
  readonly save?: string;
}

const MOST_RESULTS_SHOWN = 40;

function chanceTable(heading: string, chances: readonly Chance[]): string {
  const rows = chances.map(({ result, probability }) => [result, percent(probability)]);
  return table([heading, 'Chance'], rows, [1]);
}

function oddsText(answer: Odds): string {
  return [
    headingOf(answer),
    ...answer.working.map((line) => wrapped(line)),
    chanceTable('Result', answer.results),
    ...Object.entries(answer.details ?? {}).map((entry) => chanceTable(...entry)),
    ...provenanceOf(answer),
  ].join('\n');
}

function resultsText({ action, always, results }: ActionOdds): string {
  const block = (heading: string, lines: readonly string[]) =>
    [
      heading,
      ...lines.map((line) => `  ${line.length > 200 ? `${line.slice(0, 200)}…` : line}`),
    ].join('\n');
  const shown = results.slice(0, MOST_RESULTS_SHOWN).map(({ probability, changes, example }) => {
    const story = example?.length ? `, as when: ${example.join(' ')}` : '';
    return block(wrapped(percent(probability) + story), changes);
  });
  const hidden = results.slice(MOST_RESULTS_SHOWN);
  const rest = percent(hidden.reduce((sum, { probability }) => sum + probability, 0));
  return [
    action,
    ...shown,
    ...(hidden.length > 0
      ? [`${rest} for ${hidden.length} rarer results, which --json lists`]
      : []),
    ...(always.length > 0 ? [block('In every case', always)] : []),
  ].join('\n\n');
}

async function positionOf(ruleset: Ruleset, flags: Flags): Promise<BaseState> {
  const { save, scenario } = flags;
  if (save === undefined) {
    return startOf(ruleset, { scenario, options: await readOptions(flags.options) });
  }
  refuseSetting(flags, 'a save has its own options, so --save');
  return ofFile(save, loadMatch(ruleset, await readBytes(save, LIMITS.saveBytes))).state;
}

async function aboutAction(ruleset: Ruleset, flags: Flags): Promise<string> {
  const state = await positionOf(ruleset, flags);
  if (typeof flags.action === 'string') {
    const answer = orThrow(
      actionOdds(ruleset, state, (await jsonArgument(flags.action)) as BaseAction),
    );
    return flags.json ? JSON.stringify(answer, null, 2) : resultsText(answer);
  }
  const actions = ruleset.toAct(state).flatMap((player) => ruleset.legalActions(state, player));
  if (flags.json) return JSON.stringify(actions, null, 2);
  return actions.map((action) => JSON.stringify(action)).join('\n') || 'The game is over.';
}

async function answer(id: string, words: string[], flags: Flags): Promise<string> {
  const { value: toolkit } = await findToolkit(id);
  if (flags.action !== undefined || flags.save !== undefined) {
    if (words.length > 0) refuseQuestion('give terms, or else --action and --save.');
    return aboutAction(toolkit.ruleset, flags);
  }
  const questions = combatsOf(toolkit);
  if (words.length === 0) return menu(`sandtable odds ${id}`, questions, flags);
  const result = await answerTo(odds, toolkit, words, flags);
  return flags.json ? JSON.stringify(result, null, 2) : oddsText(result);
}

export function addOdds(program: Command): void {
  const command = program
    .command('odds')
    .description('give the exact odds of a combat, or of any action in a position')
    .argument('<ruleset>', 'its id, or the file of your own');
  takesQuestion(command)
    .option('--action [json]', 'an action, as JSON or its file; without one, list the legal ones')
    .option('--save <file>', 'take the position for --action from a saved match')
    .action(async (id: string, words: string[], flags: Flags) => {
      await print(`${await answer(id, words, flags)}\n`);
    });
}
