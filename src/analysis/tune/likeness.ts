import { required } from '../../core/errors.js';
import { canonicalJson, type JsonObject } from '../../core/json.js';
import type { GameRecord } from '../games.js';
import { digestOf } from '../modules.js';
import type { TuneSummary } from './summary.js';

/** Compares the search's games from setting to setting, seed by seed, to find options that change nothing. */
export class Likeness {
  /** A hash of each game in order, by the setting's changes. */
  private readonly games: ReadonlyMap<string, number[]>;

  constructor(private readonly settings: readonly JsonObject[]) {
    this.games = new Map(settings.map((changes) => [canonicalJson(changes), []]));
  }

  private gamesOf(changes: JsonObject): number[] {
    return this.games.get(canonicalJson(changes)) ?? [];
  }

  /** Adds a setting's next game, with how far it missed the target. */
  add(setting: number, { winners, reason, history }: GameRecord, misses: readonly number[]): void {
    const digest = digestOf(JSON.stringify([winners, reason, history, misses]));
    this.gamesOf(required(this.settings[setting])).push(Number.parseInt(digest.slice(1), 16));
  }

  /** Holds each setting that changes an option against the same setting without that change. */
  private comparisons(pointer: string) {
    return this.settings.flatMap((changes) => {
      const { [pointer]: value, ...rest } = changes;
      if (value === undefined) return [];
      const without = this.gamesOf(rest);
      const shared = this.gamesOf(changes).slice(0, without.length);
      const isSame = shared.every((game, seed) => game === without[seed]);
      return { value: canonicalJson(value), games: shared.length, isSame };
    });
  }

  /** Those of some options whose values were all played, and changed no game. */
  idleAmong(pointers: readonly string[]): TuneSummary['idle'] {
    return pointers.flatMap((option) => {
      const all = this.comparisons(option);
      const played = new Set(all.filter(({ games }) => games > 0).map(({ value }) => value));
      const isIdle =
        played.size > 0 && all.every(({ value, isSame }) => isSame && played.has(value));
      return isIdle ? { option, games: all.reduce((sum, { games }) => sum + games, 0) } : [];
    });
  }
}
