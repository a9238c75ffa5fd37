import { codec as c, history, loadMatch, matchFrom, viewLog } from '../../core/index.js';
import { orThrow, play, savedRuleset, saveMatch, startMatch, undo } from '../../core/index.js';
import { secretSeed } from '../../core/index.js';
import type { BaseAction, BaseState, BaseView, Ruleset, Seed } from '../../core/index.js';
import { pictureOf } from '../picture.js';
import { chosenOptions, read, refuse } from '../input.js';
import { eventReport, playerNamed, positionReport, viewerNamed } from './position.js';
import { PROTOCOL, type Extras, type Request } from './requests.js';
import type { Session } from './session.js';

type Operations = {
  readonly [Op in Request['op']]: (session: Session, request: Request<Op>) => object;
};

const actionFor = ({ codecs }: Ruleset, input: unknown): BaseAction =>
  orThrow(c.decode(codecs.action, input, 'invalid-action'));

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

function botsChoice(session: Session, request: Request<'bot'>): object {
  const { game, seed = secretSeed() } = request;
  const match = session.match(game);
  const { ruleset, state } = match;
  const player = playerNamed(match, request.player, '/player');
  const toolkit = session.toolkit(ruleset.id);
  const usual = toolkit.heuristic ? 'heuristic' : 'search';
  const bot = session.library.bot(request.bot ?? usual);
  const actions = ruleset.legalActions(state, player);
  if (actions.length === 0) {
    if (ruleset.result(state)) orThrow(refuse('game-over', 'The game is over.'));
    const details = { player, toAct: ruleset.toAct(state) };
    orThrow(refuse('not-your-turn', `There is nothing for ${player} to decide.`, details));
  }
  const action = bot.choose({ ruleset, toolkit, view: ruleset.view(state, player), actions, seed });
  return { action: actionFor(ruleset, action), seed };
}

/** What each request does. A refusal is thrown. */
export const OPERATIONS: Operations = {
  hello({ library }, { protocol = PROTOCOL }) {
    if (protocol === PROTOCOL) return { protocol, version: library.version };
    const message = `This release speaks protocol ${PROTOCOL}, not ${protocol}.`;
    return orThrow(refuse('unsupported-protocol', message, { supported: [PROTOCOL] }));
  },
  list(session, { ruleset }) {
    const ids = ruleset === undefined ? [...session.library.toolkits.keys()] : [ruleset];
    const listed = ids.map((typed) => {
      const { id, title, version, scenarios, optionalRules } = session.ruleset(typed);
      return { id, title, version, scenarios, optionalRules };
    });
    return { rulesets: listed };
  },

  new(session, request) {
    const { seed = secretSeed() } = request;
    const ruleset = session.ruleset(request.ruleset);
    const match = orThrow(startMatch(ruleset, chosenOptions(ruleset, request, 'request'), seed));
    return { ...session.open(match, request), seed };
  },
  load(session, request) {
    const ruleset = session.ruleset(orThrow(savedRuleset(request.save)));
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
  close(session, { game }) {
    session.close(game);
    return {};
  },

  play(session, request) {
    const { game, action, faces } = request;
    const before = session.match(game);
    const match = orThrow(play(before, actionFor(before.ruleset, action), faces));
    const [entry] = history(match, before.length);
    session.keep(game, match);
    return { ...positionReport(match, request, entry?.events), rolls: entry?.rolls };
  },
  undo(session, request) {
    const before = session.match(request.game);
    const match = orThrow(undo(before, playerNamed(before, request.player, '/player')));
    session.keep(request.game, match);
    return positionReport(match, request);
  },

  look: (session, request) => positionReport(session.match(request.game), request),
  log(session, { game, viewer, since, text }) {
    const match = session.match(game);
    const events = viewLog(match, viewerNamed(match, viewer, '/viewer'), since);
    return eventReport(match.ruleset, events, text);
  },
  preview(session, request) {
    const { ruleset, state } = session.match(request.game);
    const action = actionFor(ruleset, request.action);
    const preview = orThrow(ruleset.preview(ruleset.view(state, action.player), action));
    return { preview, ...(request.text && { text: ruleset.describe(preview) }) };
  },
  outcomes(session, request) {
    const { ruleset, state: now } = session.match(request.game);
    const outcomes = orThrow(ruleset.outcomes(now, actionFor(ruleset, request.action)));
    return {
      outcomes: outcomes.map(({ probability, state }) => ({
        probability,
        ...positionReport({ ruleset, state }, request),
      })),
    };
  },
  playout(session, request) {
    const { game, seed = secretSeed(), maxActions } = request;
    const { ruleset, state: now } = session.match(game);
    const { state, actions } = ruleset.playout(now, seed, maxActions);
    return { ...positionReport({ ruleset, state }, request), played: actions, seed };
  },
  bot: botsChoice,
  describe(session, { ruleset: id, action, event }) {
    const ruleset = session.ruleset(id);
    if (!action === !event) {
      orThrow(refuse('invalid-request', 'Invalid request: expected an "action" or an "event".'));
    }
    const item = action
      ? actionFor(ruleset, action)
      : read(ruleset.codecs.event, event, 'request', '/event');
    return { text: ruleset.describe(item) };
  },
  audit(session, { game }) {
    const { ruleset, state } = session.match(game);
    return { violations: ruleset.violations(state), provenance: ruleset.provenance(state) };
  },
  render(session, { game, viewer }) {
    const match = session.match(game);
    const view = match.ruleset.view(match.state, viewerNamed(match, viewer, '/viewer'));
    return { svg: pictureOf(session.toolkit(match.ruleset.id), view) };
  },
  save: (session, { game }) => ({ save: saveMatch(session.match(game)) }),
};
