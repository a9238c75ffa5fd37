import { isLeft } from 'fp-ts/lib/Either.js';
import { changesFrom } from '../core/json.js';
import type { BaseState } from '../core/ruleset.js';
import {
  accepted,
  apartFromRng,
  ensure,
  ensureRefused,
  newSeed,
  reshuffled,
  type Moment,
} from './expectations.js';

/** Tells the successors of one state apart, whatever their generators. */
const changesTo = (state: BaseState, next: BaseState): string =>
  changesFrom(state, { ...next, rng: state.rng });

/** The faces that an action rolled decide its result, and no others are taken in their place. */
export function checkFaces(moment: Moment): void {
  const { ruleset, state, action, next } = moment;
  const { rolls } = accepted(ruleset.step(state, action), 'A listed action');
  const faces = rolls.map(({ face }) => face);
  const forced = accepted(
    ruleset.step(reshuffled(moment), action, faces),
    'An action with its own faces',
  );
  ensure(apartFromRng(forced.state) === apartFromRng(next), 'The same faces give another result.');
  ensureRefused(ruleset.step(state, action, [...faces, 1]), 'A surplus face');

  const [first] = rolls;
  if (!first) return;
  ensureRefused(ruleset.step(state, action, faces.slice(0, -1)), 'A missing face');
  ensureRefused(ruleset.step(state, action, faces.with(0, first.sides + 1)), 'An impossible face');
}

/** Looking at every successor is slow, so the check below is kept to short lists. */
const LONGEST_LIST = 80;

/** A playout takes a listed action. */
export function checkPlayoutStep({ ruleset, state, random }: Moment): void {
  const listed = ruleset.toAct(state).flatMap((player) => ruleset.legalActions(state, player));
  if (listed.length > LONGEST_LIST) return;
  const reached = changesTo(state, ruleset.playout(state, newSeed(random), 1).state);
  const isExplained = listed.some((action) => {
    const answer = ruleset.outcomes(state, action);
    return (
      isLeft(answer) || answer.right.some((outcome) => changesTo(state, outcome.state) === reached)
    );
  });
  ensure(isExplained, 'A playout took an action that is not listed.');
}

/** `outcomes` is a distribution that holds both what `apply` and what a fork make of an action. */
export function checkOutcomes({ ruleset, state, action, next, random }: Moment): void {
  const answer = ruleset.outcomes(state, action);
  if (isLeft(answer) && answer.left.code === 'too-many-outcomes') return;
  const outcomes = accepted(answer, 'The outcomes of a listed action');
  const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
  ensure(Math.abs(total - 1) < 1e-9, `The probabilities of the outcomes add up to ${total}.`);
  const states = new Set(outcomes.map((outcome) => changesTo(state, outcome.state)));
  ensure(states.size === outcomes.length, 'Equal outcomes are not merged.');
  ensure(states.has(changesTo(state, next)), 'The outcomes lack what happened.');

  const fork = ruleset.fork(state, newSeed(random));
  accepted(fork.play(action), 'A listed action on a fork');
  ensure(states.has(changesTo(state, fork.snapshot())), 'Playing in place differs from apply.');
}
