import { canonicalJson } from '../core/json.js';
import { readBack } from './data.js';
import {
  accepted,
  actionKey,
  ensure,
  ensureSame,
  newSeed,
  reshuffled,
  type Moment,
} from './expectations.js';

/** A game rebuilt from a view is sound, and looks and answers the same to that viewer. */
export function checkViews(moment: Moment): void {
  const { ruleset, state, action, earlier, random } = moment;
  const otherDice = reshuffled(moment);
  for (const viewer of [...ruleset.players(state), null]) {
    const whose = `The view of ${viewer ?? 'a spectator'}`;
    const view = ruleset.view(state, viewer);
    ensureSame(ruleset.view(otherDice, viewer), view, `${whose} depends on the generator.`);

    const guess = ruleset.determinize(readBack(ruleset.codecs.view, view, whose), newSeed(random));
    const [violation] = ruleset.violations(guess);
    ensure(violation === undefined, `${whose} is determinized into a state in which ${violation}`);
    ensureSame(ruleset.view(guess, viewer), view, `${whose} is changed by determinize.`);
    if (viewer === null) continue;

    const [guessed, real] = [guess, state].map((game) => ruleset.legalActions(game, viewer));
    const [guessedKeys, realKeys] = [guessed, real].map((list) => list?.map(actionKey).sort());
    ensureSame(guessedKeys, realKeys, `The legal actions of ${viewer} show a secret.`);
    ensureSame(guessed, real, `determinize lists the legal actions of ${viewer} in another order.`);
    for (const tried of [...earlier.slice(-10), action].filter(({ player }) => player === viewer)) {
      const answers = [
        ruleset.apply(state, tried),
        ruleset.apply(guess, tried),
        ruleset.preview(view, tried),
      ];
      const refusals = new Set(
        answers.map((answer) => canonicalJson('left' in answer && answer.left)),
      );
      ensure(refusals.size === 1, `The answer to ${canonicalJson(tried)} shows a secret.`);
    }
  }
}

/** While others are still choosing in secret, they cannot tell one choice from another. */
export function checkSecretChoice({ ruleset, state, legal, action, random }: Moment): void {
  const rivals = legal.filter((other) => other !== action && other.type === action.type);
  if (ruleset.toAct(state).length < 2 || rivals.length === 0) return;
  const a = accepted(ruleset.step(state, action), 'A listed action');
  const b = accepted(ruleset.step(state, random.pick(rivals)), 'A listed action');
  const stillChoosing = ruleset.toAct(a.state);
  if (stillChoosing.join() !== ruleset.toAct(b.state).join()) return;

  const waiting = ruleset
    .toAct(state)
    .filter((player) => player !== action.player && stillChoosing.includes(player));
  for (const viewer of waiting.length > 0 ? [...waiting, null] : []) {
    const [seenInA, seenInB] = [a, b].map((twin) => [
      ruleset.view(twin.state, viewer),
      ruleset.viewEvents(twin.events, viewer),
    ]);
    ensureSame(seenInA, seenInB, `A secret ${action.type} shows to ${viewer ?? 'a spectator'}.`);
  }
}
