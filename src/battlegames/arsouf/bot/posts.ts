import { scoring } from '../../../bots/index.js';
import { cellsAround } from '../../../hex/index.js';
import { enemyOf, type Player } from '../tables.js';
import { bestBlow } from './blows.js';
import { Errands } from './errands.js';
import type { Field, Fighter } from './field.js';
import { Danger } from './threats.js';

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
    private readonly field: Field,
    side: Player,
  ) {
    this.errands = new Errands(field);
    this.danger = new Danger(field, enemyOf(side));
    this.lane = this.errands.column.train
      .filter((fighter) => fighter.side === side && !fighter.hasMoved)
      .flatMap(({ at }) => field.ground.wayOn(at, 1));
    this.reserves = field
      .armyOf(side)
      .filter(({ hasMoved, piece }) => !hasMoved && !piece.wounded)
      .sort((a, b) => b.troop.value - a.troop.value);
  }

  /** How good each of some cells would be for a piece. `toCome` is the share of its army that moves after it. */
  worthsOf(fighter: Fighter, cells: readonly number[], toCome: number): number[] {
    const { field } = this;
    const { train, pull } = this.errands.column;
    const errand = this.errands.of(fighter);
    const lane = train.includes(fighter) ? [] : this.lane;
    const caution = field.weights.caution * (1 - TRUST * toCome);
    const home = fighter.at;
    field.lift(fighter);
    this.unguarded = new Array<number | undefined>(field.board.cells.length);
    const worths = cells.map((cell) => {
      if (field.board.isTown[cell]) return errand(cell);
      const jam = lane.includes(cell) ? JAM * pull : 0;
      const waste = field.weights.relief * this.wasteAt(fighter, cell);
      return errand(cell) + this.tacticsAt(fighter, cell, caution) - jam - waste;
    });
    field.put(fighter, home);
    return worths;
  }

  /** What a piece adds to its side's attacks by standing in a cell, less what it adds to the enemy's. */
  private tacticsAt(fighter: Fighter, cell: number, caution: number): number {
    const { field } = this;
    const isLeader = Boolean(fighter.troop.leadership);
    const near = cellsAround(field.board, cell, isLeader ? 2 : 1);
    const isQuiet =
      !this.danger.reaches(cell, near) && !field.isBeside(enemyOf(fighter.side), cell);
    if (isQuiet && !isLeader) return 0;
    const balance = (dangerFrom: (cell: number) => number) => {
      let danger = dangerFrom(cell);
      for (const next of near) danger += dangerFrom(next);
      return (isLeader ? this.attacksAround(fighter, cell) : 0) - caution * danger;
    };
    const without = balance((next) => (this.unguarded[next] ??= this.danger.from(next)));
    field.put(fighter, cell);
    const within =
      balance((next) => this.danger.from(next)) +
      (fighter.piece.wounded ? 0 : this.gainFrom(fighter, cell));
    field.lift(fighter);
    return within - without;
  }

  /** The attacks that could be made from beside a leader's cell, by friends who are there or can yet come. */
  private attacksAround(leader: Fighter, cell: number): number {
    const { ground, occupants } = this.field;
    return scoring.total(ground.around(cell), (next) => {
      const there = occupants[next];
      if (!there) return PROMISE * this.gainFrom(this.reserveFor(leader, next), next);
      return there.side === leader.side && !there.piece.wounded ? this.gainFrom(there, next) : 0;
    });
  }

  /** The attack that a weak or wounded piece keeps a better one from making, by taking up a cell. */
  private wasteAt(fighter: Fighter, cell: number): number {
    const reserve = this.reserveFor(fighter, cell);
    const isBetter = fighter.piece.wounded || (reserve?.troop.value ?? 0) > fighter.troop.value;
    return isBetter ? this.gainFrom(reserve, cell) : 0;
  }

  /** The strongest other piece that could come to a cell, if there is an enemy to attack from it. */
  private reserveFor(fighter: Fighter, cell: number): Fighter | undefined {
    const { field } = this;
    if (!field.isBeside(enemyOf(fighter.side), cell)) return undefined;
    return this.reserves.find(
      (other) => other !== fighter && field.board.distance(other.at, cell) <= other.troop.move,
    );
  }

  private gainFrom(attacker: Fighter | undefined, cell: number): number {
    const { field } = this;
    if (!attacker || !field.isBeside(enemyOf(attacker.side), cell)) return 0;
    return bestBlow(field, attacker, cell, field.strengthAt(attacker, cell))?.gain ?? 0;
  }
}
