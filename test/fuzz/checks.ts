import { renderers } from '../../src/tools/render.js';
import { brief } from './places.js';

const ACTIONS = 24;
const PLAYOUT = 60;

/** A broken promise, as opposed to a throw from the product. */
export class Finding extends Error {}

export function demand(holds, problem) {
  if (!holds) throw new Finding(problem);
}

/** Whether a result is a value. If it is a refusal, it must be a clear one. */
export function isAccepted(result) {
  if (result._tag === 'Right') return true;
  const { code, message } = result.left;
  demand(typeof code === 'string' && code !== '', 'a refusal has no code');
  demand(typeof message === 'string' && message !== '', `the refusal ${code} has no message`);
  demand(!message.includes('[object '), `a refusal is garbled: ${message}`);
  return false;
}

/** The ruleset, with each call announced to `onCall` first, so that a hang can be placed. */
export function watched(ruleset, onCall) {
  const members = { ...ruleset, picture: renderers[ruleset.id] };
  for (const [name, member] of Object.entries(members)) {
    if (typeof member !== 'function') continue;
    members[name] = (...parameters) => {
      onCall(name);
      return member(...parameters);
    };
  }
  return members;
}

function checkSound(ruleset, state) {
  const [violation] = ruleset.violations(state);
  demand(violation === undefined, `play led to a violation: ${violation}`);
}

export function checkPicture(ruleset, view) {
  const [flaw] = /[\w-]+="[^"]*(NaN|undefined|Infinity)/.exec(ruleset.picture(view)) ?? [];
  demand(!flaw, `the picture has a broken attribute: ${flaw?.split('=')[0]}`);
}

function checkReadsBack(ruleset, part, value) {
  const { left: [error] = [] } = ruleset.codecs[part].decode(JSON.parse(JSON.stringify(value)));
  const path = error?.context.map(({ key }) => key).join('/');
  demand(!error, `play led to a ${part} that its codec refuses: /${path} ${error?.message}`);
}

/** What a client does with a state before it acts. */
function checkClient(ruleset, state, action) {
  const view = ruleset.view(state, action?.player ?? null);
  checkReadsBack(ruleset, 'view', view);
  ruleset.toAct(ruleset.determinize(view, 0));
  checkPicture(ruleset, view);
  if (!action) return;
  const preview = ruleset.preview(view, action);
  if (isAccepted(preview)) ruleset.describe(preview.right);
}

function takeTurn(ruleset, state, random, isThorough) {
  const deciding = ruleset.toAct(state);
  demand(deciding.length > 0, 'dead end: nobody is to act');
  const actions = ruleset.legalActions(state, random.pick(deciding));
  demand(actions.length > 0, `dead end: no legal action in ${state.stack.at(-1).kind}`);
  const action = random.pick(actions);
  ruleset.describe(action);
  if (isThorough) checkClient(ruleset, state, action);

  const next = ruleset.apply(state, action);
  demand(isAccepted(next), `a listed ${action.type} is refused: ${next.left?.code}`);
  for (const event of ruleset.step(state, action).right.events) {
    ruleset.describe(event);
    checkReadsBack(ruleset, 'event', event);
  }
  return next.right;
}

/** Plays on from a state that was accepted, through every member that an app or a bot would call. */
export function playOn(ruleset, start, random, length = ACTIONS) {
  const [violation] = ruleset.violations(start);
  demand(violation === undefined, `it is accepted with a violation: ${violation}`);
  let state = start;
  for (let taken = 0; taken < length && !ruleset.result(state); taken++) {
    state = takeTurn(ruleset, state, random, taken % 16 === 0);
    if (taken % 4 === 0) checkSound(ruleset, state);
  }
  checkSound(ruleset, state);
  checkReadsBack(ruleset, 'state', state);

  const { state: later } = ruleset.playout(start, random.below(1e9), (length / ACTIONS) * PLAYOUT);
  checkSound(ruleset, later);
  checkClient(ruleset, later, null);
  ruleset.provenance(later);
  for (const [name, figure] of Object.entries(ruleset.metrics(later))) {
    demand(Number.isFinite(figure), `the metric ${name} is ${brief(figure)}`);
  }
}
