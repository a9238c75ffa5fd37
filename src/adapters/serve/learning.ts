import type { Bot } from '../../bots/bot.js';
import { codec as c, orThrow, required, type BaseAction } from '../../core/index.js';
import { throwRefusal } from '../../core/errors.js';
import { checkVersion } from '../../learning/encoding.js';
import type { Encoding } from '../../learning/index.js';
import { checkedSettings } from '../../learning/settings.js';
import { chosenOptions, read, refuse } from '../input.js';
import { pictureOf } from '../picture.js';
import { Environment } from './environment.js';
import { packed } from './packing.js';
import type { Request } from './requests.js';
import type { Operations, Session } from './session.js';

type SetUp = Omit<Request<'encoding'>, 'op'>;

function encodingFor(session: Session, request: SetUp): Encoding {
  const toolkit = session.toolkit(request.ruleset);
  const encoding = session.encoding(toolkit, chosenOptions(toolkit.ruleset, request, 'request'));
  const mismatch = checkVersion(encoding, request.version);
  return mismatch ? throwRefusal(mismatch) : encoding;
}

const playerIn = ({ spec }: Encoding, name: string): string =>
  read(c.oneOf('player', spec.players), name, 'request', '/viewer');

function encode(session: Session, request: Request<'encode'>): object {
  const encoding = encodingFor(session, request);
  const { codecs } = encoding.toolkit.ruleset;
  const view = read(codecs.view, request.view, 'request', '/view');
  const misfit = encoding.check(view);
  if (misfit) throwRefusal(misfit);
  const actions = (request.actions ?? []).map((given, index): BaseAction => {
    const action = read(codecs.action, given, 'request', `/actions/${index}`);
    if (action.player === view.viewer) return action;
    const message = `Invalid request at /actions/${index}: it is not an action of the viewer.`;
    return orThrow(refuse('invalid-request', message, { path: `/actions/${index}` }));
  });

  let picking = encoding.begin(view, actions);
  for (const pick of request.picks ?? []) picking = orThrow(picking.pick(pick));
  const { action } = picking;
  return action ? { action } : { action, ...packed([picking], encoding.spec) };
}

type Op =
  'encoding' | 'encode' | `env-${'open' | 'reset' | 'step' | 'observe' | 'render' | 'close'}`;

/** The requests that give games as numbers. */
export const LEARNING: Operations<Op> = {
  encoding: (session, request) => ({ spec: encodingFor(session, request).spec }),
  encode,

  'env-open'(session, request) {
    const encoding = encodingFor(session, request);
    // An episode refuses a bot that answers with a promise.
    const opponent = request.opponent ? (session.library.bot(request.opponent) as Bot) : undefined;
    const { seat, metric, weight, favours } = request;
    const settings = checkedSettings(encoding, { opponent, seat, metric, weight, favours });
    const env = session.openEnvironment(new Environment(encoding, settings, request));
    return { env, spec: encoding.spec };
  },
  'env-reset': (session, { env, seeds }) => session.environment(env).reset(seeds),
  'env-step': (session, { env, picks }) => session.environment(env).step(picks),
  'env-observe'(session, { env, viewer }) {
    const environment = session.environment(env);
    return environment.seenBy(playerIn(environment.encoding, viewer));
  },
  'env-render'(session, { env, game = 0, viewer }) {
    const { encoding, episodes, games } = session.environment(env);
    const episode = required(episodes[read(c.integer(0, games - 1), game, 'request', '/game')]);
    const view = episode.view(viewer === undefined ? null : playerIn(encoding, viewer));
    return { svg: pictureOf(encoding.toolkit, view) };
  },
  'env-close'(session, { env }) {
    session.closeEnvironment(env);
    return {};
  },
};
