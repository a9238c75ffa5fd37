import { scoring } from '../../../bots/index.js';
import type { ActionOf } from '../../../core/index.js';
import { cellsAround } from '../../../hex/index.js';
import { cellOf } from '../board.js';
import type { Arsouf } from '../game.js';
import { enemyOf, type Player } from '../tables.js';
import { bestBlow } from './blows.js';
import { Errands } from './errands.js';
import type { Sketch, Fighter } from './sketch.js';
import { Danger } from './threats.js';

export type Move = ActionOf<Arsouf, 'move'>;

/** A move, and how much better its piece would stand for it. */
export interface Option {
  readonly move: Move;
  readonly gain: number;
}

/** What it costs, in steps of the march, to stand where the train is about to go. */
const JAM = 2.5;

/** The share of an attack that counts while the piece to make it has yet to come up. */
const PROMISE = 0.8;

/** The share of the danger that the first piece to move ignores, since the others will close up on it. */
const TRUST = 0.25;

/** Judges the cells in which the pieces of the side to move might end their moves. */
export class Posts {
  private readonly errands: Errands;
  private readonly danger: Danger;
  /** The cells that the train is about to need. */
  private readonly lane: readonly number[];
  /** The pieces that could yet move up to an attack, strongest first. */
  private readonly reserves: readonly Fighter[];

  /** The danger from each cell while the piece in hand is off the board, as far as it is known. */
  private unguarded: (number | undefined)[] = [];

  constructor(
    private readonly sketch: Sketch,
    side: Player,
  ) {
    this.errands = new Errands(sketch);
    this.danger = new Danger(sketch, enemyOf(side));
    this.lane = this.errands.column.train
      .filter((fighter) => fighter.side === side && !fighter.hasMoved)
      .flatMap(({ at }) => sketch.ways.wayOn(at, 1));
    this.reserves = sketch
      .armyOf(side)
      .filter(({ hasMoved, piece }) => !hasMoved && !piece.wounded)
      .sort((a, b) => b.troop.value - a.troop.value);
  }

  /**
   * What each of its moves would gain a piece. `toCome` is the share of its army that moves after it. A move that
   * is more than `slack` behind an earlier one is not worked out in full, and its gain is `-Infinity`.
   */
  optionsOf(fighter: Fighter, moves: readonly Move[], toCome: number, slack: number): Option[] {
    const { sketch } = this;
    const { train, pull } = this.errands.column;
    const errand = this.errands.of(fighter);
    const lane = train.includes(fighter) ? [] : this.lane;
    const caution = sketch.weights.caution * (1 - TRUST * toCome);
    const home = fighter.at;
    sketch.lift(fighter);
    this.unguarded = new Array<number | undefined>(sketch.board.cells.length);
    let highest = -Infinity;
    const worthAt = (cell: number) => {
      if (sketch.board.isTown[cell]) return errand(cell);
      const [duty, jam] = [errand(cell), lane.includes(cell) ? JAM * pull : 0];
      const waste = sketch.weights.relief * this.wasteAt(fighter, cell);
      const needed = highest - slack - (duty - jam - waste);
      const worth = duty + this.tacticsAt(fighter, cell, caution, needed) - jam - waste;
      highest = Math.max(highest, worth);
      return worth;
    };
    const now = worthAt(home);
    const options = moves.map((move) => ({
      move,
      gain: worthAt(cellOf(sketch.board, move.to)) - now,
    }));
    sketch.put(fighter, home);
    return options;
  }

  /** What a piece adds to its side's attacks by standing in a cell, less what it adds to the enemy's, if that is as much as is `needed`. */
  private tacticsAt(fighter: Fighter, cell: number, caution: number, needed: number): number {
    const { sketch } = this;
    const isLeader = Boolean(fighter.troop.leadership);
    const near = isLeader ? cellsAround(sketch.board, cell, 2) : sketch.ways.around(cell);
    const isInContact = sketch.isBeside(enemyOf(fighter.side), cell);
    if (!isLeader && !isInContact && !this.danger.reaches(cell, near)) return 0;
    const attacks = () => (isLeader ? this.attacksAround(fighter, cell) : 0);

    let unguarded = (this.unguarded[cell] ??= this.danger.from(cell));
    for (const next of near) unguarded += this.unguarded[next] ??= this.danger.from(next);
    const without = attacks() - caution * unguarded;

    sketch.put(fighter, cell);
    const led = attacks();
    const own = isInContact && !fighter.piece.wounded ? this.gainFrom(fighter, cell) : 0;
    const bearable = (led + own - without - needed) / caution;
    let danger = 0;
    for (const next of near) if (danger <= bearable) danger += this.danger.from(next);
    sketch.lift(fighter);
    return danger > bearable ? -Infinity : led - caution * danger + own - without;
  }

  /** The attacks that could be made from beside a leader's cell, by friends who are there or can yet come. */
  private attacksAround(leader: Fighter, cell: number): number {
    const { ways, occupants } = this.sketch;
    return scoring.total(ways.around(cell), (next) => {
      const there = occupants[next];
      if (!there) return PROMISE * this.gainFrom(this.reserveFor(leader, next), next);
      return there.side === leader.side && !there.piece.wounded ? this.gainFrom(there, next) : 0;
    });
  }

  /** The attack that a weak or wounded piece keeps a better one from making, by taking up a cell. */
  private wasteAt(fighter: Fighter, cell: number): number {
    const strongest = this.reserves[0]?.troop.value ?? 0;
    if (!fighter.piece.wounded && strongest <= fighter.troop.value) return 0;
    const reserve = this.reserveFor(fighter, cell);
    const isBetter = fighter.piece.wounded || (reserve?.troop.value ?? 0) > fighter.troop.value;
    return isBetter ? this.gainFrom(reserve, cell) : 0;
  }

  /** The strongest other piece that could come to a cell, if there is an enemy to attack from it. */
  private reserveFor(fighter: Fighter, cell: number): Fighter | undefined {
    const { sketch } = this;
    if (!sketch.isBeside(enemyOf(fighter.side), cell)) return undefined;
    return this.reserves.find(
      (other) => other !== fighter && sketch.board.distance(other.at, cell) <= other.troop.move,
    );
  }

  private gainFrom(attacker: Fighter | undefined, cell: number): number {
    const { sketch } = this;
    if (!attacker || !sketch.isBeside(enemyOf(attacker.side), cell)) return 0;
    return bestBlow(sketch, attacker, cell, sketch.strengthAt(attacker, cell))?.gain ?? 0;
  }
}
