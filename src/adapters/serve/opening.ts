import { loadMatch, matchFrom, orThrow, rewind, savedRuleset } from '../../core/index.js';
import { secretSeed, startMatch } from '../../core/index.js';
import type { BaseState, BaseView, Ruleset, Seed } from '../../core/index.js';
import { chosenOptions, read, refuse } from '../input.js';
import type { Extras } from './requests.js';
import type { Operations, Session } from './session.js';

/** Opens a game whose record starts at a state. */
function openAt(session: Session, ruleset: Ruleset, state: BaseState, extras: Extras): object {
  return session.open(matchFrom(ruleset, state), extras);
}

/** A view that was edited may have the right shape, and yet be of no possible game. */
function guessFrom(ruleset: Ruleset, view: BaseView, seed: Seed): BaseState {
  try {
    return ruleset.determinize(view, seed);
  } catch (error) {
    return orThrow(
      refuse('invalid-view', `Invalid view: its parts do not agree. ${String(error)}`),
    );
  }
}

type Op = 'new' | 'load' | 'restore' | 'determinize' | 'fork' | 'rewind' | 'close';

/** The requests that open a game, or close one. */
export const OPENING: Operations<Op> = {
  new(session, request) {
    const { seed = secretSeed() } = request;
    const ruleset = session.ruleset(request.ruleset);
    const match = orThrow(startMatch(ruleset, chosenOptions(ruleset, request, 'request'), seed));
    return { ...session.open(match, request), seed };
  },
  load(session, request) {
    const id = orThrow(savedRuleset(request.save));
    if (!session.library.toolkits.has(id)) {
      const message = `Invalid save: it is a game of ${JSON.stringify(id)}. Start \`serve\` with that ruleset's module in --rulesets.`;
      orThrow(refuse('invalid-request', message, { path: '/save', ruleset: id }));
    }
    const ruleset = session.ruleset(id);
    return session.open(orThrow(loadMatch(ruleset, request.save)), request);
  },
  restore(session, request) {
    const ruleset = session.ruleset(request.ruleset);
    const state = read(ruleset.codecs.state, request.from, 'request', '/from');
    return openAt(session, ruleset, state, request);
  },
  determinize(session, request) {
    const { seed = secretSeed() } = request;
    const ruleset = session.ruleset(request.ruleset);
    const view = read(ruleset.codecs.view, request.view, 'request', '/view');
    const state = read(ruleset.codecs.state, guessFrom(ruleset, view, seed), 'view');
    return { ...openAt(session, ruleset, state, request), seed };
  },
  fork(session, request) {
    const { game, seed = secretSeed() } = request;
    const { ruleset, state } = session.match(game);
    return { ...openAt(session, ruleset, ruleset.fork(state, seed).snapshot(), request), seed };
  },
  rewind(session, request) {
    const branch = orThrow(rewind(session.match(request.game), request.length));
    return session.open(branch, request);
  },
  close(session, { game }) {
    session.close(game);
    return {};
  },
};
