import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { ask } from '../bots/asking.js';
import type { Bot } from '../bots/bot.js';
import { decisionSeeds } from '../bots/decision-seeds.js';
import { catchRefusal, failure, orThrow, throwRefusal, type RuleError } from '../core/errors.js';
import { vouchFor } from '../core/ownership.js';
import { createRandom, type Seed } from '../core/random.js';
import type { BaseAction, BaseState, BaseView, Result, Simulation } from '../core/ruleset.js';
import type { Encoding } from './encoding.js';
import type { Picking } from './picking.js';
import { checkedSettings, type EpisodeSettings } from './settings.js';

/** One game that a learner plays a pick at a time. It changes in place. */
export interface Episode {
  readonly seed: Seed;
  /** Who is to pick. Once the game is over, the last who did. */
  readonly player: string;
  /** The observation and the mask of that player. */
  readonly picking: Picking;
  /** `null` while the game goes on. */
  readonly result: Result | null;
  /** How many actions have been played, the opponent's too. */
  readonly length: number;
  /** Makes a pick, and lets the opponent play. Gives each player's reward, in the order of the seats. */
  step(pick: number): Either<RuleError, number[]>;
  /** Ends the game as lost by the player who is to pick, and gives the rewards. */
  forfeit(reason: string): number[];
  /** What a player, or with `null` a spectator, knows now. */
  view(viewer: string | null): BaseView;
}

/** An episode whose settings have been checked. An opponent's failure is thrown. */
export class Game implements Episode {
  player: string;
  picking: Picking;
  result: Result | null = null;
  length = 0;
  private readonly simulation: Simulation<BaseState, BaseAction>;
  private readonly nextSeed: (player: string) => number;
  private state: BaseState;
  private measure: number;
  /** Why the game cannot go on, if it broke off between two picks. */
  private breakdown: RuleError | null = null;

  constructor(
    private readonly encoding: Encoding,
    private readonly settings: EpisodeSettings,
    readonly seed: Seed,
  ) {
    this.simulation = encoding.toolkit.ruleset.fork(encoding.opening, seed);
    this.nextSeed = decisionSeeds(seed);
    this.player = settings.seat ?? createRandom(`seat:${seed}`).pick(encoding.spec.players);
    this.state = encoding.opening;
    this.picking = this.playOn();
    this.measure = this.measured();
  }

  step(pick: number): Either<RuleError, number[]> {
    if (this.breakdown) return left(this.breakdown);
    if (this.result) return left(failure('game-over', 'The game is over.'));
    const next = this.picking.pick(pick);
    if (isLeft(next)) return next;
    const { action } = next.right;
    if (!action) {
      this.picking = next.right;
      return right(this.encoding.spec.players.map(() => 0));
    }
    const rewards = catchRefusal(() => {
      orThrow(this.simulation.play(action));
      this.length++;
      this.picking = this.playOn();
      return this.rewards();
    });
    if (isLeft(rewards)) this.breakdown = rewards.left;
    return rewards;
  }

  forfeit(reason: string): number[] {
    const { players } = this.encoding.spec;
    if (this.result) return players.map(() => 0);
    this.result = { winners: players.filter((player) => player !== this.player), reason };
    this.picking = this.encoding.begin(this.view(this.player), []);
    return this.rewards();
  }

  view(viewer: string | null): BaseView {
    return this.encoding.toolkit.ruleset.view(this.state, viewer);
  }

  /** Lets the opponent play until the learner is to pick, or the game is over. */
  private playOn(): Picking {
    const { simulation } = this;
    const { opponent } = this.settings;
    for (;;) {
      this.state = simulation.snapshot();
      const [player] = simulation.toAct();
      if (player !== undefined && opponent && player !== this.player) {
        this.playBot(opponent, player);
        continue;
      }
      this.player = player ?? this.player;
      this.result = simulation.result();
      // Nobody else holds this view, so it cannot change, and the rules need not take a copy.
      const view = vouchFor(this.view(this.player));
      return this.encoding.begin(view, simulation.legalActions(this.player));
    }
  }

  private playBot(bot: Bot, player: string): void {
    const fault = this.faultOf(bot, player);
    if (fault === null) return;
    const { seed } = this;
    const message = `The bot "${bot.name}", playing ${player} with seed ${seed}, ${fault}`;
    throwRefusal(failure('invalid-bots', message, { bot: bot.name, player, seed }));
  }

  /** Plays a bot's answer, or else says what the bot did wrong. */
  private faultOf(bot: Bot, player: string): string | null {
    const { toolkit } = this.encoding;
    const actions = this.simulation.legalActions(player);
    const [view, seed] = [this.view(player), this.nextSeed(player)];
    const reply = ask(bot, { ruleset: toolkit.ruleset, toolkit, view, actions, seed });
    if (reply._tag === 'Promised') {
      reply.promise.then(undefined, () => undefined); // Unhandled, a rejection ends the process.
      return 'answered with a promise, but the opponent in an episode must answer at once.';
    }
    if (isLeft(reply)) return reply.left;
    const action = reply.right as BaseAction;
    if (action.player !== player) return `did not answer with an action of ${player}.`;
    const played = this.simulation.play(action);
    if (isLeft(played)) return `answered illegally. ${played.left.message}`;
    this.length++;
    return null;
  }

  private measured(): number {
    const { metric } = this.settings;
    if (metric === undefined) return 0;
    return this.encoding.toolkit.ruleset.metrics(this.state)[metric] ?? 0;
  }

  /** 1 for a win and -1 for a loss, and the change of the metric since the last rewards. */
  private rewards(): number[] {
    const { players } = this.encoding.spec;
    const { weight = 1, favours = players[0] } = this.settings;
    const before = this.measure;
    this.measure = this.measured();
    const change = weight * (this.measure - before);
    const winners = this.result?.winners ?? [];
    return players.map((player) => {
      const score = winners.includes(player) ? 1 : -1;
      return (winners.length > 0 ? score : 0) + (player === favours ? change : -change);
    });
  }
}

/** Starts a game of an encoding's set-up. The same seed and picks give the same game. */
export function startEpisode(
  encoding: Encoding,
  seed: Seed,
  settings: EpisodeSettings = {},
): Either<RuleError, Episode> {
  return catchRefusal(() => new Game(encoding, checkedSettings(encoding, settings), seed));
}
