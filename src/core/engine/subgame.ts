import type { Draft } from 'immer';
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
import { drawLegal, type Drawn } from './sampling.js';

/** Where one game keeps another that is played inside it, and what it makes of the result. */
export interface Host<G extends Game> {
  /** The inner game's definition, in a state of the host. Its actions and events must be among the host's. */
  definitionIn(state: Omit<G['state'], 'rng'>): object;
  readonly actionTypes: readonly string[];
  /** The host's state. The host must have lookups, since they are a new object after each change. */
  stateOf(lookups: LookupsOf<G>): Omit<G['state'], 'rng'>;
  /** The inner game's state, without a generator. It gives a draft for a draft. */
  inner(state: Omit<G['state'], 'rng'> | Draft<G['state']>): unknown;
  conclude(referee: Referee<G>): void;
}

/** What is known of the inner game until the next change. */
interface Inner {
  /** The host's lookups, by which that change is noticed. */
  readonly lookups: unknown;
  /** `null` once it is over. */
  readonly moment: Moment | null;
  /** The action that was last drawn at random, which need not be worked out again. */
  drawn: Drawn | null;
}

/** The rules of a frame that lasts for a whole game of other rules, played with the host's dice. */
export function subgame<G extends Game, Kind extends string>(host: Host<G>): FrameRules<G, Kind> {
  const read = (state: Omit<G['state'], 'rng'>) => {
    const inner = host.inner(state) as State;
    return Object.isFrozen(inner) ? thawed(inner) : inner;
  };

  // Only the last is kept: a weak map with an entry for each step of a playout costs more than it saves.
  let last: Inner | undefined;
  function innerOf(lookups: LookupsOf<G>): Inner {
    if (last && last.lookups === lookups) return last;
    const state = host.stateOf(lookups);
    const rules = host.definitionIn(state) as Rules;
    return (last = { lookups, moment: momentOf(rules, read(state)), drawn: null });
  }

  const momentIn = (lookups: LookupsOf<G>) => innerOf(lookups).moment;

  function refereeOf(outer: Referee<G>, { rules, lookups }: Moment): Referee<Game> {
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
    plan(lookups, action) {
      const { moment, drawn } = innerOf(lookups);
      return drawn?.action === action ? drawn : workOut(required(moment), action);
    },
    effect(_game, { handler, plan }, outer) {
      const referee = refereeOf(outer, required(momentIn(outer.before)));
      handler.effect(referee.game, plan, referee, topFrame(referee.game));
    },
    preview: (lookups, admitted) => previewOf(required(momentIn(lookups)), admitted),
  };

  return {
    toAct: (lookups) => momentIn(lookups)?.toAct ?? NOBODY,
    choices: (lookups, player, _frame, only) => legalActions(momentIn(lookups), player, only),
    sample(lookups, player, _frame, random) {
      const inner = innerOf(lookups);
      inner.drawn = drawLegal(required(inner.moment), player, random);
      return inner.drawn.action;
    },
    actions: Object.fromEntries(host.actionTypes.map((type) => [type, forwarded])) as object,
    resolve(_game, outer) {
      const moment = momentIn(outer.before);
      if (!moment) return host.conclude(outer);
      const referee = refereeOf(outer, moment);
      moment.frameRules.resolve?.(referee.game, referee, topFrame(referee.game));
    },
  };
}
