// Two bots play a game of Battle, and then a hundred more to see whether it is fair.
import { orThrow, viewLog } from 'sandtable';
import { simulate } from 'sandtable/analysis';
import { battle } from 'sandtable/battle';
import { heuristic, playMatch } from 'sandtable/bots';

const match = orThrow(playMatch(battle, { period: 'basic' }, 1, [heuristic, heuristic]));

console.log(`A game of ${battle.title}, in ${match.length} actions\n`);
let turn = 0;
for (const event of viewLog(match, null)) {
  if (event.type === 'phase-began') turn = event.turn;
  if (event.type === 'attacked' || event.type === 'game-ended') {
    console.log(`Turn ${turn}. ${battle.describe(event)}`);
  }
}

const { games, draws, players } = orThrow(await simulate({ ruleset: 'battle', games: 100 }));
const percent = (rate) => `${Math.round(100 * rate)}%`;

console.log(`\nA balance run of ${games} games, with ${draws} drawn\n`);
for (const { id, winRate, low, high } of players) {
  console.log(`${id} wins ${percent(winRate)} (95% interval ${percent(low)} to ${percent(high)})`);
}
