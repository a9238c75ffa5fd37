import { required } from '../../core/errors.js';
import { addCount } from '../games.js';
import type { UnitSummary } from './explanation.js';
import type { UnitStory } from './story.js';

interface Count {
  fielded: number;
  lost: number;
}

const survivalOf = ({ fielded, lost }: Count): number | null =>
  fielded === 0 ? null : (fielded - lost) / fielded;

/** Adds up one type of piece of one side. */
export class UnitTally {
  /** By its side's score: in defeats, draws and wins. */
  private readonly counts: readonly Count[] = [0, 0.5, 1].map(() => ({ fielded: 0, lost: 0 }));
  private cost = 0;
  private costKilled = 0;
  /** By the victim's seat, and then its type. */
  private readonly kills: readonly Map<string, number>[];

  constructor(
    private readonly players: readonly string[],
    private readonly player: string,
    private readonly type: string,
  ) {
    this.kills = players.map(() => new Map<string, number>());
  }

  get hasCost(): boolean {
    return this.cost !== 0;
  }

  add({ fielded, lost, cost, costKilled, kills }: UnitStory, score: number): void {
    const count = required(this.counts[2 * score]);
    count.fielded += fielded;
    count.lost += lost;
    this.cost += cost;
    this.costKilled += costKilled;
    for (const kill of kills) addCount(required(this.kills[kill.seat]), kill.type, kill.count);
  }

  /** `isPriced` says whether any piece of the game has a cost. */
  summary(games: number, isPriced: boolean): UnitSummary {
    const { counts } = this;
    const fielded = counts.reduce((sum, count) => sum + count.fielded, 0);
    const lost = counts.reduce((sum, count) => sum + count.lost, 0);
    const victims = this.players
      .flatMap((player, seat) =>
        Array.from(required(this.kills[seat]), ([type, count]) => {
          return { player, type, kills: count / fielded };
        }),
      )
      .sort((a, b) => b.kills - a.kills);
    return {
      player: this.player,
      type: this.type,
      fielded: fielded / games,
      survival: (fielded - lost) / fielded,
      survivalInWins: survivalOf(required(counts[2])),
      survivalInDefeats: survivalOf(required(counts[0])),
      kills: victims.reduce((sum, { kills }) => sum + kills, 0),
      victims,
      cost: this.hasCost ? this.cost / fielded : null,
      costKilled: isPriced ? this.costKilled / fielded : null,
    };
  }
}
