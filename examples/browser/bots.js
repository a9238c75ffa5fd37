/* global Worker */

let worker = null;
let isThinking = false;

/** Abandons the question in hand, so that its answer never comes. */
export function stopBot() {
  if (!isThinking) return;
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  worker = null;
  isThinking = false;
}

/** Asks a bot for an action, in a worker so that the page stays alive while it thinks. */
export function askBot(question, onAnswer, onFailure) {
  worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => {
    isThinking = false;
    onAnswer(data);
  };
  worker.onerror = ({ message = 'Its worker did not load.' }) => {
    stopBot();
    onFailure({ message: `The ${question.bot} bot failed. ${message}` });
  };
  isThinking = true;
  worker.postMessage(question);
}
