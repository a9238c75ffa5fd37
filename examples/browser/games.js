import { orThrow } from 'sandtable';
import { toolkitOf, toolkits } from 'sandtable/rulesets';
import ownGames from './own-games.js';

/** Every game's toolkit by its id, with the user's own first. */
export const games = new Map();
/** A sentence for each of the user's modules that gave no game. */
export const problems = [];

/** A game without scenarios is played with its default options. */
export const scenariosOf = ({ scenarios }) =>
  Object.keys(scenarios).length > 0 ? scenarios : { standard: { description: '', options: {} } };

const isGame = (value) => typeof (value?.ruleset ?? value)?.legalActions === 'function';

/** A module's default export, or else its only game, as the commands choose. */
function gameIn(exports) {
  if (isGame(exports.default)) return exports.default;
  const found = new Set(Object.values(exports).filter(isGame));
  for (const { ruleset } of found) found.delete(ruleset);
  if (found.size === 1) return [...found][0];
  throw new Error(
    found.size > 1
      ? `It exports ${found.size} games. Make one the default export.`
      : 'It exports no ruleset or toolkit.',
  );
}

for (const [file, load] of ownGames) {
  try {
    const toolkit = toolkitOf(gameIn(await load()));
    const { ruleset } = toolkit;
    if (games.has(ruleset.id)) throw new Error(`Another module has the id "${ruleset.id}".`);
    for (const { options } of Object.values(scenariosOf(ruleset)))
      orThrow(ruleset.setup(options, 1));
    games.set(ruleset.id, toolkit);
  } catch (error) {
    problems.push(`Cannot load ${file}: ${error?.message ?? error}`);
  }
}
for (const [id, toolkit] of Object.entries(toolkits)) if (!games.has(id)) games.set(id, toolkit);
