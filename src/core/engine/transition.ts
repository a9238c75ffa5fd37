import { current, freeze, Immer, type Draft } from 'immer';
import type { Dice } from '../dice/dice.js';
import { required } from '../errors.js';
import { vouchFor } from '../ownership.js';
import type { Game, Referee } from './definition.js';
import {
  actionRules,
  frameRules,
  NOBODY,
  thawed,
  topFrame,
  type Action,
  type Rules,
  type State,
} from './dispatch.js';

/** More automatic frames in a row than this means that one of them makes no progress. */
const MOST_AUTOMATIC_STEPS = 100_000;

// The settings of the global Immer belong to the host app.
const immer = new Immer();

/** Runs effects on a game. Its two kinds differ only in what the effects write to. */
export abstract class Transition implements Referee<Game> {
  protected game: Draft<State>;
  /** Who was found to be to act when the game last settled. */
  deciding: readonly string[] = NOBODY;

  constructor(
    private readonly rules: Rules,
    public state: State,
    readonly dice: Dice,
    readonly emit: Referee<Game>['emit'],
  ) {
    this.game = state as Draft<State>;
  }

  protected abstract edit(effect: (game: Draft<State>) => void): void;

  abstract read(): State;

  finish(winners: readonly string[], reason: string): void {
    if (this.game.result) return;
    this.game.result = { winners: [...winners], reason };
  }

  /** Carries out an action that is known to be legal, and all that follows by itself. */
  take(action: Action): State {
    const handler = required(actionRules(this.rules, this.state, action), 'rules for the action');
    this.edit((game) => handler.effect(game, action, this, topFrame(game)));
    return this.settle();
  }

  /** Resolves frames until somebody has to decide, or the game ends. */
  settle(): State {
    for (let steps = 0; !this.state.result; steps++) {
      const frame = topFrame(this.state);
      const handler = frameRules(this.rules, frame);
      this.deciding = handler.toAct?.(this.state, frame) ?? NOBODY;
      if (this.deciding.length > 0) return this.state;
      if (!handler.resolve || steps > MOST_AUTOMATIC_STEPS) {
        throw new Error(`Nobody is to act in "${frame.kind}", and it does not move the game on.`);
      }
      this.edit((game) => handler.resolve?.(game, this, topFrame(game)));
    }
    this.emit?.({ type: 'game-ended', ...this.state.result });
    return this.state;
  }
}

/** Leaves each state as it was, and makes the next. */
export class ImmutableTransition extends Transition {
  constructor(
    rules: Rules,
    private frozen: State,
    dice: Dice,
    emit: Referee<Game>['emit'],
  ) {
    super(rules, thawed(frozen), dice, emit);
  }

  protected edit(effect: (game: Draft<State>) => void): void {
    const next = immer.produce(this.frozen, (game) => {
      this.game = game;
      effect(game);
    });
    // Immer leaves a result unfrozen inside another recipe, such as a Redux reducer.
    this.frozen = freeze(next, true);
    this.state = thawed(this.frozen);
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
  protected edit(effect: (game: Draft<State>) => void): void {
    effect(this.game);
  }

  read(): State {
    return this.state;
  }
}
