import { required } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction, BaseState } from '../../core/ruleset.js';
import type { Guide, Situation } from '../bot.js';
import type { Budget } from './budget.js';
import { inTrialOrder } from './candidates.js';
import { gainOver, meanOf } from './gains.js';
import { iterate, nodeFor, type Node } from './tree.js';

/** An action at the root, with what it was worth in each round. */
interface Candidate {
  readonly node: Node;
  readonly worths: number[];
}

/** A gain over the guide's choice that is too small to count. */
const TRIFLE = 0.0005;

/** Whether one action did better than another, round by round, by more than chance explains. */
function isBetter({ worths }: Candidate, other: Candidate, hasPlayouts: boolean): boolean {
  const { mean, error, pairs } = gainOver(worths, other.worths);
  if (!hasPlayouts) return mean > TRIFLE + error;
  // A few playouts may agree by luck, and the best of several rivals was picked for its luck.
  return pairs > 2 && mean > TRIFLE + error * (1.5 + 8 / pairs);
}

const bestFirst = (field: readonly Candidate[]): Candidate[] =>
  field
    .map((candidate) => ({ candidate, mean: meanOf(candidate.worths) }))
    .sort((a, b) => b.mean - a.mean)
    .map(({ candidate }) => candidate);

/** The search for one decision. In each round every action meets the same guess and the same dice. */
class Rounds {
  private iterations = 0;
  private round = -1;
  private guess: BaseState | undefined;

  constructor(
    private readonly situation: Situation,
    private readonly guide: Guide,
    private readonly budget: Budget,
  ) {}

  get spent(): number {
    return this.budget(this.iterations);
  }

  /** Gives a candidate its next iteration. */
  visit(candidate: Candidate): Candidate {
    const { ruleset, view, seed } = this.situation;
    const round = candidate.worths.length;
    const luck = `${seed}:${round}`;
    if (round !== this.round) this.guess = ruleset.determinize(view, luck);
    this.round = round;
    const game = ruleset.fork(required(this.guess), luck);
    const trial = { ruleset, guide: this.guide, game, random: createRandom(luck) };
    candidate.worths.push(iterate(trial, candidate.node));
    this.iterations++;
    return candidate;
  }

  /** Tries actions once each, until a share of the budget is gone. */
  admit(actions: readonly BaseAction[], share: number): Candidate[] {
    const field: Candidate[] = [];
    for (const action of actions) {
      field.push(this.visit({ node: nodeFor(action), worths: [] }));
      if (this.spent >= (field.length > 1 ? share : 1)) break;
    }
    return field;
  }

  /** Plays whole rounds until a share of the budget is gone, or part of one if all of it is. */
  playUntil(share: number, field: readonly Candidate[]): void {
    while (this.spent < share) {
      for (const candidate of field) if (this.spent < 1) this.visit(candidate);
    }
  }
}

/**
 * Chooses by sequential halving: the actions are tried alike, the worse half is dropped, and so on.
 * The guide's choice stays in to the end, and only a clearly better action takes its place.
 */
export function searchFrom(situation: Situation, guide: Guide, budget: Budget): BaseAction {
  const { ruleset, view, actions, seed } = situation;
  const order = inTrialOrder(
    actions,
    guide.bot?.choose(situation),
    guide.shortlist?.(ruleset.determinize(view, seed), actions, ruleset) ?? [],
    createRandom(`order:${seed}`),
  );
  const rounds = new Rounds(situation, guide, budget);
  const hasPlayouts = guide.depth !== 0;
  // One look at a position says much, and one playout little, so playouts get fewer actions.
  const field = rounds.admit(order, hasPlayouts ? 0.25 : 1);
  const holders = guide.bot ? field.splice(0, 1) : [];

  let rivals = bestFirst(field);
  while (rivals.length > 0 && rivals.length + holders.length > 1 && rounds.spent < 1) {
    const stagesLeft = 32 - Math.clz32(rivals.length + holders.length - 1);
    const { spent } = rounds;
    const playing = [...holders, ...rivals];
    rounds.playUntil(Math.min(1, spent + (1 - spent) / stagesLeft), playing);
    rivals = bestFirst(rivals).slice(0, Math.ceil(playing.length / 2) - holders.length || 1);
  }

  const [[holder], [rival]] = [holders, rivals];
  const winner = rival && (!holder || isBetter(rival, holder, hasPlayouts)) ? rival : holder;
  return required(winner, 'a legal action').node.action;
}
