/* global Worker */
import { $, say } from './dom.js';

const PAUSE_MS = 250;

let worker = null;
let pause;

/** Abandons the question in hand, so that its answer never comes. */
export function stopBot() {
  clearTimeout(pause);
  if (!worker?.onmessage) return;
  worker.terminate();
  worker = worker.onmessage = worker.onerror = null;
}

/** Asks a bot for an action, in a worker so that the page stays alive while it thinks. */
export function askBot(bot, { ruleset, state }, player, nextSeed, onAnswer) {
  worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => {
    worker.onmessage = null;
    pause = setTimeout(onAnswer, $('quick').checked ? 0 : PAUSE_MS, data);
  };
  worker.onerror = ({ message = 'Its worker did not load.' }) => {
    stopBot();
    say({ message: `The ${bot} bot failed. ${message}` });
  };
  const [view, actions] = [ruleset.view(state, player), ruleset.legalActions(state, player)];
  worker.postMessage({ bot, rulesetId: ruleset.id, view, actions, seed: nextSeed(player) });
}
