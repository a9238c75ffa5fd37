import { required } from '../../core/errors.js';
import type { Plan } from '../plan.js';
import type { RunSettings } from '../run.js';
import { startCrew } from '../runner.js';
import type { Summary } from '../summary.js';
import { oneAtATime, usualSeconds } from '../threads.js';
import { replayCommand } from './command.js';
import { withExamples } from './examples.js';
import type { Board, Explanation, Film } from './explanation.js';
import { surfaceOf, terrainOf } from './places.js';

const PLAYED_OTHERWISE = 'A bot chose otherwise when the game was played again.';

/** A game that was played again for its pictures. */
interface Retake {
  readonly history: string;
  readonly film: Film;
  /** A failure now must not cost the run its result. */
  readonly failure?: string;
}

/** Plays some games again on this machine, so that no picture comes from a job. */
async function retake(plan: Plan, games: ReadonlySet<number>, seconds: number | null) {
  const crew = await startCrew(oneAtATime(plan), plan, seconds);
  const retakes = new Map<number, Retake>();
  try {
    for (const first of games) {
      const { records, failure } = await crew.send({ first, count: 1, isFilmed: true })();
      const { history = '', film = [] } = records[0] ?? {};
      retakes.set(first, { history, film, failure: failure?.message });
    }
    return retakes;
  } finally {
    await crew.close();
  }
}

function withFilms(plan: Plan, bare: Explanation, retakes: ReadonlyMap<number, Retake>) {
  const boards: Board[] = [];
  const placeOf = (board: Board): number => {
    const terrain = terrainOf(board);
    const known = boards.findIndex((other) => terrainOf(other) === terrain);
    return known >= 0 ? known : boards.push(board) - 1;
  };
  const all = [...retakes.values()].flatMap(({ film }) => film.map(({ board }) => board));
  const maps = bare.maps.map((map) => {
    const board = all.find((one) => surfaceOf(one) === map.surface);
    return { ...map, board: board ? placeOf(board) : null };
  });
  const filmed = withExamples(bare, ({ game, history }) => {
    const again = required(retakes.get(game));
    if (again.history !== history) return { failure: again.failure ?? PLAYED_OTHERWISE };
    const frames = again.film.map((frame) => ({ ...frame, board: placeOf(frame.board) }));
    return { command: replayCommand(plan, game), frames };
  });
  return { ...filmed, maps, boards };
}

/** Adds the pictures and the replay commands to a summary's explanation, if it has one. */
export async function illustrated(
  planned: Plan,
  summary: Summary,
  { decisionSeconds }: RunSettings,
): Promise<Summary> {
  const { explanation, seed } = summary;
  if (!explanation) return summary;
  const plan = { ...planned, seed };
  const { typical, stalls } = explanation;
  const games = [...typical, ...(stalls.worst ? [stalls.worst] : [])].map(({ game }) => game);
  const retakes = await retake(plan, new Set(games), decisionSeconds ?? usualSeconds(plan));
  return { ...summary, explanation: withFilms(plan, explanation, retakes) };
}
