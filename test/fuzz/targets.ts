import fc from 'fast-check';
import { decode } from '../../src/core/codec/codec.js';
import { history, loadMatch, replay, saveMatch, undo, viewLog } from '../../src/core/index.js';
import { checkPicture, demand, isAccepted, playOn } from './checks.js';
import { damageTo, junk, mutationsOf } from './mutations.js';
import { brief } from './places.js';
import { matchAfter } from './samples.js';

/*
 * Each kind of input. A target gives the `inputs` to draw from, and a `check` that says whether one
 * was accepted, and throws if it was neither refused clearly nor fit to use.
 */

const SHORT = 4;

const orJunk = (inputs) =>
  fc.oneof({ arbitrary: inputs, weight: 19 }, { arbitrary: junk, weight: 1 });

const noting = (context, inputs) =>
  inputs.map(({ value, note }) => ({ value, note: `${brief(context)} with ${note}` }));

const someEntries = (ruleset, game, random) =>
  history(matchAfter(ruleset, random.pick(game.states), random));

function options(ruleset, game, random) {
  return {
    inputs: orJunk(mutationsOf(random.pick(game.options))),
    check(input) {
      const state = ruleset.setup(input, 1);
      if (!isAccepted(state)) return false;
      playOn(ruleset, state.right, random);
      return true;
    },
  };
}

function state(ruleset, game, random) {
  return {
    inputs: orJunk(mutationsOf(random.pick(game.states), [random.pick(game.states)])),
    check(input) {
      const decoded = decode(ruleset.codecs.state, input, 'invalid-save');
      if (!isAccepted(decoded)) return false;
      playOn(ruleset, decoded.right, random);
      return true;
    },
  };
}

function view(ruleset, game, random) {
  const [own, other] = [random.pick(game.states), random.pick(game.states)].map((seen) =>
    ruleset.view(seen, random.pick([null, ...ruleset.players(seen), ...ruleset.toAct(seen)])),
  );
  return {
    inputs: orJunk(mutationsOf(own, [other])),
    check(input) {
      const decoded = decode(ruleset.codecs.view, input, 'invalid-save');
      if (!isAccepted(decoded)) return false;
      const guess = ruleset.determinize(decoded.right, 0);
      for (const player of ruleset.toAct(guess)) ruleset.legalActions(guess, player);
      checkPicture(ruleset, decoded.right);
      return true;
    },
  };
}

const liveState = (ruleset, game, random) =>
  random.pick(game.states.filter((it) => !ruleset.result(it)));

function action(ruleset, game, random) {
  const before = liveState(ruleset, game, random);
  const player = random.pick(ruleset.toAct(before));
  const legal = random.shuffled(ruleset.legalActions(before, player)).slice(0, 20);
  const others = someEntries(ruleset, game, random).map((entry) => ({ ...entry.action, player }));
  const base = random.pick([legal[0], legal[0], others[0] ?? legal[0]]);
  const seen = ruleset.view(before, player);
  // Most edits of something so small spoil its shape, and would never reach the rules.
  const wellShaped = fc
    .array(mutationsOf(base, [...legal, ...others, seen.units ?? []]), {
      minLength: 1,
      maxLength: 12,
    })
    .map((edits) => edits.find(({ value }) => ruleset.codecs.action.is(value)) ?? edits[0]);
  return {
    inputs: noting(base, orJunk(wellShaped)),
    check(input) {
      const next = ruleset.apply(before, input);
      const isTaken = isAccepted(next);
      demand(isAccepted(ruleset.fork(before, 0).play(input)) === isTaken, 'a fork disagrees');
      const preview = ruleset.preview(seen, input);
      if (isAccepted(preview)) ruleset.describe(preview.right);
      const decoded = ruleset.codecs.action.decode(input);
      if (decoded.right) ruleset.describe(decoded.right);
      isAccepted(ruleset.outcomes(before, input));
      if (isTaken) playOn(ruleset, next.right, random, SHORT);
      return isTaken;
    },
  };
}

function faces(ruleset, game, random) {
  const match = matchAfter(ruleset, liveState(ruleset, game, random), random);
  const entries = history(match);
  const index = Math.max(
    0,
    entries.findIndex(({ rolls }) => rolls.length > 0),
  );
  const { action: taken, rolls } = entries[index];
  return {
    inputs: noting(taken, orJunk(mutationsOf(rolls.map(({ face }) => face)))),
    check(input) {
      const step = ruleset.step(replay(match, index).right, taken, input);
      if (!isAccepted(step)) return false;
      playOn(ruleset, step.right.state, random, SHORT);
      return true;
    },
  };
}

function save(ruleset, game, random) {
  const text = saveMatch(matchAfter(ruleset, random.pick(game.states), random));
  const whole = JSON.parse(text);
  const written = (wrap) => (edit) => ({ ...edit, value: JSON.stringify(wrap(edit.value)) ?? '' });
  return {
    inputs: orJunk(
      fc.oneof(
        damageTo(text),
        mutationsOf(whole).map(written((value) => value)),
        mutationsOf({ log: whole.log }).map(written((value) => ({ ...whole, ...value }))),
      ),
    ),
    check(input) {
      const loaded = loadMatch(ruleset, input);
      if (!isAccepted(loaded)) return false;
      const match = loaded.right;
      demand(isAccepted(loadMatch(ruleset, saveMatch(match))), 'it does not open once saved again');
      isAccepted(replay(match));
      for (const player of ruleset.players(match.state)) {
        isAccepted(undo(match, player));
        for (const event of viewLog(match, player)) ruleset.describe(event);
      }
      for (const entry of history(match)) ruleset.describe(entry.action);
      playOn(ruleset, match.state, random, SHORT);
      return true;
    },
  };
}

export const TARGETS = { options, state, view, action, faces, save };
