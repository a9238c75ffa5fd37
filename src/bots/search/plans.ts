import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import { required } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction, BaseState, BaseView, Outcome, Simulation } from '../../core/ruleset.js';
import type { Bot, Guide, Situation } from '../bot.js';
import { total } from '../scoring.js';
import { decisionSeed, evaluated, obey, playOn, scoreOf, worthOf } from './trial.js';

/** What a player means to do in the rest of a phase. */
export interface Draft {
  /** One that has become illegal by its turn is left out. */
  readonly orders: readonly BaseAction[];
  /** The action that ends the plan, such as the end of the phase or a roll. */
  readonly last?: BaseAction;
}

/** A draft as it came out when it was played, with what it is worth. */
export interface Plan extends Draft {
  readonly worth: number;
}

type Game = Simulation<BaseState, BaseAction>;

/** Drafting asks a bot for each order at each decision, so a large army plans only this far. */
const MOST_ORDERS = 20;

const MOST_OUTCOMES = 12;

/** All of a few outcomes, or else a sample that is spread evenly over their probabilities. */
function representative(all: readonly Outcome<BaseState>[]): readonly Outcome<BaseState>[] {
  if (all.length <= MOST_OUTCOMES) return all;
  let sum = 0;
  return all.flatMap(({ probability, state }) => {
    const before = Math.round(sum * MOST_OUTCOMES);
    sum += probability;
    const shares = Math.round(sum * MOST_OUTCOMES) - before;
    return shares > 0 ? { probability: shares / MOST_OUTCOMES, state } : [];
  });
}

const isNewPhase = (view: BaseView, first: BaseView): boolean =>
  view.phase !== first.phase || view.turn !== first.turn;

/** Has other players give the guide's `reply`, for as long as they are asked in the player's place. */
export function hearReplies(game: Game, { planning }: Guide, player: string): void {
  while (planning?.reply && !game.toAct().includes(player)) {
    const [other] = game.toAct();
    if (other === undefined || isLeft(game.play(planning.reply(other)))) return;
  }
}

/** Tries the plans of one decision, all on one guess at the secrets. No plan sees how its dice fall. */
export class PlanTrials {
  /** The positions that have been judged. */
  iterations = 0;
  readonly guess: BaseState;
  private readonly player: string;
  /** The generator of a fork in which nothing has been rolled. */
  private readonly unrolled: string;
  private readonly rollingTypes = new Set<string>();

  constructor(
    private readonly situation: Situation,
    private readonly guide: Guide,
  ) {
    this.player = required(situation.actions[0], 'a legal action').player;
    const drawn = situation.ruleset.determinize(situation.view, situation.seed);
    this.guess = guide.planning?.guess?.(drawn, this.player) ?? drawn;
    this.unrolled = String(this.fork(this.guess).snapshot().rng);
  }

  /** Plays some orders, and then has a script play on to the end of the plan. */
  completed(orders: readonly BaseAction[], script: Bot): Plan {
    const { ruleset, view: first, seed } = this.situation;
    const isOver = this.guide.planning?.isOver ?? isNewPhase;
    const [game, random, waiting] = [this.fork(this.guess), createRandom(seed), [...orders]];
    const played: BaseAction[] = [];
    let [state, view] = [this.guess, first];
    const situationNow = (): Situation => {
      if (state === this.guess) return this.situation;
      const actions = game.legalActions(this.player);
      return { ...this.situation, view, actions, seed: decisionSeed(random) };
    };

    while (played.length < MOST_ORDERS || waiting.length > 0) {
      const order = waiting.shift();
      if (order && isLeft(game.play(order))) continue;
      const action = order ?? script.choose(situationNow());
      if (!order) obey(game, script, action);
      if (this.isLast(action)) return { orders: played, last: action, worth: this.judged(state) };
      hearReplies(game, this.guide, this.player);

      const next = game.snapshot();
      if (this.hasRolled(next)) {
        this.rollingTypes.add(action.type);
        return { orders: played, last: action, worth: this.expected(state, action, next) };
      }
      [state, view] = [next, ruleset.view(next, this.player)];
      if (!view.toAct.includes(this.player) || isOver(view, first)) {
        return { orders: played, last: action, worth: this.judged(state) };
      }
      played.push(action);
    }
    return { orders: played, worth: this.judged(state) };
  }

  /** Plays a draft as it stands, which is quick. The script steps in only if that goes wrong. */
  tried({ orders, last }: Draft, script: Bot): Plan {
    const slowly = () => this.completed(last ? [...orders, last] : orders, script);
    if (orders.some(({ type }) => this.rollingTypes.has(type))) return slowly();
    const game = this.fork(this.guess);
    const plays = (action: BaseAction) => {
      const isLegal = isRight(game.play(action));
      if (isLegal) hearReplies(game, this.guide, this.player);
      return isLegal;
    };
    const played = orders.filter(plays);
    const isUnplayed = last && this.isLast(last);
    const before =
      isUnplayed || (last && this.rollingTypes.has(last.type)) ? game.snapshot() : undefined;
    if (last && !plays(last)) return slowly();

    const state = isUnplayed && before ? before : game.snapshot();
    if (!this.hasRolled(state)) return { orders: played, last, worth: this.judged(state) };
    if (!last || !before || this.hasRolled(before)) return slowly();
    return { orders: played, last, worth: this.expected(before, last, state) };
  }

  private isLast(action: BaseAction): boolean {
    return this.guide.planning?.isLast?.(action) ?? false;
  }

  private fork(state: BaseState): Game {
    return this.situation.ruleset.fork(state, this.situation.seed);
  }

  private hasRolled({ rng }: BaseState): boolean {
    return String(rng) !== this.unrolled;
  }

  /** What a roll is worth by its exact odds. One throw stands in where there are too many to list. */
  private expected(state: BaseState, action: BaseAction, thrown: BaseState): number {
    const outcomes = this.situation.ruleset.outcomes(state, action);
    if (isLeft(outcomes)) return this.judged(thrown);
    const some = representative(outcomes.right);
    return total(some, (outcome) => outcome.probability * this.judged(outcome.state));
  }

  private judged(state: BaseState): number {
    const { guide, player } = this;
    const { ruleset, seed } = this.situation;
    this.iterations++;
    const result = ruleset.result(state);
    if (result) return scoreOf(result, player);
    if (!guide.depth || guide.planning?.isQuiet?.(state)) {
      return evaluated(guide, state, player, ruleset);
    }
    const trial = { ruleset, guide, game: this.fork(state), random: createRandom(seed) };
    playOn(trial, guide.depth);
    return worthOf(trial, player);
  }
}
