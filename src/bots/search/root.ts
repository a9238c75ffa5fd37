import { required } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { Situation } from '../bot.js';
import { inTrialOrder } from './candidates.js';
import type { Guide } from './guide.js';
import { iterate, nodeFor, type Node } from './tree.js';

const meanOf = ({ worth, visits }: Node): number => (visits > 0 ? worth / visits : 0);

/** The sort is stable, so the guide's choice stays ahead of its equals. */
const bestFirst = (nodes: readonly Node[]): Node[] =>
  nodes.toSorted((a, b) => meanOf(b) - meanOf(a));

/**
 * Shares the iterations among the actions by sequential halving: all are tried alike, the worse half
 * is dropped, and so on. In each round they meet the same guess and the same dice.
 */
export function searchFrom(
  situation: Situation,
  guide: Guide,
  iterations: number,
  isLate: () => boolean,
): BaseAction {
  const { ruleset, view, actions, seed } = situation;
  const order = inTrialOrder(actions, guide.bot?.choose(situation), createRandom(`order:${seed}`));
  let field = order.slice(0, guide.breadth ?? Math.ceil(iterations / 2)).map(nodeFor);
  let left = iterations;

  for (let round = 0; field.length > 1 && left >= field.length;) {
    const stages = 32 - Math.clz32(field.length - 1);
    const rounds = Math.max(1, Math.floor(left / stages / field.length));
    for (const last = round + rounds; round < last; round++) {
      const luck = `${seed}:${round}`;
      const guess = ruleset.determinize(view, luck);
      for (const node of field) {
        if (isLate()) return required(bestFirst(field)[0]).action;
        const game = ruleset.fork(guess, luck);
        iterate({ ruleset, guide, game, random: createRandom(luck) }, node);
      }
    }
    left -= rounds * field.length;
    field = bestFirst(field).slice(0, Math.ceil(field.length / 2));
  }
  return required(field[0], 'a legal action').action;
}
