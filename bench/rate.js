/**
 * Runs each contender in short rounds, taking turns, so that a slow moment of the machine falls on
 * all alike. A contender plays one game and returns how many actions that took.
 */
export function measure(contenders, { warmUps, rounds, roundMs }) {
  const samples = contenders.map(() => []);
  let game = 0;
  // The first rounds are thrown away: they warm up the compiler.
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, playGame] of contenders.entries()) {
      const sample = { actions: 0, games: 0 };
      const start = performance.now();
      while (performance.now() - start < roundMs) {
        sample.actions += playGame(game++);
        sample.games++;
      }
      const seconds = (performance.now() - start) / 1000;
      if (round >= 0) samples[index].push([sample.actions / seconds, sample.games / seconds]);
    }
  }
  return samples.map((rates) => ({
    actionsPerSecond: median(rates.map(([actions]) => actions)),
    gamesPerSecond: median(rates.map(([, games]) => games)),
  }));
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
