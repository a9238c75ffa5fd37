import { fieldOf, occupantsOf, pieceCalled } from '../field.js';
import type { ArsoufAction, ArsoufState, ArsoufView } from '../model.js';
import { stateOf } from '../view.js';
import { required } from '../../../core/errors.js';
import { indexBy } from '../../../core/groups.js';
import type { Random } from '../../../core/random.js';
import { best, ofType } from '../../../bots/scoring.js';
import { attackWorth, marchToTown, postsFor } from './posts.js';

/** Baggage starts on the road, and the fighters nearest the way out. */
function chooseStart(
  state: ArsoufState,
  actions: readonly ArsoufAction[],
  random: Random,
): ArsoufAction | undefined {
  const field = fieldOf(state.rules.board);
  const options = ofType(actions, 'deploy');
  const next = (options.find(({ unit }) => unit.startsWith('baggage')) ?? options[0])?.unit;
  return best(
    options.filter(({ unit }) => unit === next),
    ({ unit, to }) => {
      const cell = required(field.board.find(to));
      return (
        (unit.startsWith('baggage') && field.isRoad[cell] ? 9 : 0) -
        (marchToTown(field)[cell] ?? 0) +
        2 * random.fraction()
      );
    },
  );
}

/** The move that most betters a piece's post. */
function chooseMove(
  state: ArsoufState,
  actions: readonly ArsoufAction[],
  random: Random,
): ArsoufAction | undefined {
  const { board } = fieldOf(state.rules.board);
  const occupants = occupantsOf(state);
  const movesOf = indexBy(ofType(actions, 'move'), ({ unit }) => unit);
  const options = state.units.flatMap((piece) => {
    const own = movesOf(piece.id);
    if (own.length === 0) return [];
    const post = postsFor(state, occupants, piece);
    const now = post(piece.at);
    return own.map((move) => ({
      move,
      gain: post(required(board.find(move.to))) - now + 0.4 * (random.fraction() - 0.6),
    }));
  });
  return best(options, ({ gain }) => gain, 0)?.move;
}

function chooseAttack(
  state: ArsoufState,
  actions: readonly ArsoufAction[],
): ArsoufAction | undefined {
  const { board } = fieldOf(state.rules.board);
  const occupants = occupantsOf(state);
  const worth = ({ player, unit, target }: Extract<ArsoufAction, { type: 'attack' }>) =>
    attackWorth(
      state,
      occupants,
      required(pieceCalled(state, player, unit)),
      required(occupants[board.find(target) ?? -1]),
    );
  return best(ofType(actions, 'attack'), worth, 0);
}

/** The crusaders keep a screen round their baggage on the road. The Moslems bar it and go for the baggage. */
export function chooseInArsouf(
  view: ArsoufView,
  actions: readonly ArsoufAction[],
  random: Random,
): ArsoufAction {
  const state = { ...stateOf(view), rng: random.position() };
  const choose = { deployment: chooseStart, movement: chooseMove, combat: chooseAttack }[
    view.phase
  ];
  return choose(state, actions, random) ?? required(actions.at(-1), 'a legal action');
}
