import { required } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import type { GameRecord } from '../games.js';
import type { Plan } from '../plan.js';
import { Rounds } from '../rounds.js';
import { SeatTrial } from '../seat-trial.js';
import { significantAmong } from '../significance.js';
import type { Stop } from '../summary.js';
import { Tally } from '../tally.js';
import type { Restriction } from './restriction.js';
import type { RestrictedSummary, RestrictionStatus, RestrictionSummary } from './summary.js';
import { restrictedVerdict } from './words.js';

const RANKS: readonly RestrictionStatus[] = ['measured', 'unused', 'forced', 'never-offered'];

/** The games under one restriction. */
class RestrictedTrial extends SeatTrial {
  private appliedGames = 0;
  private overriddenGames = 0;

  constructor(private readonly restriction: Restriction) {
    super(restriction.player);
  }

  override add(changed: GameRecord, usual: GameRecord): void {
    super.add(changed, usual);
    if (changed.restraint?.applied) this.appliedGames++;
    if (changed.restraint?.overridden) this.overriddenGames++;
  }

  get status(): RestrictionStatus {
    if (this.appliedGames > 0) return this.sameGames < this.games ? 'measured' : 'unused';
    return this.overriddenGames > 0 ? 'forced' : 'never-offered';
  }

  summary(significant: boolean): RestrictionSummary {
    const { restriction, status, appliedGames, overriddenGames } = this;
    const gain = this.gains.estimate();
    // Taking it from 0 gives no -0, which JSON would lose.
    const worth = { worth: 0 - gain.difference, low: 0 - gain.high, high: 0 - gain.low };
    const { score } = this.changed();
    return { ...restriction, status, score, ...worth, significant, appliedGames, overriddenGames };
  }
}

/** Adds up restricted play. The first condition has no restriction, and each of the others has one. */
export class Worths extends Rounds<RestrictedSummary> {
  private readonly baseline: Tally;
  private readonly trials: readonly RestrictedTrial[];

  constructor(plan: Plan) {
    super(plan);
    const [usual, ...others] = plan.conditions;
    this.baseline = new Tally(plan, required(usual));
    this.trials = others.map(
      ({ restraint }) => new RestrictedTrial(required(restraint?.restriction)),
    );
  }

  protected add([first, ...changed]: readonly GameRecord[]): null {
    const usual = required(first);
    this.baseline.add([usual]);
    this.trials.forEach((trial, index) => trial.add(required(changed[index]), usual));
    return null;
  }

  protected sumUp(stopped: Stop): RestrictedSummary {
    const measured = this.trials.filter(({ status }) => status === 'measured');
    const significant = significantAmong(measured.map(({ gains }) => gains));
    const restrictions = this.trials
      .map((trial) => trial.summary(significant.has(trial.gains)))
      .sort((a, b) => RANKS.indexOf(a.status) - RANKS.indexOf(b.status) || b.worth - a.worth);
    const facts = {
      version: VERSION,
      ruleset: this.plan.ruleset.id,
      seed: this.plan.seed,
      games: this.rounds,
      stopped: stopped === 'interrupted' ? stopped : ('games' as const),
      restrictions,
      baseline: this.baseline.summary(stopped),
    };
    return { verdict: restrictedVerdict(facts), ...facts };
  }
}
