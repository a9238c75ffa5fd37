import { required } from '../../core/errors.js';
import type { Example, Explanation, Stalls } from './explanation.js';
import { Histogram } from './lead-tally.js';
import type { Story } from './story.js';

/** A lull of this many turns is a stall. */
export const STALL_TURNS = 5;

/** Games whose lengths agree in this many binary digits are about as long. */
const DIGITS = 4;

function roughly(actions: number): number {
  const dropped = Math.max(0, actions.toString(2).length - DIGITS);
  return (actions >> dropped) << dropped;
}

/** The games with one winner and ending. Only the first of each rough length is kept. */
interface Kind {
  readonly lengths: Histogram;
  readonly firsts: Map<number, Example>;
}

/** Picks a typical game from one player's wins, or from the draws. */
export class TypicalGame {
  private readonly kinds = new Map<string, Kind>();
  private games = 0;

  constructor(readonly player: string | null) {}

  add(example: Example, actions: number): void {
    const kind = this.kinds.get(example.reason) ?? { lengths: new Histogram(), firsts: new Map() };
    const length = roughly(actions);
    kind.lengths.add(length);
    if (!kind.firsts.has(length)) kind.firsts.set(length, example);
    this.kinds.set(example.reason, kind);
    this.games++;
  }

  pick(): Explanation['typical'] {
    const [kind] = [...this.kinds.values()].sort((a, b) => b.lengths.total - a.lengths.total);
    if (!kind) return [];
    const example = required(kind.firsts.get(kind.lengths.quantile(0.5)));
    return [{ player: this.player, share: kind.lengths.total / this.games, ...example }];
  }
}

/** Counts the games that stall, and keeps the worst. */
export class StallTally {
  private games = 0;
  private lulls = 0;
  private turnLimitDraws = 0;
  private readonly neverMoved: Map<string, number>;
  private worst: Stalls['worst'] = null;

  constructor(private readonly players: readonly string[]) {
    this.neverMoved = new Map(players.map((player) => [player, 0]));
  }

  add(example: Example, { lull, sides }: Story): void {
    const isLulled = lull.turns >= STALL_TURNS;
    const isTimedOut = example.reason === 'turn-limit' && example.winners.length === 0;
    const neverMoved = this.players.filter((_, seat) => sides[seat]?.neverMoved);
    if (!isLulled && !isTimedOut && neverMoved.length === 0) return;
    this.games++;
    this.lulls += Number(isLulled);
    this.turnLimitDraws += Number(isTimedOut);
    for (const id of neverMoved) this.neverMoved.set(id, required(this.neverMoved.get(id)) + 1);
    if (this.worst && lull.turns <= this.worst.lull.turns) return;
    this.worst = { ...example, lull: { from: lull.from, turns: lull.turns }, neverMoved };
  }

  summary(): Stalls {
    const { games, lulls, turnLimitDraws, worst } = this;
    return { games, lulls, turnLimitDraws, neverMoved: Object.fromEntries(this.neverMoved), worst };
  }
}

/** An explanation with each of its examples changed. */
export function withExamples(
  explanation: Explanation,
  change: (example: Example) => Partial<Example>,
): Explanation {
  const { typical, stalls } = explanation;
  const changed = <E extends Example>(example: E): E => ({ ...example, ...change(example) });
  return {
    ...explanation,
    typical: typical.map(changed),
    stalls: { ...stalls, worst: stalls.worst && changed(stalls.worst) },
  };
}
