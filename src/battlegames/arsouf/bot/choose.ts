import { heuristicOf, scoring, type Bot } from '../../../bots/index.js';
import { required, type ActionOf, type Random } from '../../../core/index.js';
import { cellOf } from '../board.js';
import type { Arsouf } from '../game.js';
import { troopOf } from '../lookups.js';
import type { ArsoufAction, ArsoufView } from '../model.js';
import { stateOf } from '../view.js';
import { blowOf } from './blows.js';
import { Sketch } from './sketch.js';
import { optionsByPiece } from './moves.js';
import type { WeightsBySide } from './weights.js';

/** The most that chance takes off the worth of a move, so that no two games are alike. */
const WHIM = 0.005;

/** The gain that an action must bring. Where a house rule forbids ending the phase, any will do. */
const floorOf = (actions: readonly ArsoufAction[]): number =>
  actions.some(({ type }) => type === 'end-phase') ? 0 : -Infinity;

/** The strongest start nearest the way out, with their leader among them. Baggage comes last. */
function chooseStart(sketch: Sketch, actions: readonly ArsoufAction[], random: Random) {
  const { board, ways, state } = sketch;
  const options = scoring.ofType(actions, 'deploy');
  const ids = new Set(options.map(({ unit }) => unit));
  const next = scoring.best(
    state.offBoard.filter(({ id }) => ids.has(id)),
    (piece) => {
      const { value, leadership = 0 } = troopOf(state.rules, piece);
      return value + 0.75 * leadership;
    },
  );
  // The Moslems' way leads to the camp, and the crusaders' to Arsouf.
  const camp = board.isStart.crusaders.indexOf(true);
  const distance =
    state.toMove === 'moslems' && camp >= 0
      ? ways.walkTo(camp)
      : (cell: number) => ways.march(cell);
  return scoring.best(
    options.filter(({ unit }) => unit === next?.id),
    ({ to }) => random.fraction() - distance(cellOf(board, to)),
  );
}

/** The best move of the first piece that can better its post. */
function chooseMove(sketch: Sketch, actions: readonly ArsoufAction[], random: Random) {
  const floor = floorOf(actions);
  for (const options of optionsByPiece(sketch, actions, floor < 0 ? Infinity : WHIM)) {
    const best = scoring.best(options, ({ gain }) => gain - WHIM * random.fraction(), floor);
    if (best) return best.move;
  }
  return undefined;
}

function chooseAttack(sketch: Sketch, actions: readonly ArsoufAction[]) {
  const { board, fighters, occupants } = sketch;
  const byId = new Map(fighters.map((fighter) => [fighter.piece.id, fighter]));
  const gainOf = ({ unit, target }: ActionOf<Arsouf, 'attack'>) => {
    const attacker = required(byId.get(unit));
    const defender = required(occupants[cellOf(board, target)]);
    const support = sketch.supportAt(defender.side, attacker.at);
    return blowOf(sketch, attacker, attacker.at, defender, attacker.strength, support).gain;
  };
  return scoring.best(scoring.ofType(actions, 'attack'), gainOf, floorOf(actions));
}

const CHOOSERS = { deployment: chooseStart, movement: chooseMove, combat: chooseAttack };

/** The crusaders march in close order round their baggage. The Moslems bar the way, and strike where it is weak. */
export const heuristicWith = (weights: WeightsBySide): Bot<ArsoufView, ArsoufAction> =>
  heuristicOf((view, actions, random) => {
    const sketch = new Sketch(stateOf(view), weights[view.toMove]);
    const chosen = CHOOSERS[view.phase](sketch, actions, random);
    return chosen ?? required(actions.at(-1), 'a legal action');
  });
