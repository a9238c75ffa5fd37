import { orThrow, required, secretSeed, type Seed } from '../../core/index.js';
import { Game } from '../../learning/episode.js';
import type { Encoding, Episode, EpisodeSettings, Picking } from '../../learning/index.js';
import { illegalPick } from '../../learning/picking.js';
import { refuse } from '../input.js';
import { packed, packedObservations } from './packing.js';
import type { Request } from './requests.js';

/** A set-up in which the learner never gets to pick would be started again for ever. */
const MOST_TRIES = 100;

/** One of an environment's games, with the seed that its episodes follow from. */
interface Table {
  readonly seed: Seed;
  readonly started: number;
  readonly episode: Episode;
}

type Conduct = Pick<Request<'env-open'>, 'games' | 'autoReset' | 'illegal'>;

/** Many games of one set-up, which are stepped together. Its refusals are thrown. */
export class Environment {
  private tables: Table[] = [];
  readonly games: number;

  constructor(
    readonly encoding: Encoding,
    private readonly settings: EpisodeSettings,
    private readonly conduct: Conduct,
  ) {
    this.games = conduct.games ?? 1;
  }

  /** The games in hand. */
  get episodes(): Episode[] {
    if (this.tables.length > 0) return this.tables.map(({ episode }) => episode);
    return orThrow(refuse('needs-reset', 'The environment has no games. Send "env-reset" first.'));
  }

  /** Starts every game again: from its seed, or with `null` as the next episode of its last seed. */
  reset(seeds?: readonly (Seed | null)[]): object {
    this.expectOneEach('seeds', seeds);
    this.tables = Array.from({ length: this.games }, (_, game) => {
      const seed = seeds?.[game] ?? null;
      const last = seed === null ? this.tables[game] : undefined;
      return this.started(last ?? { seed: seed ?? secretSeed(), started: 0 });
    });
    return { ...this.report(), seeds: this.episodes.map(({ seed }) => seed) };
  }

  /** Makes one pick in each game. `null` leaves a game as it is. */
  step(picks: readonly (number | null)[]): object {
    this.expectOneEach('picks', picks);
    this.episodes.forEach((episode, game) => this.check(episode, picks[game] ?? null, game));
    const { tables } = this;
    // If an opponent fails, some games have moved on and others have not.
    this.tables = [];

    const ended: { game: number; episode: Episode }[] = [];
    const rewards = tables.map((table, game) => {
      const { episode } = table;
      const pick = picks[game] ?? null;
      const isOver = episode.result !== null;
      if (isOver && this.conduct.autoReset) tables[game] = this.started(table);
      if (isOver || pick === null) return this.encoding.spec.players.map(() => 0);

      const isLegal = episode.picking.legal.includes(pick);
      const gains = isLegal ? orThrow(episode.step(pick)) : episode.forfeit('illegal-pick');
      if (!episode.result) return gains;
      ended.push({ game, episode });
      if (this.conduct.autoReset === 'same-step') tables[game] = this.started(table);
      return gains;
    });
    this.tables = tables;
    return { ...this.report(), rewards, ended: ended.map((ending) => this.endingOf(ending)) };
  }

  /** What one player sees of each game. Only the player who is to pick has picks and a mask. */
  seenBy(viewer: string): object {
    const pickingOf = (episode: Episode): Picking =>
      episode.player === viewer ? episode.picking : this.encoding.begin(episode.view(viewer), []);
    return packed(this.episodes.map(pickingOf), this.encoding.spec);
  }

  private expectOneEach(name: string, list: readonly unknown[] | undefined): void {
    if (!list || list.length === this.games) return;
    const problem = `expected one for each of ${this.games} games, but found ${list.length}.`;
    const details = { path: `/${name}`, problem };
    orThrow(refuse('invalid-request', `Invalid request at /${name}: ${problem}`, details));
  }

  private check({ result, picking }: Episode, pick: number | null, game: number): void {
    if (pick === null) return;
    if (result && !this.conduct.autoReset) {
      const message = `Game ${game} is over. Reset it, or give null as its pick.`;
      orThrow(refuse('game-over', message, { game }));
    }
    if (result || this.conduct.illegal === 'lose' || picking.legal.includes(pick)) return;
    const { code, message, details } = illegalPick(this.encoding.spec.picks, picking.legal, pick);
    orThrow(refuse(code, `Game ${game}: ${message}`, { ...details, game }));
  }

  /** The next episode of a seed. One that ends before the learner has a pick is passed over. */
  private started({ seed, started }: Omit<Table, 'episode'>): Table {
    for (let count = started; count < started + MOST_TRIES; count++) {
      const episode = new Game(this.encoding, this.settings, count ? `${seed}/${count}` : seed);
      if (!episode.result) return { seed, started: count + 1, episode };
    }
    const message = `${MOST_TRIES} games in a row ended before the learner had a pick.`;
    return orThrow(refuse('nothing-to-do', message));
  }

  private endingOf({ game, episode }: { game: number; episode: Episode }): object {
    const { players, size } = this.encoding.spec;
    const { seed, result, length, player, picking } = episode;
    const isReplaced = required(this.tables[game]).episode !== episode;
    const last = isReplaced && { observation: packedObservations([picking], size) };
    return { game, seed, result, length, seat: players.indexOf(player), ...last };
  }

  private report(): object {
    const { spec } = this.encoding;
    const { episodes } = this;
    const pickings = episodes.map(({ picking }) => picking);
    return {
      ...packed(pickings, spec),
      seats: episodes.map(({ player }) => spec.players.indexOf(player)),
    };
  }
}
