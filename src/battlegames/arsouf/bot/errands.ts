import { scoring } from '../../../bots/index.js';
import type { Piece } from '../model.js';
import { enemyOf } from '../tables.js';
import { columnOf, type Column } from './column.js';
import type { Sketch, Fighter } from './sketch.js';

/** How good each cell is for a piece, fights apart. */
type Errand = (cell: number) => number;

/** What it is worth to bring in a piece that §3 asks for. */
const ARRIVAL = 30;

/** An escort that goes into Arsouf is not missed if the train is this near, and missed in full from twice as far. */
const LAST_STRETCH = 4;

/** The escort marches within the first of these distances of its centre, and is called back from beyond the second. */
const [CLOSE_ORDER, OPEN_ORDER] = [3, 6];

/** In steps of the march: what a step of the train's is worth, and what a cell out from the centre costs. */
const [TRAIN_STEP, DRIFT] = [2.5, 0.2];

/** How far ahead of the train the Moslems gather. */
const STATION = 3;

/** Where each piece belongs. Both armies take their places from the crusaders' column. */
export class Errands {
  readonly column: Column;

  constructor(private readonly sketch: Sketch) {
    this.column = columnOf(sketch);
  }

  of(fighter: Fighter): Errand {
    const { isTown } = this.sketch.board;
    const duty = this.dutyOf(fighter);
    const rest = fighter.piece.wounded ? this.resting(fighter) : undefined;
    const { train, tail, isHeldUp } = this.column;
    const isCrowdingTheGate = isHeldUp && this.sketch.ways.march(tail) < 2 * LAST_STRETCH;
    const isDue = isCrowdingTheGate || train.includes(fighter);
    return (cell) => {
      if (isTown[cell]) return isDue ? ARRIVAL : this.arrivalOf(fighter.piece);
      return duty(cell) + (rest?.(cell) ?? 0);
    };
  }

  /** What it adds to a crusader's worth to be in Arsouf. An escort that goes in early is missed on the road. */
  arrivalOf(piece: Pick<Piece, 'player' | 'type'>): number {
    const { tail, peril, isBaggageIn } = this.column;
    if (piece.type === 'baggage' || isBaggageIn) return ARRIVAL;
    const earliness = this.sketch.ways.march(tail) / LAST_STRETCH - 1;
    return -peril * Math.max(0, Math.min(1, earliness)) * this.sketch.worthOf(piece);
  }

  private dutyOf(fighter: Fighter): Errand {
    if (fighter.side === 'moslems') return this.barring(fighter);
    return this.column.train.includes(fighter) ? this.hauling() : this.escorting(fighter);
  }

  /** The train makes for Arsouf, but keeps behind the body of its escort. */
  private hauling(): Errand {
    const { pull, cover } = this.column;
    return (cell) => -TRAIN_STEP * pull * Math.max(cover, this.sketch.ways.march(cell));
  }

  /** The rest keep round the train. Near the enemy they go on a step at a time, so as to stay in order. */
  private escorting(fighter: Fighter): Errand {
    const { ways, weights } = this.sketch;
    const { tail, centre, isHeldUp, isPressed, peril } = this.column;
    const { piece, troop } = fighter;
    const isSpare = piece.type === 'baggage';
    const toCentre = ways.walkTo(isSpare ? tail : centre);
    const range = isHeldUp ? OPEN_ORDER : isSpare ? 0 : CLOSE_ORDER;
    const stride = isPressed ? 0.75 : 2;
    // The wounded cannot fight until they have drawn off, so no haste calls them on.
    const pull = piece.wounded && isPressed && !isSpare ? weights.duty : this.column.pull;
    const company = isPressed && troop.move > 1 ? this.following(fighter) : undefined;
    return (cell) => {
      const [gap, march] = [toCentre(cell), ways.march(cell)];
      const advance = gap > range ? 0 : Math.min(stride, ways.march(piece.at) - march);
      const straying = Math.max(0, gap - OPEN_ORDER) * (march < ways.march(tail) ? 1 : 0.5);
      return (
        pull * (advance - DRIFT * Math.max(0, gap - 1)) - peril * straying + (company?.(cell) ?? 0)
      );
    };
  }

  /** Moslems gather across the way, a little ahead of the train. */
  private barring(fighter: Fighter): Errand {
    const { ways, weights } = this.sketch;
    if (fighter.piece.wounded) return () => 0;
    const head = this.column.train[0]?.at ?? fighter.at;
    const toStation = ways.walkTo(ways.wayOn(head, STATION).at(-1) ?? head);
    const company = this.following(fighter);
    return (cell) => company(cell) - weights.duty * toStation(cell);
  }

  /** Horsemen keep near their leader, so that he can join their next attack. */
  private following(fighter: Fighter): Errand {
    const { board, fighters, weights } = this.sketch;
    const leader = fighters.find(({ side, troop }) => side === fighter.side && troop.leadership);
    if (!leader || leader === fighter || fighter.piece.wounded) return () => 0;
    return (cell) => {
      const gap = Math.min(OPEN_ORDER, board.distance(cell, leader.at));
      return -weights.cohesion * Math.max(0, gap - 2);
    };
  }

  /** §6 The wounded draw off to recover. */
  private resting({ side, worth }: Fighter): Errand {
    const { board, state, weights } = this.sketch;
    const safe = state.rules.figures.recoveryDistance + 1;
    const foes = this.sketch.armyOf(enemyOf(side));
    return (cell) => {
      const gap = scoring.least(foes, ({ at }) => board.distance(at, cell), safe);
      return weights.rest * worth * (gap / safe - 1);
    };
  }
}
