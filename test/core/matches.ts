import { defineRuleset, orThrow, play, startMatch } from '../../src/core/index.js';
import { randomGame } from './games.js';
import { skirmish, skirmishDefinition } from './skirmish.js';

export const played = (match, ...actions) =>
  actions.reduce((before, action) => orThrow(play(before, action)), match);

export const newMatch = (options = {}, seed = 1) => orThrow(startMatch(skirmish, options, seed));

/** A match in which red is about to give orders. */
export const redsMatch = () => newMatch({ position: { toMove: 'red' } });

/** The match that records `randomGame(seed)`. */
export const randomMatch = (seed) =>
  played(newMatch({}, seed), ...randomGame(seed).map(({ action }) => action));

/** Skirmish as a later release might have it, with a fix to the rules of one order. */
export function withOrderFixed(type, fix) {
  const { frames } = skirmishDefinition;
  const actions = { ...frames.orders.actions, [type]: { ...frames.orders.actions[type], ...fix } };
  return defineRuleset({
    ...skirmishDefinition,
    frames: { ...frames, orders: { ...frames.orders, actions } },
  });
}
