import { isRight } from 'fp-ts/lib/Either.js';
import { canonicalJson, isObject } from '../core/json.js';
import { isPlainJson } from './data.js';
import { accepted, ensure, type Moment } from './expectations.js';

/** There is English for all that a player is shown, with their view and without it. */
export function checkWords({ ruleset, state, action, next }: Moment): void {
  const view = ruleset.view(state, action.player);
  ensure(Boolean(ruleset.prompt(view)), `The decision in "${view.phase}" has no prompt.`);
  ensure(isPlainJson(ruleset.promptFacts(view)), "A prompt's facts are not plain JSON.");
  ensure(Boolean(ruleset.goal(view)), '`goal` gives no text.');

  const { events } = accepted(ruleset.step(state, action), 'A listed action');
  const preview = ruleset.preview(view, action);
  for (const reader of [undefined, view, ruleset.view(next, null)]) {
    for (const item of [action, ...events]) {
      ensure(Boolean(ruleset.describe(item, reader)), `${canonicalJson(item)} has no description.`);
    }
    if (isRight(preview) && isObject(preview.right) && preview.right.kind !== 'plain') {
      const complaint = `\`describe\` has no text for the preview ${canonicalJson(preview.right)}.`;
      ensure(Boolean(ruleset.describe(preview.right, reader)), complaint);
    }
  }
}
