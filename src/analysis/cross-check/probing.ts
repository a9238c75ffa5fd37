import { PROBE_NAMES } from '../../bots/probes/habits.js';
import { required } from '../../core/errors.js';
import type { GameRecord } from '../games.js';
import { roundSize, type Plan } from '../plan.js';
import { Rounds } from '../rounds.js';
import { run } from '../run.js';
import type { Stop } from '../summary.js';
import { ProbeTrial } from './probe-trial.js';
import type { Session } from './session.js';
import type { ProbeCheck } from './summary.js';

/** Most probes are plainly worse after this many games, and play no more. */
const FIRST_LOOK = 25;

/** The numbers of games after which the trials are looked at. Each is four times the last. */
function looksUpTo(most: number): number[] {
  const looks: number[] = [];
  for (let games = FIRST_LOOK; 1.5 * games < most; games *= 4) looks.push(games);
  return [...looks, most];
}

/** Hands the games of each seed to some trials, going on from the seeds that they have had. */
class Probing extends Rounds<Stop> {
  constructor(
    plan: Plan,
    private readonly trials: readonly ProbeTrial[],
  ) {
    super(plan);
    this.rounds = required(trials[0]).games;
    this.games = this.rounds * roundSize(plan);
  }

  protected add([usual, ...changed]: readonly GameRecord[]): null {
    this.trials.forEach((trial, index) => trial.add(required(changed[index]), required(usual)));
    return null;
  }

  protected sumUp(stopped: Stop): Stop {
    return stopped;
  }
}

/** Plays some trials up to so many games, and gives those that got there. One that fails is dropped. */
async function playUpTo(
  session: Session,
  usual: Plan,
  trials: readonly ProbeTrial[],
  games: number,
): Promise<readonly ProbeTrial[]> {
  if (trials.length === 0 || session.isOver) return [];
  const conditions = [...usual.conditions, ...trials.map(({ condition }) => condition)];
  const plan = { ...usual, conditions, seed: session.seed, rounds: games };
  const probing = new Probing(plan, trials);
  const refusal = await session.stage(`probes to ${games}`, probing.games, (settings) =>
    run(plan, settings, () => probing),
  );
  if (!refusal) return trials;
  const others = trials.filter(({ condition }) => condition.name !== refusal.details?.condition);
  return others.length < trials.length ? playUpTo(session, usual, others, games) : [];
}

/** Tries each probe in each seat against a plan's own bots, until its outcome is plain or it has had `most` games. */
export async function probe(session: Session, plan: Plan, most: number): Promise<ProbeCheck[]> {
  const usual = required(plan.conditions[0]);
  const trials = usual.bots.flatMap(({ source }, seat) =>
    PROBE_NAMES.filter((name) => name !== source).map((name) => new ProbeTrial(usual, name, seat)),
  );
  const looks = looksUpTo(most);
  const chances = { trials: trials.length, looks: looks.length };
  let open: readonly ProbeTrial[] = trials;
  for (const games of looks) {
    const played = await playUpTo(session, plan, open, games);
    open = played.filter((trial) => trial.games === games && !trial.isSettled(chances));
  }
  return trials.filter(({ games }) => games > 0).map((trial) => trial.check(chances));
}
