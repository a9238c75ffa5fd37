import { scoring } from '../../../bots/index.js';
import type { Board } from '../board.js';
import { Lookups } from '../lookups.js';
import type { ArsoufState, Piece } from '../model.js';
import { expectedGain, worthOf, WOUND } from './blows.js';
import { marchToTown } from './posts.js';

/** The share of the enemy's next attacks that counts, since they can be answered in turn. */
const REPLY = 0.7;

/** What is lost with a piece of baggage that has only just the time to reach Arsouf. */
const LATENESS = 60;

/** How the crusaders' march stands. */
interface Column {
  readonly state: ArsoufState;
  readonly board: Board;
  readonly march: (cell: number) => number;
  /** The baggage that is nearest Arsouf, as much as has yet to arrive. */
  readonly train: readonly Piece[];
  /** Whether Moslems who can fight are near it. */
  readonly isPressed: boolean;
  /** The weight of progress. It grows from 1, so that the march does not stall. */
  readonly haste: number;
}

function columnOf({ state, board }: Lookups): Column {
  const { rules, units, offBoard, turn } = state;
  const marches = marchToTown(board);
  const march = (cell: number) => marches[cell] ?? 0;
  const arrived = offBoard.filter(({ type, fate }) => type === 'baggage' && fate === 'arrived');
  const train = units
    .filter(({ type }) => type === 'baggage')
    .sort((a, b) => march(a.at) - march(b.at))
    .slice(0, Math.max(0, rules.figures.baggageNeeded - arrived.length));
  const isPressed = units.some(
    (foe) =>
      foe.player === 'moslems' &&
      !foe.wounded &&
      train.some(({ at }) => board.distance(at, foe.at) <= 6),
  );
  return { state, board, march, train, isPressed, haste: 1 + turn / 15 };
}

/** A wounded piece is worth more the nearer it is to recovering. */
function conditionOf({ state, board }: Column, piece: Piece): number {
  if (!piece.wounded) return worthOf(state, piece);
  const foes = state.units.filter(({ player }) => player !== piece.player);
  const safe = state.rules.figures.recoveryDistance + 1;
  const gap = scoring.least(foes, ({ at }) => board.distance(at, piece.at), safe);
  return worthOf(state, piece) * (1 - WOUND + (0.6 * WOUND * (gap - 1)) / safe);
}

/** What a piece's place takes off its worth. Both sides belong by the baggage, and it in Arsouf. */
function lagOf({ board, march, train, isPressed, haste }: Column, piece: Piece): number {
  const toTown = march(piece.at);
  if (piece.type === 'baggage') return haste * toTown * (train.includes(piece) ? 0.4 : 0.2);
  const [head] = train;
  const toTrain = head
    ? scoring.total(train, ({ at }) => board.distance(at, piece.at)) / train.length
    : toTown;
  if (piece.player === 'moslems') return piece.wounded ? 0 : 0.15 * toTrain;

  const ahead = head ? march(head.at) - toTown : 0;
  const straying = isPressed ? Math.max(0, toTrain - (ahead > 0 ? 3 : 1.5)) : 0;
  const isInTheWay = board.isRoad[piece.at] && ahead > 0 && ahead < 4;
  return 0.1 * haste * toTown + 0.15 * straying + (isInTheWay ? 0.3 * (haste - 1) : 0);
}

/** What the crusaders have in Arsouf. An escort that goes in early is missed on the road. */
function arrivalsOf({ state, march, train, isPressed }: Column): number {
  const isEarly = isPressed && train.some(({ at }) => march(at) > 5);
  const arrived = state.offBoard.filter(({ fate }) => fate === 'arrived');
  return scoring.total(arrived, (piece) => {
    const isWanted = piece.type === 'baggage' || train.length === 0;
    return worthOf(state, piece) + (isWanted ? 4 : isEarly ? -3 : 0);
  });
}

/** What it costs that baggage has no step open toward Arsouf. */
function jamOf({ board, march, train, isPressed }: Column, { occupants }: Lookups): number {
  const leadsOn = (from: number, to: number) =>
    march(to) < march(from) - 0.9 && (occupants[to]?.type ?? 'baggage') === 'baggage';
  const stuck = train.filter(({ at }) => !board.neighbours(at).some((to) => leadsOn(at, to)));
  return stuck.length * (isPressed ? 0.3 : 1);
}

/** §3 What it costs the crusaders that the turns are running out, with their baggage still on the road. */
function latenessOf({ state, march, train }: Column): number {
  const turnsLeft = state.rules.turnLimit - state.turn + 1;
  return scoring.total(train, ({ at }) => {
    const share = Math.min(2, march(at) / 2 / turnsLeft);
    return LATENESS * share * share;
  });
}

/** How well a player stands, by both armies, the march and its time, the attacks in hand and the reply to them. */
export function evaluateArsouf(state: ArsoufState, player: string): number {
  const { units, toMove, turn } = state;
  const lookups = new Lookups(state);
  const column = columnOf(lookups);
  const signOf = (side: string) => (side === player ? 1 : -1);
  const fit = units.filter(({ wounded }) => !wounded);
  const movers = fit.filter((piece) => piece.player === toMove && piece.attackedOn !== turn);
  const waiting = fit.filter((piece) => piece.player !== toMove);
  const attacks =
    expectedGain(lookups, movers, false) - REPLY * expectedGain(lookups, waiting, true);
  const lead =
    scoring.total(
      units,
      (piece) => signOf(piece.player) * (conditionOf(column, piece) - lagOf(column, piece)),
    ) +
    signOf('crusaders') * (arrivalsOf(column) - jamOf(column, lookups) - latenessOf(column)) +
    signOf(toMove) * attacks;
  return scoring.standing(lead, 60);
}
