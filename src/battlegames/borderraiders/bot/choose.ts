import type { Bot } from '../../../bots/bot.js';
import { heuristicOf } from '../../../bots/heuristic.js';
import { best, ofType } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import type { Random } from '../../../core/random.js';
import { DROVER } from '../board.js';
import { fightingValue } from '../men.js';
import type { BorderRaidersAction as Action } from '../model/actions.js';
import type { BorderRaidersView as View } from '../model/view.js';
import { determinize } from '../view.js';
import { bestKill, worthOf } from './appraisal.js';
import { nextMove } from './manoeuvre.js';
import { outlookOf, type Outlook } from './outlook.js';
import type { Weights } from './weights.js';

/** The slowest men take the posts nearest to Grimmigen. */
function post({ rules, board }: Outlook, actions: readonly Action[]) {
  return best(ofType(actions, 'deploy'), ({ unitType, to }) => {
    const distance = board.grid.distance(board.cellOf(to), board.castleGrimmigen);
    return -distance - rules.armies.conrad[unitType].moves;
  });
}

/** The victim that lets a score kill the most in all. An arrow takes the best man. */
function victim(
  { player, rules, theirs, enemiesIn }: Outlook,
  view: View,
  actions: readonly Action[],
) {
  return best(ofType(actions, 'kill'), ({ unit }) => {
    const man = required(theirs.find(({ id }) => id === unit));
    if (view.decision?.kind !== 'casualties') return worthOf(rules, [man]);
    const others = enemiesIn(man.at).filter((other) => other !== man);
    const left = view.decision.points[player] - fightingValue(rules, [man]);
    return worthOf(rules, [man, ...bestKill(rules, others, left)]);
  });
}

/** Both sides retreat toward Grimmigen, where it is safe: Karl to get away, Conrad to stay near. */
function refuge(outlook: Outlook, from: string, actions: readonly Action[]) {
  const { board, ours, steps } = outlook;
  const losers = ours.filter(({ at }) => at === board.cellOf(from));
  return best(ofType(actions, 'retreat'), ({ to }) => {
    const cell = board.cellOf(to);
    const stack = [...losers, ...ours.filter(({ at }) => at === cell)];
    const distance = steps(DROVER, board.castleGrimmigen, cell);
    return -outlook.danger(cell, stack) - distance / 4;
  });
}

/** Arrows go before fights, and at the best man in range. */
function blow({ board, enemiesIn, arrowAt }: Outlook, actions: readonly Action[]) {
  const shot = best(ofType(actions, 'fire'), ({ target }) =>
    arrowAt(enemiesIn(board.cellOf(target))),
  );
  return shot ?? ofType(actions, 'attack')[0];
}

function decide(
  outlook: Outlook,
  view: View,
  actions: readonly Action[],
  random: Random,
): Action | undefined {
  const decision = required(view.decision, 'a decision');
  switch (decision.kind) {
    case 'deployment':
      return post(outlook, actions);
    case 'movement':
      return nextMove(outlook, actions, random);
    case 'combat':
      return blow(outlook, actions);
    case 'casualties':
    case 'hit':
      return victim(outlook, view, actions);
    case 'retreat':
      return refuge(outlook, decision.at, actions);
  }
}

/** Karl sends bands after the cheapest prizes, Conrad hunts them, and both fight at good odds. */
export function borderRaidersBot(weights: Weights): Bot<View, Action> {
  return heuristicOf((view, actions, random) => {
    const first = required(actions[0], 'a legal action');
    const outlook = outlookOf(determinize(view), first.player, weights, actions);
    return decide(outlook, view, actions, random) ?? first;
  });
}
