import { isRight } from 'fp-ts/lib/Either.js';
import { orThrow, required } from '../../core/errors.js';
import type { BaseAction } from '../../core/ruleset.js';
import { inTrialOrder, isSameAction } from './candidates.js';
import { advice, obey, playOn, worthOf, type Trial } from './trial.js';

/** An action after those above it, in whatever guess and with whatever dice. */
export interface Node {
  readonly action: BaseAction;
  readonly children: Node[];
  visits: number;
  /** The sum of what the visits were worth to the action's player. */
  worth: number;
  /** Visits to its parent in which it was wanted, but not legal. */
  misses: number;
  /** Whether its children are known to be all the legal actions, in some guess. */
  isSpent: boolean;
}

const EXPLORATION = 0.35;

export function nodeFor(action: BaseAction): Node {
  return { action, children: [], visits: 0, worth: 0, misses: 0, isSpent: false };
}

/** Plays a listed action, or else one that the guide's bot has made up. */
function take({ game, guide }: Trial, action: BaseAction): void {
  if (guide.bot) obey(game, guide.bot, action);
  else orThrow(game.play(action));
}

/** Takes an action that the node has no child for, if there is one. */
function expand(trial: Trial, node: Node, player: string): Node | undefined {
  const actions = trial.game.legalActions(player);
  const action = inTrialOrder(actions, advice(trial, player, actions), [], trial.random).find(
    (candidate) => !node.children.some((child) => isSameAction(child.action, candidate)),
  );
  node.isSpent = !action;
  if (!action) return undefined;
  take(trial, action);
  node.children.push(nodeFor(action));
  return node.children.at(-1);
}

/** Takes the child with the highest upper bound, among those that are legal in this guess. */
function select({ game }: Trial, node: Node, player: string): Node | undefined {
  // Roots serve for the usual logarithm, since they are the same in every JavaScript engine.
  const bound = ({ worth, visits, misses }: Node): number =>
    worth / visits + EXPLORATION * Math.sqrt(Math.sqrt(node.visits - misses) / visits);
  const own = node.children.filter(({ action }) => action.player === player);
  for (const child of own.sort((a, b) => bound(b) - bound(a))) {
    if (isRight(game.play(child.action))) return child;
    child.misses++;
  }
  return undefined;
}

function isDeferred({ ruleset, guide, game }: Trial, player: string): boolean {
  return guide.defers?.(ruleset.view(game.snapshot(), player)) ?? false;
}

/** Goes down the tree to a new node, a deferred decision or the end. Nodes widen as they are visited. */
function descend(trial: Trial, root: Node): Node[] {
  take(trial, root.action);
  const path = [root];
  for (let node = root; node.visits > 0; path.push(node)) {
    const [player] = trial.game.toAct();
    if (player === undefined || isDeferred(trial, player)) break;
    const { length } = node.children;
    const hasRoom = !node.isSpent && length * length < node.visits;
    node = required(
      (hasRoom ? expand(trial, node, player) : undefined) ??
        select(trial, node, player) ??
        expand(trial, node, player),
      'a legal action',
    );
  }
  return path;
}

/** One iteration, through a given action at the root. Gives what it was worth to that action's player. */
export function iterate(trial: Trial, root: Node): number {
  const path = descend(trial, root);
  playOn(trial, trial.guide.depth ?? Infinity);
  const worths = new Map<string, number>();
  for (const node of path) {
    const { player } = node.action;
    if (!worths.has(player)) worths.set(player, worthOf(trial, player));
    node.visits++;
    node.worth += worths.get(player) ?? 0;
  }
  return worths.get(root.action.player) ?? 0;
}
