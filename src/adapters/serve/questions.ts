import { isPromise } from '../../bots/asking.js';
import { answerOf, USUAL_SECONDS } from '../../bots/waiting.js';
import { orThrow, saveMatch, secretSeed, viewLog } from '../../core/index.js';
import type { BaseView, Ruleset } from '../../core/index.js';
import { read, refuse } from '../input.js';
import { pictureOf } from '../picture.js';
import { actionFor, eventReport, playerNamed, positionReport, viewerNamed } from './position.js';
import { PROTOCOL, type Request } from './requests.js';
import type { Operations, Session } from './session.js';

const expected = (what: string): never =>
  orThrow(refuse('invalid-request', `Invalid request: expected ${what}.`));

/** An open game's ruleset, and what a viewer sees of it. */
function seenIn(session: Session, game: string, viewer: string | undefined) {
  const match = session.match(game);
  const view = match.ruleset.view(match.state, viewerNamed(match, viewer, '/viewer'));
  return { ruleset: match.ruleset, view };
}

/** Whose English is wanted: a ruleset's alone, or that for a viewer of an open game. */
function readerOf(
  session: Session,
  { ruleset, game, viewer }: Request<'describe'>,
): { ruleset: Ruleset; view?: BaseView } {
  if (game !== undefined && ruleset === undefined) return seenIn(session, game, viewer);
  if (game !== undefined || ruleset === undefined) return expected('a "ruleset" or a "game"');
  if (viewer !== undefined) return expected('a "game" for the "viewer", in place of a "ruleset"');
  return { ruleset: session.ruleset(ruleset) };
}

async function botsChoice(session: Session, request: Request<'bot'>): Promise<object> {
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
  const view = ruleset.view(state, player);
  const answer = bot.choose({ ruleset: toolkit.ruleset, toolkit, view, actions, seed });
  const action = isPromise(answer) ? await answerOf(answer, { seconds: USUAL_SECONDS }) : answer;
  return { action: actionFor(ruleset, action), seed };
}

type Op =
  | 'hello'
  | 'list'
  | 'look'
  | 'log'
  | 'preview'
  | 'outcomes'
  | 'playout'
  | 'bot'
  | 'describe'
  | 'goal'
  | 'audit'
  | 'render'
  | 'save';

/** The requests that change nothing. */
export const QUESTIONS: Operations<Op> = {
  hello({ library }, { protocol = PROTOCOL }) {
    if (protocol === PROTOCOL) return { protocol, version: library.version, own: library.own };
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

  look(session, request) {
    const match = session.match(request.game);
    return { ...positionReport(match, request), length: match.length };
  },
  log(session, request) {
    const match = session.match(request.game);
    const viewer = viewerNamed(match, request.viewer, '/viewer');
    return eventReport(match, viewer, viewLog(match, viewer, request.since), request.text);
  },
  preview(session, request) {
    const { ruleset, state } = session.match(request.game);
    const action = actionFor(ruleset, request.action);
    const view = ruleset.view(state, action.player);
    const preview = orThrow(ruleset.preview(view, action));
    return { preview, ...(request.text && { text: ruleset.describe(preview, view) }) };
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
  describe(session, request) {
    const { action, event } = request;
    const { ruleset, view } = readerOf(session, request);
    if (!action === !event) expected('an "action" or an "event"');
    const item = action
      ? actionFor(ruleset, action)
      : read(ruleset.codecs.event, event, 'request', '/event');
    return { text: ruleset.describe(item, view) };
  },
  goal(session, { game, viewer }) {
    const { ruleset, view } = seenIn(session, game, viewer);
    return { text: ruleset.goal(view) };
  },
  audit(session, { game }) {
    const { ruleset, state } = session.match(game);
    return { violations: ruleset.violations(state), provenance: ruleset.provenance(state) };
  },
  render(session, { game, viewer }) {
    const { ruleset, view } = seenIn(session, game, viewer);
    return { svg: pictureOf(session.toolkit(ruleset.id), view) };
  },
  save: (session, { game }) => ({ save: saveMatch(session.match(game)) }),
};
