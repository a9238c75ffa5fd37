// npm run soak -- [ruleset...] [--games N] [--seed N]
import fc from 'fast-check';
import { parseArgs } from 'node:util';
import { rulesets } from '../../src/tools/rulesets.js';
import { soakGame } from './games.js';
import arsouf from './options/arsouf.js';
import battle from './options/battle.js';
import borderRaiders from './options/border-raiders.js';
import fieldOfBattle from './options/field-of-battle.js';
import kriegspiel from './options/kriegspiel.js';
import objectiveZones from './options/objective-zones.js';
import seasonOfBattle from './options/season-of-battle.js';
import siege from './options/siege.js';
import tournament from './options/tournament.js';

const OPTIONS = {
  battle,
  kriegspiel,
  arsouf,
  siege,
  'border-raiders': borderRaiders,
  tournament,
  'field-of-battle': fieldOfBattle,
  'season-of-battle': seasonOfBattle,
  'objective-zones': objectiveZones,
};

/** Gives the number of games that went wrong. Options that `setup` refuses do not count as games. */
function soak(ruleset, games, firstSeed) {
  const count = { games: 0, actions: 0, refused: 0, failed: 0 };
  for (let seed = firstSeed; count.games < games; seed++) {
    const [options] = fc.sample(fc.noBias(OPTIONS[ruleset.id]), { seed, numRuns: 1 });
    try {
      const start = ruleset.setup(options, seed);
      if (start._tag === 'Left') {
        if (++count.refused < 100 + count.games) continue;
        throw new Error(`Most options are refused. ${start.left.message}`);
      }
      count.actions += soakGame(ruleset, start.right, seed);
    } catch (error) {
      console.error(`npm run soak -- ${ruleset.id} --games 1 --seed ${seed}`);
      console.error(`${JSON.stringify(options).slice(0, 2000)}\n${error.stack}\n`);
      if (++count.failed === 10) break;
    }
    count.games++;
  }
  console.log(ruleset.id, count);
  return count.failed;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string' }, seed: { type: 'string', default: '1' } },
});

for (const id of positionals.length > 0 ? positionals : Object.keys(OPTIONS)) {
  if (!(id in OPTIONS)) throw new Error(`There is no ruleset "${id}".`);
  const games = Number(values.games ?? (id === 'season-of-battle' ? 200 : 2000));
  if (soak(rulesets[id], games, Number(values.seed)) > 0) process.exitCode = 1;
}
