// How time and memory grow at ten times the units and board, and at ten times a game's length.
import Table from 'cli-table3';
import { createRandom, loadMatch, orThrow, play, saveMatch, startMatch } from 'sandtable';
import { rulesets } from 'sandtable/rulesets';
import { largeGames } from './large-games.js';

const ACTIONS = 300;

/** Processor time for each thing that `run` counts, after as long again to warm up. */
function timeEach(run) {
  let cost;
  for (const seconds of [0.5, 0.5]) {
    const start = process.cpuUsage();
    const spent = () => process.cpuUsage(start).user / 1e6;
    let done = 0;
    for (let seed = 0; spent() < seconds; seed++) done += run(seed);
    cost = spent() / done;
  }
  return cost;
}

/** The heap in use. V8 frees the code of idle functions only after several collections. */
function settledHeap() {
  for (let pass = 0; pass < 8; pass++) globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** The heap that each result of `make` keeps, by what is freed when the results are let go. */
function bytesEach(make, copies) {
  const kept = Array.from({ length: copies }, make);
  make(); // What the engine remembers of the last game must be there on both sides.
  const held = settledHeap();
  kept.length = 0;
  return (held - settledHeap()) / copies;
}

function costsOfSize(ruleset, options) {
  const setup = () => orThrow(ruleset.setup(options, 1));
  const start = setup();
  function listAndApply(seed) {
    const random = createRandom(seed);
    let [state, taken] = [start, 0];
    for (; taken < ACTIONS && !ruleset.result(state); taken++) {
      const legal = ruleset.legalActions(state, ruleset.toAct(state)[0]);
      state = orThrow(ruleset.apply(state, random.pick(legal)));
    }
    return taken;
  }
  return [
    timeEach(() => setup() && 1),
    timeEach((seed) => ruleset.playout(start, seed, ACTIONS).actions),
    timeEach(listAndApply),
    bytesEach(() => ruleset.playout(setup(), 1, 50).state, 100),
  ];
}

/** A match of Battle in which nobody attacks, so that it lasts. */
function longMatch(length) {
  const { battle } = rulesets;
  const random = createRandom(1);
  let match = orThrow(startMatch(battle, { ...largeGames.battle(1), turnLimit: length }, 1));
  while (match.length < length) {
    const legal = battle.legalActions(match.state, battle.toAct(match.state)[0]);
    match = orThrow(play(match, random.pick(legal.filter(({ type }) => type !== 'attack'))));
  }
  return match;
}

function costsOfLength(length) {
  const match = longMatch(length);
  const text = saveMatch(match);
  return [
    timeEach(() => longMatch(length) && 1),
    timeEach(() => saveMatch(match) && 1),
    timeEach(() => orThrow(loadMatch(rulesets.battle, text)) && 1),
    bytesEach(() => longMatch(length), 2),
  ];
}

function report(head, rows) {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const [name, usual, large] of rows) {
    table.push([name, ...large.map((cost, index) => (cost / usual[index]).toFixed(1))]);
  }
  console.log(`${table}`);
}

const ids = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(largeGames);
report(
  ['Ten times the size', 'setup', 'An action of playout', 'legalActions + apply', 'Memory'],
  ids.map((id) => [
    id,
    ...[1, 10].map((times) => costsOfSize(rulesets[id], largeGames[id](times))),
  ]),
);
report(
  ['Ten times the length', 'Playing', 'saveMatch', 'loadMatch', 'Memory'],
  [['battle', costsOfLength(1000), costsOfLength(10_000)]],
);
await import('./limits.js');
