import type { Bot } from '../bots/bot.js';
import { decode, invalid } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow, throwRefusal } from '../core/errors.js';
import type { Encoding } from './encoding.js';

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

/** The settings with their names checked. A refusal is thrown. */
export function checkedSettings(encoding: Encoding, settings: EpisodeSettings): EpisodeSettings {
  const { opponent, ...names } = settings;
  const player = c.optional(c.oneOf('player', encoding.spec.players));
  const metrics = Object.keys(encoding.toolkit.ruleset.metrics(encoding.opening));
  const shape = c.object({
    seat: player,
    metric: c.optional(c.oneOf('metric', metrics)),
    weight: c.optional(c.number(-1e9)),
    favours: player,
  });
  const named = orThrow(decode(shape, names, 'invalid-options'));
  if (opponent !== undefined && typeof opponent.choose !== 'function') {
    throwRefusal(invalid('invalid-options', '/opponent', 'expected a bot, which has `choose`.'));
  }
  const idle = (name: string, needed: string) =>
    throwRefusal(invalid('invalid-options', `/${name}`, `it has no effect without ${needed}.`));
  if (named.seat !== undefined && !opponent) idle('seat', 'an opponent');
  if (named.weight !== undefined && !named.metric) idle('weight', 'a metric');
  if (named.favours !== undefined && !named.metric) idle('favours', 'a metric');
  return { ...named, opponent };
}
