import { scoring } from '../../../bots/index.js';
import { pieceById, required, type ActionOf, type Random } from '../../../core/index.js';
import { cellOf } from '../board.js';
import type { Arsouf } from '../game.js';
import { Lookups } from '../lookups.js';
import type { ArsoufAction, ArsoufView } from '../model.js';
import { stateOf } from '../view.js';
import { attackWorth, marchToTown, postsFor } from './posts.js';

/** The gain that an action must bring. Where a house rule forbids ending the phase, any will do. */
const floorOf = (actions: readonly ArsoufAction[]): number =>
  actions.some(({ type }) => type === 'end-phase') ? 0 : -Infinity;

/** Baggage starts on the road, and the fighters nearest the way out. */
function chooseStart({ board }: Lookups, actions: readonly ArsoufAction[], random: Random) {
  const options = scoring.ofType(actions, 'deploy');
  const next = (options.find(({ unit }) => unit.startsWith('baggage')) ?? options[0])?.unit;
  return scoring.best(
    options.filter(({ unit }) => unit === next),
    ({ unit, to }) => {
      const cell = cellOf(board, to);
      const onRoad = unit.startsWith('baggage') && board.isRoad[cell] ? 9 : 0;
      return onRoad - (marchToTown(board)[cell] ?? 0) + 2 * random.fraction();
    },
  );
}

/** The move that most betters a piece's post. */
function chooseMove(lookups: Lookups, actions: readonly ArsoufAction[], random: Random) {
  const movesOf = new Map<string, ActionOf<Arsouf, 'move'>[]>();
  for (const { id } of lookups.state.units) movesOf.set(id, []);
  for (const move of scoring.ofType(actions, 'move')) movesOf.get(move.unit)?.push(move);
  const options = lookups.state.units.flatMap((piece) => {
    const own = movesOf.get(piece.id);
    if (!own?.length) return [];
    const post = postsFor(lookups, piece);
    const now = post(piece.at);
    return own.map((move) => ({
      move,
      gain: post(cellOf(lookups.board, move.to)) - now + 0.4 * (random.fraction() - 0.6),
    }));
  });
  return scoring.best(options, ({ gain }) => gain, floorOf(actions))?.move;
}

function chooseAttack(lookups: Lookups, actions: readonly ArsoufAction[]) {
  const { state, board, occupants } = lookups;
  const worth = ({ unit, target }: ActionOf<Arsouf, 'attack'>) =>
    attackWorth(lookups, pieceById(state.units, unit), required(occupants[cellOf(board, target)]));
  return scoring.best(scoring.ofType(actions, 'attack'), worth, floorOf(actions));
}

const CHOOSERS = { deployment: chooseStart, movement: chooseMove, combat: chooseAttack };

/** The crusaders keep a screen round their baggage on the road. The Moslems bar it and go for the baggage. */
export function chooseInArsouf(
  view: ArsoufView,
  actions: readonly ArsoufAction[],
  random: Random,
): ArsoufAction {
  const lookups = new Lookups({ ...stateOf(view), rng: random.position() });
  const chosen = CHOOSERS[view.phase](lookups, actions, random);
  return chosen ?? required(actions.at(-1), 'a legal action');
}
