import { required } from '../../core/errors.js';
import type { JsonObject } from '../../core/json.js';
import { scoreOf, type GameRecord } from '../games.js';
import { Moments, Shares } from '../samples.js';
import type { SettingSummary } from './summary.js';
import { figureOf, type Target } from './target.js';

/** Adds up the figures that are reported of some games of one setting. */
export class Reading {
  games = 0;
  private readonly scores = new Shares();
  private readonly figures: Shares | Moments;

  constructor(
    private readonly target: Target,
    private readonly players: readonly string[],
    private readonly changes: JsonObject,
  ) {
    this.figures = target.type === 'length' ? new Moments() : new Shares();
  }

  add(game: GameRecord): void {
    this.games++;
    this.scores.add(scoreOf(game, required(this.players[0])));
    this.figures.add(figureOf(this.target, this.players, game));
  }

  summary(): SettingSummary {
    const { changes, games, scores, figures } = this;
    const figure = { value: figures.mean(), ...figures.interval() };
    return { changes, games, score: scores.mean(), ...scores.interval(), figure };
  }
}
