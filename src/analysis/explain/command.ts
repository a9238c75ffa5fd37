import { isAbsolute, relative } from 'node:path';
import { fixtureOf, type Plan } from '../plan.js';
import type { Summary } from '../summary.js';
import { withExamples } from './examples.js';
import type { Example } from './explanation.js';

/** A word as a shell must be given it. */
export function shellWord(word: string): string {
  return /^[\w./:,=+@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A module by its path from the working folder. Anything else stays as it is. */
function nearby(source: string): string {
  if (!isAbsolute(source)) return source;
  const path = relative('.', source).replaceAll('\\', '/');
  return path.startsWith('../') || isAbsolute(path) ? path : `./${path}`;
}

/** The command that plays one game of a plan again, if each ruleset and bot has a name or a path. */
export function replayCommand(plan: Plan, game: number): string | null {
  const { condition, seed, bots } = fixtureOf(plan, game);
  const seated = bots.map((bot) => condition.bots.find(({ value }) => value === bot));
  const sources = [plan.toolkit, ...seated].map((found) => found?.source ?? null);
  if (!sources.every((source) => source !== null)) return null;
  const [ruleset = '', ...names] = sources.map(nearby);
  const options = JSON.stringify(condition.changes);
  const words = [
    ['sandtable', 'game', ruleset, '--scenario', condition.scenario],
    // A command runs to the end of its flag, whatever quotes it leaves open.
    names.some((name) => name.startsWith('exec:'))
      ? names.flatMap((name) => ['--bots', name])
      : ['--bots', names.join(',')],
    ['--seed', seed, '--save', `game-${game}.json`],
    options === '{}' ? [] : ['--options', options],
  ];
  return words.flat().map(shellWord).join(' ');
}

/** Has a summary's replay commands name the files that its options came from, in place of spelling them out. */
export function namingFiles(files: readonly string[]): (summary: Summary) => Summary {
  const flags = files.map((file) => ` --options ${shellWord(file)}`).join('');
  const renamed = ({ command }: Example) => ({
    command: command?.replace(/(?<= --save game-\d+\.json) --options .*$/s, () => flags) ?? null,
  });
  return (summary) =>
    summary.explanation
      ? { ...summary, explanation: withExamples(summary.explanation, renamed) }
      : summary;
}
