import { createRandom } from '../../src/core/index.js';
import { Finding, watched } from './checks.js';
import { draw, sampleGame } from './samples.js';
import { TARGETS } from './targets.js';

/** Cases with neighbouring seeds share a game, which takes far longer to make than a case. */
const CASES_PER_GAME = 60;

/** The targets that cases take in turn. Options and states have the most ways to be wrong. */
const ROTA = 'options state action options state view options state save state view faces'.split(
  ' ',
);

export const targetOf = (seed) => ROTA[seed % ROTA.length];

/** The innermost calls in the product's source. */
function placeOf({ stack = '' }) {
  const places = stack.match(/(?<=[/(])src\/[\w/.-]+:\d+/g) ?? [];
  const outsideCore = places.filter((place) => !place.startsWith('src/core/'));
  return [...new Set([...places.slice(0, 1), ...outsideCore])].slice(0, 3).join(' < ');
}

/** What findings of one kind have in common: their words, without names and numbers. */
const gist = (text) => text.replace(/"[^"]*"|'[^']*'|\S*\d\S*|\b(red|blue)\b/g, '…').slice(0, 90);

/**
 * Gives the function that runs the case of a seed. `onProgress` hears of each case's input, and of
 * each call of the ruleset, before it is tried.
 */
export function fuzzerOf(plain, onProgress = () => {}) {
  let current;
  let shared = {};
  const update = (news) => {
    Object.assign(current, news);
    onProgress(news);
  };
  const ruleset = watched(plain, (call) => update({ call }));

  return function run(seed) {
    current = {};
    update({ seed, target: targetOf(seed), scenario: '', note: 'valid input', call: 'sampling' });
    try {
      const number = Math.floor(seed / CASES_PER_GAME);
      if (shared.number !== number) shared = { number, game: sampleGame(plain, number) };
      const random = createRandom(seed);
      const { inputs, check } = TARGETS[current.target](ruleset, shared.game, random);
      const { value, note } = draw(inputs, random.below(2 ** 31));
      update({ scenario: shared.game.scenario, note, call: 'decoding' });
      const isAccepted = check(value);
      return { ...current, isAccepted };
    } catch (error) {
      if (error instanceof Finding) {
        return { ...current, kind: gist(error.message), problem: error.message };
      }
      const place = placeOf(error);
      const problem = `${current.call} throws ${error} at ${place || error.stack}`;
      return { ...current, kind: `throw at ${place.split(' < ').slice(0, 2)}`, problem };
    }
  };
}
