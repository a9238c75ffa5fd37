import type { ProbeName } from '../../bots/probes/habits.js';
import { required } from '../../core/errors.js';
import { builtInBot } from '../find-bot.js';
import { FEWEST_SEEDS } from '../lean.js';
import type { PlannedCondition } from '../plan.js';
import { SeatTrial } from '../seat-trial.js';
import { passesAmong, stretched } from '../significance.js';
import type { ProbeCheck, ProbeOutcome } from './summary.js';

/** A probe does as well as the bot if it is surely no more than this much worse. */
const MARGIN = 0.1;

/** A probe that left this share of the games just as they were has hardly been tried. */
const MOSTLY = 0.8;

/** Among two players, a score is hopeless if it is no more than the first, and surely below the second. */
const [HOPELESS, SURELY_HOPELESS] = [0.1, 0.25];

/** How many chances a cross-check gives luck to pass for a finding. */
export interface Chances {
  readonly trials: number;
  /** How often each trial is looked at. */
  readonly looks: number;
}

/** One probe in one seat. */
export class ProbeTrial extends SeatTrial {
  readonly condition: PlannedCondition;
  private readonly bot: string | null;

  constructor(
    usual: PlannedCondition,
    private readonly probe: ProbeName,
    seat: number,
  ) {
    super(required(usual.players[seat]));
    const bots = usual.bots.map((bot, place) => (place === seat ? builtInBot(probe) : bot));
    this.condition = { ...usual, name: `${probe} as ${this.player}`, bots };
    this.bot = required(usual.bots[seat]).source;
  }

  private isHopeless(): boolean {
    const seats = this.condition.players.length;
    // A lone player who fails has no winner, which scores as a draw.
    const [least, scale] = [seats === 1 ? 0.5 : 0, seats === 1 ? 0.5 : 2 / seats];
    return [this.changed(), this.usual()].every(
      ({ score, scoreHigh }) =>
        score <= least + scale * HOPELESS && scoreHigh < least + scale * SURELY_HOPELESS,
    );
  }

  private isCopy(): boolean {
    return this.sameGames >= MOSTLY * this.games;
  }

  /** This probe takes every move from the heuristic, so a tie shows only that it seldom passes up an attack. */
  private borrowsMoves(): boolean {
    return this.probe === 'always-attack' && this.bot === 'heuristic';
  }

  /** The interval of the probe's gain, each end of which holds for so many comparisons at once. */
  private bounds(comparisons: number) {
    const estimate = this.gains.estimate();
    return stretched(estimate.difference, estimate, comparisons / 2);
  }

  /** Whether more games are unlikely to change the outcome. */
  isSettled({ trials, looks }: Chances): boolean {
    if (this.isHopeless() || this.sameGames === this.games) return true;
    if (passesAmong(trials * looks, this.gains)) return true;
    const { low, high } = this.bounds(trials * looks);
    return high < MARGIN && (low > -MARGIN || this.borrowsMoves() || this.isCopy());
  }

  /** A finding allows for all the chances. `worse` need not, since an answer survives only if every probe is. */
  private outcome({ trials, looks }: Chances): ProbeOutcome {
    if (this.games < FEWEST_SEEDS) return 'unclear';
    const { difference, high } = this.gains.estimate();
    if (difference > 0 && passesAmong(trials * looks, this.gains)) return 'better';
    if (high < 0) return 'worse';
    if (this.isCopy()) return 'borrowed';
    if (this.isHopeless()) return 'hopeless';
    if (this.borrowsMoves()) return 'borrowed';
    return this.bounds(trials).low > -MARGIN ? 'as-well' : 'unclear';
  }

  /** It must have had a game. */
  check(chances: Chances): ProbeCheck {
    const { probe, player, games, sameGames } = this;
    return {
      outcome: this.outcome(chances),
      probe,
      player,
      games,
      sameGames,
      ...this.changed(),
      botScore: this.usual().score,
      ...this.gains.estimate(),
    };
  }
}
