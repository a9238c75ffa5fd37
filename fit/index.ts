// Fits the weights of the named games' bots by self-play, and writes their tables: `npm run fit -- battle`.
// A fit starts from the guesses in `games/`, never from the table, so it gives the same table each time.
import { readdirSync, writeFileSync } from 'node:fs';
import type { Weights } from './weights.js';

interface Recipe {
  /** Where the tables go, from the project's root. */
  readonly file: string;
  fit(): Record<string, Weights>;
}

const known = readdirSync('fit/games').map((name) => name.replace(/\.ts$/, ''));
const wanted = process.argv.slice(2);
const unknown = wanted.find((id) => !known.includes(id));
if (unknown !== undefined) {
  console.error(`There is nothing to fit for "${unknown}". Choose from ${known.join(', ')}.`);
  process.exit(2);
}

for (const id of wanted.length > 0 ? wanted : known) {
  const { file, fit } = (await import(`./games/${id}.ts`)) as Recipe;
  writeFileSync(file, `${JSON.stringify(fit(), null, 2)}\n`);
  console.log(`Wrote ${file}.`);
}
