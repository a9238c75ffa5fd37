import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import type { Bot } from '../bots/bot.js';
import { decisionSeeds } from '../bots/decision-seeds.js';
import { decode, invalid } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { catchRefusal, failure, orThrow, throwRefusal, type RuleError } from '../core/errors.js';
import { vouchFor } from '../core/ownership.js';
import { createRandom, type Seed } from '../core/random.js';
import type { BaseAction, BaseState, BaseView, Result, Simulation } from '../core/ruleset.js';
import type { Encoding } from './encoding.js';
import type { Picking } from './picking.js';

/** Who plays in an episode, and what is rewarded. */
export interface EpisodeSettings {
  /** Plays every seat but the learner's. Without one, the learner plays them all. */
  readonly opponent?: Bot;
  /** The learner's player against an `opponent`. By default the seed draws one. */
  readonly seat?: string;
  /** One of the game's metrics, whose change is added to the rewards. */
  readonly metric?: string;
  /** What that change is multiplied by. It is 1 by default. */
  readonly weight?: number;
  /** The player who gains as the metric rises, while the others lose. By default the first. */
  readonly favours?: string;
}

/** One game that a learner plays a pick at a time. It changes in place. */
export interface Episode {
  readonly seed: Seed;
  /** Who is to pick. Once the game is over, the last who did. */
  readonly player: string;
  /** The observation and the mask of that player. */
  readonly picking: Picking;
  /** `null` while the game goes on. */
  readonly result: Result | null;
  /** Makes a pick, and lets the opponent play. Gives each player's reward, in the order of the seats. */
  step(pick: number): Either<RuleError, number[]>;
  /** Ends the game as lost by the player who is to pick, and gives the rewards. */
  forfeit(reason: string): number[];
  /** What a player, or with `null` a spectator, knows now. */
  view(viewer: string | null): BaseView;
}

/** The settings with their names checked. A refusal is thrown. */
export function checkedSettings(encoding: Encoding, settings: EpisodeSettings): EpisodeSettings {
  const { opponent, seat, metric, weight, favours } = settings;
  const player = c.optional(c.oneOf('player', encoding.spec.players));
  const metrics = Object.keys(encoding.toolkit.ruleset.metrics(encoding.opening));
  const shape = c.object({
    seat: player,
    metric: c.optional(c.oneOf('metric', metrics)),
    weight: c.optional(c.number(-1e9)),
    favours: player,
  });
  const named = orThrow(decode(shape, { seat, metric, weight, favours }, 'invalid-options'));
  const idle = (name: string, needed: string) =>
    throwRefusal(invalid('invalid-options', `/${name}`, `it has no effect without ${needed}.`));
  if (named.seat !== undefined && !opponent) idle('seat', 'an opponent');
  if (named.weight !== undefined && !named.metric) idle('weight', 'a metric');
  if (named.favours !== undefined && !named.metric) idle('favours', 'a metric');
  return { ...named, opponent };
}

/** An episode whose settings have been checked. An opponent's failure is thrown. */
export class Game implements Episode {
  player: string;
  picking: Picking;
  result: Result | null = null;
  private readonly simulation: Simulation<BaseState, BaseAction>;
  private readonly nextSeed: (player: string) => number;
  private state: BaseState;
  private measure: number;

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
    if (this.result) return left(failure('game-over', 'The game is over.'));
    const next = this.picking.pick(pick);
    if (isLeft(next)) return next;
    const { action } = next.right;
    if (!action) {
      this.picking = next.right;
      return right(this.encoding.spec.players.map(() => 0));
    }
    return catchRefusal(() => {
      orThrow(this.simulation.play(action));
      this.picking = this.playOn();
      return this.rewards();
    });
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
    const { toolkit } = this.encoding;
    const actions = this.simulation.legalActions(player);
    const situation = { ruleset: toolkit.ruleset, toolkit, view: this.view(player), actions };
    const fail = (fault: string): never => {
      const message = `The bot "${bot.name}", playing ${player} with seed ${this.seed}, ${fault}`;
      return throwRefusal(failure('invalid-bots', message, { bot: bot.name, player }));
    };
    const answer: unknown = bot.choose({ ...situation, seed: this.nextSeed(player) });
    if (answer instanceof Promise) {
      answer.catch(() => undefined); // Left unhandled, a rejection would end the process.
      fail('answered with a promise, but the opponent in an episode must answer at once.');
    }
    const action = answer as BaseAction | undefined;
    if (action?.player !== player) return fail(`did not answer with an action of ${player}.`);
    const played = this.simulation.play(action);
    if (isLeft(played)) fail(`answered illegally. ${played.left.message}`);
  }

  private measured(): number {
    const { metric } = this.settings;
    const metrics: Record<string, number | undefined> | undefined =
      metric === undefined ? undefined : this.encoding.toolkit.ruleset.metrics(this.state);
    return metrics?.[metric ?? ''] ?? 0;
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
