import { canonicalJson } from '../core/json.js';
import { history, matchFrom, play, type Match } from '../core/match/match.js';
import { replay } from '../core/match/replay.js';
import { loadMatch, saveMatch } from '../core/match/save.js';
import { createRandom, type Random } from '../core/random.js';
import type { BaseAction, Ruleset } from '../core/ruleset.js';
import { checkFaces, checkOutcomes, checkPlayoutStep } from './chance.js';
import { checkPlainData } from './data.js';
import { accepted, apartFromRng, ensure, ensureRefused, ensureSame } from './expectations.js';
import { checkKeyOrder, reordered } from './key-order.js';
import { checkJunk, checkListed, checkUnlisted } from './legality.js';
import { checkOwnership, leavingAlone } from './ownership.js';
import { checkSecretChoice, checkViews } from './secrecy.js';
import { checkWords } from './words.js';

const CHECKS = [
  checkPlainData,
  checkWords,
  checkFaces,
  checkOutcomes,
  checkPlayoutStep,
  checkListed,
  checkUnlisted,
  checkJunk,
  checkViews,
  checkSecretChoice,
  checkOwnership,
  checkKeyOrder,
];

/** Every check runs on the first few actions of each type, and on one in so many after that. */
const FIRST_FEW = 2;
const ONE_IN = 25;

const LONGEST_PLAYOUT = 1_000_000;

/** Picks a type of action and then an action, so that rare types get their turn. */
function pickAction(legal: readonly BaseAction[], random: Random): BaseAction {
  if (random.below(8) > 0) return random.pick(legal);
  const type = random.pick([...new Set(legal.map((action) => action.type))]);
  return random.pick(legal.filter((action) => action.type === type));
}

function start(ruleset: Ruleset, options: unknown, seed: number): Match {
  const setUp = (input: unknown) => accepted(ruleset.setup(input, seed), 'The options');
  const match = matchFrom(ruleset, leavingAlone('setup', options, setUp));
  ensureSame(setUp(options), match.state, 'One seed gives two games.');
  ensureSame(
    setUp(reordered(options, createRandom(seed))),
    match.state,
    "setup depends on the order of its options' keys.",
  );
  const other = accepted(ruleset.setup(options, seed + 1), 'The options');
  ensure(apartFromRng(other) === apartFromRng(match.state), 'setup depends on the seed.');
  for (const junk of [null, [], 'options', { ...(options as object), noSuchKey: 1 }]) {
    ensureRefused(ruleset.setup(junk, seed), 'A malformed set of options');
  }
  return match;
}

function checkRecord(match: Match, random: Random): void {
  const text = saveMatch(match);
  const loaded = accepted(loadMatch(match.ruleset, text), 'A save');
  ensureSame(
    [loaded.state, history(loaded)],
    [match.state, history(match)],
    'A loaded save differs.',
  );
  ensureSame(accepted(replay(loaded), 'A replay'), match.state, 'A replay ends in another state.');
  const stored = JSON.stringify(reordered(JSON.parse(text), random));
  const what = 'A save whose keys are in another order';
  const again = accepted(replay(accepted(loadMatch(match.ruleset, stored), what)), what);
  ensureSame(again, match.state, `${what} replays to another state.`);
  ensureRefused(loadMatch(match.ruleset, text.slice(0, text.length / 2)), 'Half a save');
}

function checkEnding({ ruleset, state }: Match, seed: number): void {
  const before = canonicalJson(state);
  const end = ruleset.playout(state, seed, LONGEST_PLAYOUT).state;
  ensure(canonicalJson(state) === before, 'A playout changed its input.');
  const { turn, phase } = ruleset.view(end, null);
  ensure(
    ruleset.result(end) !== null,
    `A playout did not end in ${LONGEST_PLAYOUT} actions. It is still in "${phase}" of turn ${turn}.`,
  );
  ensureSame([...ruleset.toAct(end), ...ruleset.violations(end)], [], 'A playout ended unsoundly.');
  ensure(Object.values(ruleset.metrics(end)).every(Number.isFinite), 'A metric is not a number.');
  for (const viewer of [...ruleset.players(end), null]) {
    const view = ruleset.view(end, viewer);
    ensureSame(
      ruleset.view(ruleset.determinize(view, seed), viewer),
      view,
      'A last view is changed by determinize.',
    );
  }
}

/** Plays one random game, checking the contract as it goes. */
export function walk(
  ruleset: Ruleset,
  options: unknown,
  seed: number,
  { maxActions, openTable }: { maxActions: number; openTable: boolean },
): void {
  const random = createRandom(`walk:${seed}`);
  const seen = new Map<string, number>();
  const earlier: BaseAction[] = [];
  let match = start(ruleset, options, seed);
  // It follows the whole game, since a fault of playing in place may show only many actions later.
  let fork = ruleset.fork(match.state, seed);

  while (match.length < maxActions && !ruleset.result(match.state)) {
    const { state } = match;
    ensure(ruleset.toAct(state).length > 0, 'Nobody is to act, and there is no result.');
    const player = random.pick(ruleset.toAct(state));
    const legal = ruleset.legalActions(state, player);
    if (legal.length === 0) {
      const { phase } = ruleset.view(state, player);
      throw new Error(`In "${phase}", ${player} is to act and has no legal action.`);
    }
    const action = pickAction(legal, random);
    match = accepted(play(match, action), `The listed ${canonicalJson(action)}`);
    const [violation] = ruleset.violations(match.state);
    ensure(violation === undefined, `After ${canonicalJson(action)}, ${violation}`);

    const hasRolled = history(match, match.length - 1).some(({ rolls }) => rolls.length > 0);
    if (hasRolled) fork = ruleset.fork(match.state, seed);
    else accepted(fork.play(action), 'A listed action on a fork');

    const times = (seen.get(action.type) ?? 0) + 1;
    seen.set(action.type, times);
    if (times <= FIRST_FEW || random.below(ONE_IN) === 0) {
      ensure(
        apartFromRng(fork.snapshot()) === apartFromRng(match.state),
        'Playing in place differs from apply.',
      );
      const moment = {
        ruleset,
        state,
        legal,
        action,
        next: match.state,
        earlier,
        random,
        openTable,
      };
      for (const check of CHECKS) check(moment);
    }
    earlier.push(action, random.pick(legal));
  }
  checkRecord(match, random);
  checkEnding(match, seed);
}
