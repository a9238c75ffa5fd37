import type { Player } from '../tables.js';
import { bestBlow } from './blows.js';
import type { Sketch, Fighter } from './sketch.js';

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
    private readonly sketch: Sketch,
    side: Player,
  ) {
    this.leaders = sketch.armyOf(side).filter(({ troop }) => troop.leadership);
    this.visits = new Array<number>(sketch.board.cells.length).fill(0);
  }

  /** The cells that a piece could get to. Its friends are taken to make way, and an enemy's cell ends a path. */
  reachOf(fighter: Fighter): readonly number[] {
    const { ways, occupants } = this.sketch;
    const { cells, passed } = ways.rangeFrom(fighter.at, fighter.troop.move);
    for (let place = 0; place < passed; place++) {
      const holder = occupants[cells[place] ?? 0];
      if (holder && holder.side !== fighter.side) return this.reachRoundEnemies(fighter);
    }
    return cells;
  }

  private reachRoundEnemies({ at, troop, side }: Fighter): number[] {
    const { board, ways, occupants } = this.sketch;
    const { visits } = this;
    const search = ++this.searches;
    const cells = [at];
    visits[at] = search;
    for (let step = 0, done = 0; step < troop.move && done < cells.length; step++) {
      for (const end = cells.length; done < end; done++) {
        const from = cells[done] ?? at;
        const holder = occupants[from];
        if (holder && holder.side !== side) continue;
        for (const to of ways.exitsOf(from)) {
          if (visits[to] === search || board.isTown[to]) continue;
          visits[to] = search;
          cells.push(to);
        }
      }
    }
    return cells;
  }

  /** The strength at which a piece may be expected to attack from a cell. */
  strengthAt(attacker: Fighter, cell: number): number {
    const { board, state } = this.sketch;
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
    private readonly sketch: Sketch,
    enemy: Player,
  ) {
    this.threats = new Threats(sketch, enemy);
    this.strongest = new Array<Fighter | undefined>(sketch.board.cells.length);
    this.numbers = new Array<number>(sketch.board.cells.length).fill(0);
    this.strengths = new Array<number>(sketch.board.cells.length).fill(0);
    for (const foe of sketch.armyOf(enemy)) {
      if (foe.piece.wounded) continue;
      for (const cell of this.threats.reachOf(foe)) {
        this.numbers[cell] = (this.numbers[cell] ?? 0) + foe.fit;
        if (foe.troop.value > (this.strongest[cell]?.troop.value ?? -1)) this.strongest[cell] = foe;
      }
    }
  }

  /** Whether an enemy could attack from a cell, or from any of some others. */
  reaches(cell: number, others: readonly number[]): boolean {
    for (const other of others) if (this.strongest[other]) return true;
    return this.strongest[cell] !== undefined;
  }

  /** What the enemy may expect to gain by an attack from a cell, as the pieces now stand. */
  from(cell: number): number {
    const foe = this.strongest[cell];
    if (!foe || (this.sketch.occupants[cell]?.side ?? foe.side) !== foe.side) return 0;
    const strength = (this.strengths[cell] ||= this.threats.strengthAt(foe, cell));
    const gain = bestBlow(this.sketch, foe, cell, strength)?.gain ?? 0;
    return gain * Math.min(1, (this.numbers[cell] ?? 0) / THRONG);
  }
}
