// Measures each ruleset's first scenario beside chessops. Name rulesets to measure only those.
import Table from 'cli-table3';
import { cpus } from 'node:os';
import { createRandom, orThrow } from 'sandtable';
import { rulesets } from 'sandtable/rulesets';
import { playChess } from './chess.js';
import { measure } from './rate.js';

function contendersOf(ruleset) {
  const [{ options }] = Object.values(ruleset.scenarios);
  const start = orThrow(ruleset.setup(options, 1));

  function playImmutably(seed) {
    const random = createRandom(seed);
    let state = { ...start, rng: random.position() };
    let actions = 0;
    for (; !ruleset.result(state); actions++) {
      const legal = ruleset.legalActions(state, ruleset.toAct(state)[0]);
      state = orThrow(ruleset.apply(state, random.pick(legal)));
    }
    return actions;
  }

  function playInPlace(seed) {
    const random = createRandom(seed);
    const game = ruleset.fork(start, seed);
    let actions = 0;
    for (; !game.result(); actions++) {
      orThrow(game.play(random.pick(game.legalActions(game.toAct()[0]))));
    }
    return actions;
  }

  return [
    [`${ruleset.id}: playout`, (seed) => ruleset.playout(start, seed).actions],
    [`${ruleset.id}: legalActions + play on a fork`, playInPlace],
    [`${ruleset.id}: legalActions + apply`, playImmutably],
  ];
}

const ids = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(rulesets);
const contenders = [['chessops', playChess], ...ids.flatMap((id) => contendersOf(rulesets[id]))];
const rates = measure(
  contenders.map(([, playGame]) => playGame),
  { warmUps: 5, rounds: 9, roundMs: 400 },
);

const table = new Table({
  head: ['Random games', 'Actions a second', 'Times chessops', 'Games a second'],
  colAligns: ['left', 'right', 'right', 'right'],
  style: { head: [], border: [], compact: true },
});
for (const [index, { actionsPerSecond, gamesPerSecond }] of rates.entries()) {
  table.push([
    contenders[index][0],
    Math.round(actionsPerSecond).toLocaleString('en'),
    (actionsPerSecond / rates[0].actionsPerSecond).toFixed(2),
    gamesPerSecond.toFixed(1),
  ]);
}
console.log(`Node ${process.version} on ${cpus()[0]?.model}\n${table}`);
