import { expect } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { canonicalJson } from '../../src/core/json.js';

/** Each action that some picks come to, with those picks. It fails at a dead end. */
export function endsOf(picking, picks = []) {
  if (picking.action) return [{ action: picking.action, picks }];
  if (picking.legal.length === 0) throw new Error(`The picks ${picks} lead to no action.`);
  return picking.legal.flatMap((pick) => endsOf(orThrow(picking.pick(pick)), [...picks, pick]));
}

/** Every `stride`-th decision of a game in which a bot plays all sides. */
export function* decisionsOf({ toolkit, opening }, bot, { length, stride = 1, seed = 1 }) {
  const { ruleset } = toolkit;
  const game = ruleset.fork(opening, seed);
  for (let count = 0; count < length && !game.result(); count++) {
    const [player] = game.toAct();
    const state = game.snapshot();
    const [view, actions] = [ruleset.view(state, player), game.legalActions(player)];
    if (count % stride === 0) yield { state, view, actions };
    orThrow(game.play(bot.choose({ ruleset, toolkit, view, actions, seed: count })));
  }
}

export const bytesOf = (array) => Buffer.from(array.buffer).toString('base64');

/** What every encoding promises of every decision. Gives the most picks that an action took. */
export function checkDecision(encoding, { view, actions }) {
  const { spec, toolkit } = encoding;
  const picking = encoding.begin(view, actions);
  expect(encoding.check(view)).toBeNull();

  const ends = endsOf(picking);
  const reached = ends.map(({ action }) => canonicalJson(action));
  expect(reached.sort()).toEqual([...new Set(actions.map(canonicalJson))].sort());
  expect(ends.every(({ picks }) => picks.every((pick) => spec.picks[pick]))).toBe(true);

  const { indexes, values } = picking.sparse();
  expect(new Set(indexes).size).toBe(indexes.length);
  expect(indexes.every((index) => index >= 0 && index < spec.size)).toBe(true);
  expect(values.every((value) => value >= spec.low && value <= spec.high)).toBe(true);

  // A twin has other secrets and other dice, and its actions are listed backwards.
  const { ruleset } = toolkit;
  const twin = ruleset.determinize(view, 'twin');
  const twinActions = ruleset.legalActions(twin, view.viewer).toReversed();
  let twins = [picking, encoding.begin(ruleset.view(twin, view.viewer), twinActions)];
  for (const pick of ends.at(-1).picks) {
    const [one, other] = twins.map((each) => bytesOf(each.observe()) + bytesOf(each.mask()));
    expect(one === other, 'twins have the same numbers').toBe(true);
    twins = twins.map((each) => orThrow(each.pick(pick)));
  }
  return ends.reduce((most, { picks }) => Math.max(most, picks.length), 0);
}

/** The number that an observation has for a feature of a part, in the row of a cell or a piece. */
export function featureOf({ parts }, observation, name, feature, row) {
  const { offset, features, scales, rows } = parts.find((part) => part.name === name);
  const [column, place] = [features.indexOf(feature), row ? rows.indexOf(row) : 0];
  expect(Math.min(column, place), `${feature} of ${row}`).toBeGreaterThanOrEqual(0);
  const index = name === 'board' ? column * rows.length + place : place * features.length + column;
  return observation[offset + index] * scales[column];
}
