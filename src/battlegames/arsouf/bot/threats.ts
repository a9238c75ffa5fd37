import type { Player } from '../tables.js';
import { bestBlow } from './blows.js';
import type { Field, Fighter } from './field.js';

/** How many pieces must reach a cell for an attack from it to count in full. One alone has others to choose from. */
const THRONG = 1.5;

/** A leader cannot be beside every attack that he could reach. */
const LEADERS_SHARE = 0.4;

/** What the pieces of one side could do after their next move. */
export class Threats {
  private readonly leaders: readonly Fighter[];
  /** For each cell, the number of the last search that came to it. */
  private readonly visits: number[];
  private searches = 0;

  constructor(
    private readonly field: Field,
    side: Player,
  ) {
    this.leaders = field.armyOf(side).filter(({ troop }) => troop.leadership);
    this.visits = new Array<number>(field.board.cells.length).fill(0);
  }

  /** The cells that a piece could get to. Its friends are taken to make way, and an enemy's cell ends a path. */
  reachOf({ at, troop, side }: Fighter): number[] {
    const { board, ground, occupants } = this.field;
    const search = ++this.searches;
    const cells = [at];
    this.visits[at] = search;
    for (let step = 0, done = 0; step < troop.move && done < cells.length; step++) {
      for (const end = cells.length; done < end; done++) {
        const from = cells[done] ?? at;
        if ((occupants[from]?.side ?? side) !== side) continue;
        for (const to of ground.exitsOf(from)) {
          if (this.visits[to] === search || board.isTown[to]) continue;
          this.visits[to] = search;
          cells.push(to);
        }
      }
    }
    return cells;
  }

  /** The strength at which a piece may be expected to attack from a cell. */
  strengthAt(attacker: Fighter, cell: number): number {
    const { board, state } = this.field;
    let leadership = 0;
    for (const leader of this.leaders) {
      const { piece, troop, at } = leader;
      const pace = piece.wounded ? state.rules.figures.woundedMove : troop.move;
      const gap = board.distance(at, cell);
      if (leader === attacker || gap > pace + 1) continue;
      leadership = Math.max(leadership, LEADERS_SHARE * troop.leadership);
    }
    return attacker.troop.value + leadership;
  }
}

/** What a side stands to lose in the enemy's next attacks, cell by cell. */
export class Danger {
  private readonly threats: Threats;
  /** The strongest enemy that can reach each cell, and how many can. */
  private readonly strongest: (Fighter | undefined)[];
  private readonly numbers: number[];
  private readonly strengths: number[];

  constructor(
    private readonly field: Field,
    enemy: Player,
  ) {
    const size = field.board.cells.length;
    this.threats = new Threats(field, enemy);
    this.strongest = new Array<Fighter | undefined>(size);
    this.numbers = new Array<number>(size).fill(0);
    this.strengths = new Array<number>(size).fill(0);
    for (const foe of field.armyOf(enemy)) {
      if (foe.piece.wounded) continue;
      for (const cell of this.threats.reachOf(foe)) {
        this.numbers[cell] = (this.numbers[cell] ?? 0) + foe.fit;
        if (foe.troop.value > (this.strongest[cell]?.troop.value ?? -1)) this.strongest[cell] = foe;
      }
    }
  }

  /** Whether an enemy could attack from a cell, or from any of some others. */
  reaches(cell: number, others: readonly number[]): boolean {
    return Boolean(this.strongest[cell]) || others.some((other) => this.strongest[other]);
  }

  /** What the enemy may expect to gain by an attack from a cell, as the pieces now stand. */
  from(cell: number): number {
    const foe = this.strongest[cell];
    if (!foe || (this.field.occupants[cell]?.side ?? foe.side) !== foe.side) return 0;
    const strength = (this.strengths[cell] ||= this.threats.strengthAt(foe, cell));
    const gain = bestBlow(this.field, foe, cell, strength)?.gain ?? 0;
    return gain * Math.min(1, (this.numbers[cell] ?? 0) / THRONG);
  }
}
