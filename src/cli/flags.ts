import { InvalidArgumentError, Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import type { Seed } from '../core/random.js';

/** Reads a flag's value as a number of things. */
export function count(text: string): number {
  if (/^\s*0*[1-9]\d*\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number above 0.');
}

/** Reads a seed. A number's own text is reported as that number. Both give the same games. */
export function seed(text: string): Seed {
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

/** An item of a list. In a command, a comma that the shell would see as quoted or escaped does not end it. */
const ITEM = /(?<=^|,)(?:\s*exec:(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^,])*|[^,]*)/gis;

/** Reads a list with commas. A flag that is given again adds to it. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...(text.match(ITEM) ?? [])];
}

/** Reads the name of a file. A flag that is given again adds another. */
export function files(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path];
}

/** Each of these adds to what it was given before. */
const REPEATABLE = ['options', 'conditions', 'vary', 'bots', 'rulesets', 'actions', 'units'];

/** Refuses what would drop a flag in silence: a second value, or a flag in the place of a value. */
export function loseNoFlag(command: Command): void {
  for (const option of command.options.filter((option) => !option.isBoolean())) {
    const given = new Set<string | null>();
    command.on(`option:${option.name()}`, (value: string | null) => {
      const isFlag = command.options.some(({ long }) => long === value?.split('=')[0]);
      if (isFlag || value?.trim() === '') command.error(`error: ${option.long} needs a value.`);
      if (given.add(value).size > 1 && !REPEATABLE.includes(option.name())) {
        command.error(`error: ${option.long} is given twice. It takes one value.`);
      }
    });
  }
}

/** `--options`. */
export function optionsOption(): Option {
  const about =
    'options to lay over the scenario, as a JSON file or as JSON itself; repeat it to lay more on top';
  return new Option('--options <file>', about).argParser<string[] | undefined>(files);
}

/** `--metrics`. */
export function metricsOption(): Option {
  const about = 'a module whose function gives your own figures for each game';
  return new Option('--metrics <module>', about);
}

/** `--workers`. */
export function workersOption(): Option {
  return new Option('--workers <count>', 'how many threads')
    .default(Math.min(256, availableParallelism()), 'one for each core')
    .argParser((text) => {
      if (count(text) <= 256) return count(text);
      throw new InvalidArgumentError('Expected 256 at most.');
    });
}

/** Reads the name of a file to write. */
export function fileEndingIn(...endings: readonly string[]): (path: string) => string {
  return (path) => {
    if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return path;
    throw new InvalidArgumentError(`Expected a name that ends in ${endings.join(' or ')}.`);
  };
}
