import { InvalidArgumentError, Option } from 'commander';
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

/** Reads a list with commas. A flag that is given again adds to it. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',')];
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

/** Reads the name of a file to write. Its ending keeps it from replacing a file of another kind. */
export function fileEndingIn(...endings: readonly string[]): (path: string) => string {
  return (path) => {
    if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return path;
    throw new InvalidArgumentError(`Expected a name that ends in ${endings.join(' or ')}.`);
  };
}
