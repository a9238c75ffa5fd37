import { current, freeze, Immer, type Draft } from 'immer';
import type { Dice } from '../dice/dice.js';
import { required } from '../errors.js';
import { vouchFor } from '../ownership.js';
import type { Admitted } from './admission.js';
import type { Referee } from './frames.js';
import type { Game, LookupsOf } from './game.js';
import {
  lookupsIn,
  momentOf,
  readingOf,
  thawed,
  topFrame,
  type Moment,
  type Reading,
  type Rules,
  type State,
} from './moment.js';

/** More automatic frames in a row than this means that one of them makes no progress. */
const MOST_AUTOMATIC_STEPS = 100_000;

// The settings of the global Immer belong to the host app.
const immer = new Immer();

/** Runs effects on a game. Its two kinds differ only in what the effects write to. */
export abstract class Transition implements Referee<Game> {
  game: Draft<State>;

  constructor(
    readonly rules: Rules,
    public state: State,
    public moment: Moment | null,
    readonly dice: Dice,
    readonly emit: Referee<Game>['emit'],
  ) {
    this.game = state as Draft<State>;
  }

  /** Runs an effect, and brings `state` and `moment` up to date. */
  protected abstract edit(effect: (game: Draft<State>) => void): void;

  abstract read(): State;

  get before(): LookupsOf<Game> {
    return required(this.moment).lookups;
  }

  lookups(): LookupsOf<Game> {
    return lookupsIn(this.rules, this.read());
  }

  finish(winners: readonly string[], reason: string): void {
    if (this.game.result) return;
    this.game.result = { winners: [...winners], reason };
  }

  /** Carries out a legal action, and all that follows by itself. */
  take({ handler, plan }: Admitted): State {
    this.edit((game) => handler.effect(game, plan, this, topFrame(game)));
    return this.settle();
  }

  /** Resolves frames until somebody has to decide, or the game ends. */
  settle(): State {
    for (let steps = 0; this.moment; steps++) {
      const { toAct, frame, frameRules } = this.moment;
      if (toAct.length > 0) {
        const result = this.rules.house?.result(this.moment);
        if (!result) return this.state;
        this.edit(() => this.finish(result.winners, result.reason));
        continue;
      }
      if (!frameRules.resolve || steps > MOST_AUTOMATIC_STEPS) {
        throw new Error(`Nobody is to act in "${frame.kind}", and it does not move the game on.`);
      }
      this.edit((game) => frameRules.resolve?.(game, this, topFrame(game)));
    }
    this.emit?.({ type: 'game-ended', ...this.state.result });
    return this.state;
  }
}

/** Leaves each state as it was, and makes the next. */
export class ImmutableTransition extends Transition {
  private frozen: State;

  constructor({ rules, frozen, state, moment }: Reading, dice: Dice, emit?: Referee<Game>['emit']) {
    super(rules, state, moment, dice, emit);
    this.frozen = frozen;
  }

  protected edit(effect: (game: Draft<State>) => void): void {
    const next = immer.produce(this.frozen, (game) => {
      this.game = game;
      effect(game);
    });
    // Immer leaves a result unfrozen inside another recipe, such as a Redux reducer.
    this.frozen = freeze(next, true);
    ({ state: this.state, moment: this.moment } = readingOf(this.rules, this.frozen));
  }

  read(): State {
    const now: State = current(this.game);
    return now === this.frozen ? this.state : thawed(now);
  }

  override settle(): State {
    super.settle();
    return vouchFor(this.frozen);
  }
}

/** Changes a private copy of a state. */
export class InPlaceTransition extends Transition {
  constructor(rules: Rules, state: State, dice: Dice) {
    super(rules, state, momentOf(rules, state), dice, undefined);
  }

  protected edit(effect: (game: Draft<State>) => void): void {
    effect(this.game);
    this.moment = momentOf(this.rules, this.state);
  }

  read(): State {
    return this.state;
  }
}
