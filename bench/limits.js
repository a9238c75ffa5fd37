// The slowest single call of each game at the limits of docs/options.md.
import Table from 'cli-table3';
import { rulesets } from 'sandtable/rulesets';
import { limitGames } from './limit-games.js';
import { timeCalls } from './single-calls.js';

/** No call may take longer, in seconds of processor time. */
const STALL = 2;

const ids = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(limitGames);
const table = new Table({
  head: ['At the limits', 'Slowest call', 'Layout', 'Seconds', 'heuristic', 'outcomes', 'Calls'],
  style: { head: [], border: [], compact: true },
});

for (const id of ids) {
  const { options, layouts } = limitGames[id];
  const calls = [];
  for (const layout of layouts) {
    timeCalls(rulesets[id], options(layout), (timing) => calls.push({ ...timing, layout }));
  }
  calls.sort((a, b) => b.seconds - a.seconds);
  const longest = (name) => calls.find(({ call }) => call === name).seconds.toFixed(2);
  const [{ call, layout, seconds }] = calls;
  table.push([
    id,
    call,
    layout,
    seconds.toFixed(2),
    longest('heuristic'),
    longest('outcomes'),
    calls.length,
  ]);
  if (seconds > STALL) process.exitCode = 1;
}
console.log(`${table}`);
