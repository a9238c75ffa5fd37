import { scoring } from '../../../bots/index.js';
import type { Player } from '../tables.js';
import type { Sketch, Fighter } from './sketch.js';

/** How the crusaders' march stands. */
export interface Column {
  /** §3 The pieces that must yet arrive, nearest first: the baggage that is needed, and after that any. */
  readonly train: readonly Fighter[];
  readonly isBaggageIn: boolean;
  /** The cell of the hindmost piece of the train. */
  readonly tail: number;
  /** The cell on which the escort forms, a little ahead of that. */
  readonly centre: number;
  /** The train goes no nearer to Arsouf than this, so that most of its escort is ahead. */
  readonly cover: number;
  /** Whether the train is waiting for its own side to make room. */
  readonly isHeldUp: boolean;
  /** Whether Moslems who can fight are near. */
  readonly isPressed: boolean;
  /** The Moslems' strength against the escort's, from 0 to 1. */
  readonly peril: number;
  /** What a step towards Arsouf is worth. It grows as the enemy weakens and time goes by, so no march stalls. */
  readonly pull: number;
}

/** Moslems within so many hexes press the column. */
const NEAR = 8;

/** Below this peril the train waits for nobody. */
const SLIGHT = 0.3;

/** An escort that is this near Arsouf can get no farther ahead. */
const AT_THE_GATES = 5;

/** The turns after which the column begins to lose patience with a stand-off. */
const PATIENCE = 10;

function trainOf(sketch: Sketch): Pick<Column, 'train' | 'isBaggageIn'> {
  const { ways, state } = sketch;
  const { baggageNeeded, othersNeeded } = state.rules.figures;
  const arrived = sketch.offBoard.filter(({ fate }) => fate === 'arrived');
  const baggageDue = baggageNeeded - arrived.filter(({ type }) => type === 'baggage').length;
  const isBaggageIn = baggageDue <= 0;
  const due = isBaggageIn ? baggageNeeded + othersNeeded - arrived.length : baggageDue;
  const train = sketch
    .armyOf('crusaders')
    .filter(({ piece }) => isBaggageIn || piece.type === 'baggage')
    .sort((a, b) => ways.march(a.at) - ways.march(b.at))
    .slice(0, Math.max(1, due));
  return { train, isBaggageIn };
}

function isBoxedIn({ ways, occupants }: Sketch, { at, hasMoved }: Fighter): boolean {
  const ahead = ways.exitsOf(at).filter((to) => ways.march(to) < ways.march(at) - 0.5);
  const isFriend = (cell: number) => occupants[cell]?.side === 'crusaders';
  return !hasMoved && ahead.every((cell) => occupants[cell]) && ahead.some(isFriend);
}

export function columnOf(sketch: Sketch): Column {
  const { board, ways, state, weights, lateness } = sketch;
  const { train, isBaggageIn } = trainOf(sketch);
  const tail = train.at(-1)?.at ?? 0;
  const centre = ways.wayOn(tail, 2).at(-1) ?? tail;

  const troopsOf = (side: Player) =>
    sketch.armyOf(side).filter(({ piece }) => piece.type !== 'baggage');
  const [escort, foes] = [troopsOf('crusaders'), troopsOf('moslems')];
  const mightOf = (army: readonly Fighter[]) =>
    scoring.total(army, ({ troop, piece }) => troop.value * (piece.wounded ? 0.5 : 1));
  const peril = Math.min(1, mightOf(foes) / (1 + mightOf(escort)));

  const middle = scoring.total(escort, ({ at }) => ways.march(at)) / Math.max(1, escort.length);
  const isWaiting = peril > SLIGHT && middle > AT_THE_GATES && lateness < 1 && !isBaggageIn;
  const impatience = Math.min(4, state.turn / PATIENCE);
  const eagerness = (1 + impatience * impatience + 3 * lateness) / (0.25 + 0.75 * peril);
  return {
    train,
    isBaggageIn,
    tail,
    centre,
    cover: isWaiting ? middle + 1 - impatience / 2 : 0,
    isHeldUp: train.some((fighter) => isBoxedIn(sketch, fighter)),
    isPressed: foes.some(({ piece, at }) => !piece.wounded && board.distance(at, centre) <= NEAR),
    peril,
    pull: weights.duty * eagerness,
  };
}
