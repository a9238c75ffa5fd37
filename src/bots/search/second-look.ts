import { isRight } from 'fp-ts/lib/Either.js';
import { required } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction, BaseState, BaseView } from '../../core/ruleset.js';
import type { Guide, SecondLook, Situation } from '../bot.js';
import { best } from '../scoring.js';
import type { Budget } from './budget.js';
import { gainOver } from './gains.js';
import { hearReplies, type Draft } from './plans.js';
import { decisionSeed, evaluated, obey, scoreOf } from './trial.js';

/** A plan, with the action that would be taken now to follow it. */
export interface Finalist {
  readonly plan: Draft;
  readonly next: BaseAction;
}

interface Entry extends Finalist {
  /** What the plan came to in each sample. */
  readonly worths: number[];
}

/** Plays plans on past their end, with the guide's bot on both sides. */
class Samples {
  private readonly player: string;
  private iterations = 0;
  private last?: { readonly luck: string; readonly guess: BaseState };

  constructor(
    private readonly situation: Situation,
    private readonly guide: Guide,
    private readonly look: SecondLook,
    private readonly budget: Budget,
  ) {
    this.player = required(situation.actions[0], 'a legal action').player;
  }

  get spent(): number {
    return this.budget(this.iterations);
  }

  /** Gives an entry its next sample, on the guess and dice that the others have for theirs. Gives `false` if the budget ran out. */
  take({ plan, worths }: Entry): boolean {
    const luck = `${this.situation.seed}:sample:${worths.length}`;
    const horizon = this.playedOn(this.after(plan, this.guessBy(luck), luck), luck);
    if (horizon) worths.push(this.judged(horizon));
    return horizon !== undefined;
  }

  private guessBy(luck: string): BaseState {
    if (this.last?.luck === luck) return this.last.guess;
    const drawn = this.situation.ruleset.determinize(this.situation.view, luck);
    this.last = { luck, guess: this.guide.planning?.guess?.(drawn, this.player) ?? drawn };
    return this.last.guess;
  }

  private after({ orders, last }: Draft, guess: BaseState, luck: string): BaseState {
    const game = this.situation.ruleset.fork(guess, luck);
    for (const order of last ? [...orders, last] : orders) {
      if (isRight(game.play(order))) hearReplies(game, this.guide, this.player);
    }
    return game.snapshot();
  }

  /** The position at the horizon, if the budget lasts. Each phase has its own dice, so that one roll more does not shift all the later ones. */
  private playedOn(start: BaseState, luck: string): BaseState | undefined {
    const { ruleset } = this.situation;
    const bot = required(this.guide.bot, 'a bot to play on');
    const phases: string[] = [];
    let [state, game, random] = [start, ruleset.fork(start, luck), createRandom(luck)];
    while (this.spent < 1) {
      const [player] = game.toAct();
      if (player === undefined) return state;
      const view = ruleset.view(state, player);
      if (this.isOver(view, player)) return state;

      const phase = `${view.turn}:${view.phase}`;
      if (phase !== phases.at(-1)) {
        const dice = `${luck}:${phase}:${phases.filter((other) => other === phase).length}`;
        [game, random] = [ruleset.fork(state, dice), createRandom(`choices:${dice}`)];
        phases.push(phase);
      }
      const actions = game.legalActions(player);
      const situation = { ...this.situation, view, actions, seed: decisionSeed(random) };
      obey(game, bot, actions.length > 1 ? bot.choose(situation) : required(actions[0]));
      state = game.snapshot();
      this.iterations++;
    }
    return undefined;
  }

  private isOver(view: BaseView, player: string): boolean {
    const first = this.situation.view;
    if (this.look.isOver) return this.look.isOver(view, first);
    return player === this.player && view.turn !== first.turn && view.phase === first.phase;
  }

  private judged(state: BaseState): number {
    const { ruleset } = this.situation;
    this.iterations++;
    const result = ruleset.result(state);
    if (result) return scoreOf(result, this.player);
    const judge = this.look.evaluate ? this.look : this.guide;
    return evaluated(judge, state, this.player, ruleset);
  }
}

/** The plans that are compared, if the guide does not say. */
export const FINALISTS = 3;

/** A rival is dropped once it trails by this many standard errors, in at least `FAIR_TRIAL` samples. */
const HOPELESS = 1;
const FAIR_TRIAL = 4;

/** The share of the second look's budget that may go to screening. */
const SCREENING = 0.5;

/** Gives rivals one sample each while the budget allows, and keeps those that beat the holder, best first. */
function screened(
  samples: Samples,
  holder: Entry,
  rivals: readonly Entry[],
  margin: number,
): Entry[] {
  const until = samples.spent + SCREENING * (1 - samples.spent);
  if (rivals.length === 0 || !samples.take(holder)) return [];
  for (const rival of rivals) if (!samples.take(rival) || samples.spent >= until) break;
  const gainOf = ({ worths }: Entry) => gainOver(worths, holder.worths).mean;
  return rivals
    .filter((rival) => rival.worths.length > 0 && gainOf(rival) > margin)
    .sort((a, b) => gainOf(b) - gainOf(a));
}

/** Chooses among some plans by what comes of them. The first stands unless another is clearly better. */
export function secondLook(
  situation: Situation,
  guide: Guide,
  finalists: readonly Finalist[],
  budget: Budget,
): BaseAction {
  const look = guide.planning?.secondLook ?? {};
  const { samples: mostSamples = Infinity, margin = 0, caution = 1 } = look;
  const samples = new Samples(situation, guide, look, budget);
  const entries = finalists.map((finalist): Entry => ({ ...finalist, worths: [] }));
  const holder = required(entries[0], 'a plan');
  const hasHope = ({ worths }: Entry) => {
    const { mean, error } = gainOver(worths, holder.worths);
    return worths.length < FAIR_TRIAL || mean + HOPELESS * error > margin;
  };

  let rivals = entries.slice(1);
  if (look.entrants) {
    rivals = screened(samples, holder, rivals, margin).slice(0, (look.finalists ?? FINALISTS) - 1);
  }
  while (holder.worths.length < mostSamples && rivals.length > 0) {
    if (![holder, ...rivals].every((entry) => samples.take(entry))) break;
    rivals = rivals.filter(hasHope);
  }

  const sureGain = ({ worths }: Entry) => {
    const { mean, error } = gainOver(worths, holder.worths);
    return mean - caution * error;
  };
  // One sample says nothing of its own error.
  const tested = rivals.filter(({ worths }) => worths.length >= Math.min(2, mostSamples));
  return (best(tested, sureGain, margin) ?? holder).next;
}
