import { cachedByIdentity } from '../../../core/index.js';
import { boardOf, type Board } from '../board.js';
import { troopOf } from '../lookups.js';
import type { ArsoufState, Piece } from '../model.js';
import type { Player, Troop } from '../tables.js';
import { waysOf, type Ways } from './ways.js';
import type { Weights } from './weights.js';

type Figures = Required<Pick<Troop, 'value' | 'move' | 'leadership' | 'charge'>>;

/** Every type gets one shape, since these figures are read very often. */
const figuresOf = cachedByIdentity(
  ({ value, move, leadership = 0, charge = 0 }: Troop): Figures => ({
    value,
    move,
    leadership,
    charge,
  }),
);

/** A piece as a bot thinks of it: where it might stand, and how the fights in prospect may leave it. */
export class Fighter {
  readonly side: Player;
  at: number;
  /** Its value, with what a leader beside it adds. */
  strength: number;
  /** The chance that it is unhurt. */
  fit: number;
  /** The chance that it is wounded and alive. */
  hurt: number;

  constructor(
    readonly piece: Piece,
    readonly troop: Figures,
    readonly worth: number,
    /** Whether it has used its move in this half of the turn. */
    readonly hasMoved: boolean,
  ) {
    this.side = piece.player;
    this.at = piece.at;
    this.strength = troop.value;
    this.fit = piece.wounded ? 0 : 1;
    this.hurt = 1 - this.fit;
  }
}

/** A scratch copy of a position, on which moves and fights are tried. */
export class Sketch {
  readonly board: Board;
  readonly ways: Ways;
  readonly fighters: readonly Fighter[];
  readonly offBoard: ArsoufState['offBoard'];
  readonly occupants: (Fighter | undefined)[];
  /** §3 It grows as time runs out, and is 1 when a turn is left for each step of the longest march. */
  readonly lateness: number;
  private readonly spareBaggage: number;

  constructor(
    readonly state: Omit<ArsoufState, 'rng'>,
    readonly weights: Weights,
  ) {
    const { rules, units, turn, toMove } = state;
    this.offBoard = Array.from(state.offBoard);
    this.board = boardOf(rules.board);
    this.ways = waysOf(this.board);
    const share = Math.min(2, this.ways.longestMarch / (rules.turnLimit - turn + 1));
    this.lateness = share * share;

    let baggage = 0;
    for (const { type } of units) if (type === 'baggage') baggage++;
    for (const { type, fate } of this.offBoard) {
      if (type === 'baggage' && fate !== 'eliminated') baggage++;
    }
    this.spareBaggage = Math.max(0, baggage - rules.figures.baggageNeeded);

    this.occupants = new Array<Fighter | undefined>(this.board.cells.length);
    this.fighters = units.map((piece) => {
      const troop = figuresOf(troopOf(rules, piece));
      const hasMoved = piece.player === toMove && piece.movedOn === turn;
      return new Fighter(piece, troop, this.worthOf(piece, troop), hasMoved);
    });
    for (const fighter of this.fighters) this.occupants[fighter.at] = fighter;
    for (const fighter of this.fighters) this.rally(fighter);
  }

  /** Only strong pieces break a line, so worth grows faster than value. Baggage is dearer as it gets scarce. */
  worthOf(
    piece: Pick<Piece, 'player' | 'type'>,
    troop = figuresOf(troopOf(this.state.rules, piece)),
  ): number {
    const { weights } = this;
    const { value, leadership } = troop;
    const inCombat = 1.5 + 0.375 * value * (value + 2) + weights.leader * leadership;
    // Crusaders who are late must cut their way through at worse odds.
    if (piece.player === 'moslems') return inCombat * (1 + this.lateness);
    return inCombat + (piece.type === 'baggage' ? weights.baggage / (1 + this.spareBaggage) : 0);
  }

  armyOf(side: Player): Fighter[] {
    return this.fighters.filter((fighter) => fighter.side === side);
  }

  lift(fighter: Fighter): void {
    this.occupants[fighter.at] = undefined;
    this.rally(fighter);
  }

  put(fighter: Fighter, cell: number): void {
    fighter.at = cell;
    fighter.strength = this.strengthAt(fighter, cell);
    this.occupants[cell] = fighter;
    this.rally(fighter);
  }

  /** §1 A piece's value in a cell, with what a leader beside that cell adds. */
  strengthAt(fighter: Fighter, cell: number): number {
    let leadership = 0;
    for (const next of this.ways.around(cell)) {
      const other = this.occupants[next];
      if (other?.side !== fighter.side || other === fighter) continue;
      leadership = Math.max(leadership, other.troop.leadership);
    }
    return fighter.troop.value + leadership;
  }

  /** Whether a side has a piece beside a cell. */
  isBeside(side: Player, cell: number): boolean {
    for (const next of this.ways.around(cell)) if (this.occupants[next]?.side === side) return true;
    return false;
  }

  /** §6 Half the strength of a side's unwounded pieces beside a cell. */
  supportAt(side: Player, cell: number): number {
    let support = 0;
    for (const next of this.ways.around(cell)) {
      const other = this.occupants[next];
      if (other?.side === side && !other.piece.wounded) support += other.strength / 2;
    }
    return support;
  }

  /** Brings the pieces round a leader up to date, when he comes or goes. */
  private rally({ troop, at }: Fighter): void {
    if (!troop.leadership) return;
    for (const next of this.ways.around(at)) {
      const other = this.occupants[next];
      if (other) other.strength = this.strengthAt(other, next);
    }
  }
}
