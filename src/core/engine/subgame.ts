import type { Draft } from 'immer';
import { cachedByIdentity } from '../cache.js';
import { required } from '../errors.js';
import { previewOf, workOut, type Admitted } from './admission.js';
import type { FrameRules, PlannedRules, Referee } from './frames.js';
import type { FrameOf, Game, LookupsOf } from './game.js';
import { legalActions } from './listing.js';
import {
  lookupsIn,
  momentOf,
  NOBODY,
  thawed,
  topFrame,
  type Action,
  type Moment,
  type Rules,
  type State,
} from './moment.js';
import { drawLegal } from './sampling.js';

/** Where one game keeps another that is played inside it, and what it makes of the result. */
export interface Host<G extends Game> {
  /** The inner game's definition. Its actions and events must be among the host's. */
  readonly definition: object;
  readonly actionTypes: readonly string[];
  /** The host's state. Its lookups must be a new object after each change. */
  stateOf(lookups: LookupsOf<G>): G['state'];
  /** The inner game's state, without a generator. It gives a draft for a draft. */
  inner(state: G['state'] | Draft<G['state']>): unknown;
  conclude(game: Draft<G['state']>, referee: Referee<G>): void;
}

/** The rules of a frame that lasts for a whole game of other rules, played with the host's dice. */
export function subgame<G extends Game, Kind extends string>(host: Host<G>): FrameRules<G, Kind> {
  const rules = host.definition as Rules;
  const read = (state: G['state']) => {
    const inner = host.inner(state) as State;
    return Object.isFrozen(inner) ? thawed(inner) : inner;
  };
  const find = (lookups: object) => momentOf(rules, read(host.stateOf(lookups as LookupsOf<G>)));
  const cached = cachedByIdentity((lookups: object) => ({ moment: find(lookups) }));
  // TODO once the campaign has lookups, always use the cache.
  const momentIn = (lookups: unknown): Moment | null =>
    'stack' in (lookups as object) ? find(lookups as object) : cached(lookups as object).moment;

  function refereeOf(outer: Referee<G>, { lookups }: Moment): Referee<Game> {
    const game = host.inner(outer.game) as Draft<State>;
    return {
      game,
      dice: outer.dice,
      emit: outer.emit,
      before: lookups,
      read: () => read(outer.read()),
      lookups: () => lookupsIn(rules, read(outer.read())),
      finish(winners, reason) {
        game.result ??= { winners: [...winners], reason };
      },
    };
  }

  const forwarded: PlannedRules<G, Action, FrameOf<G, Kind>, Admitted> = {
    plan: (lookups, action) => workOut(required(momentIn(lookups)), action),
    effect(_game, { handler, plan }, outer) {
      const referee = refereeOf(outer, required(momentIn(outer.before)));
      handler.effect(referee.game, plan, referee, topFrame(referee.game));
    },
    preview: (lookups, admitted) => previewOf(required(momentIn(lookups)), admitted),
  };

  return {
    toAct: (lookups) => momentIn(lookups)?.toAct ?? NOBODY,
    choices: (lookups, player, _frame, only) => legalActions(momentIn(lookups), player, only),
    sample: (lookups, player, _frame, random) =>
      drawLegal(required(momentIn(lookups)), player, random).action,
    actions: Object.fromEntries(host.actionTypes.map((type) => [type, forwarded])) as object,
    resolve(game, outer) {
      const moment = momentIn(outer.before);
      if (!moment) return host.conclude(game, outer);
      const referee = refereeOf(outer, moment);
      moment.frameRules.resolve?.(referee.game, referee, topFrame(referee.game));
    },
  };
}
