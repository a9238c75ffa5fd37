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

  constructor(
    private readonly situation: Situation,
    private readonly guide: Guide,
    private readonly look: SecondLook,
    private readonly budget: Budget,
  ) {
    this.player = required(situation.actions[0], 'a legal action').player;
  }

  /** Gives each entry one more sample, all on the same guess and dice. Gives `false` if the budget ran out. */
  take(entries: readonly Entry[], sample: number): boolean {
    const { ruleset, view, seed } = this.situation;
    const luck = `${seed}:sample:${sample}`;
    const drawn = ruleset.determinize(view, luck);
    const guess = this.guide.planning?.guess?.(drawn, this.player) ?? drawn;
    for (const { plan, worths } of entries) {
      const horizon = this.playedOn(this.after(plan, guess, luck), luck);
      if (!horizon) return false;
      worths.push(this.judged(horizon));
    }
    return true;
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
    while (this.budget(this.iterations) < 1) {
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

/** A rival is dropped once it trails by this many standard errors, in at least `FAIR_TRIAL` samples. */
const HOPELESS = 1;
const FAIR_TRIAL = 4;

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
  for (let sample = 0; sample < mostSamples && rivals.length > 0; sample++) {
    if (!samples.take([holder, ...rivals], sample)) break;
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
