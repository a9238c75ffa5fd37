import type { Draft } from 'immer';
import { cachedByIdentity } from '../cache.js';
import { refusal, required } from '../errors.js';
import { entriesOf } from '../json.js';
import type { RulesInForce } from '../optional-rules.js';
import type { Random } from '../random.js';
import type { ActionRules, FrameRules, Referee } from './frames.js';
import type { ActionOf, ErrorOf, FrameOf, Game } from './game.js';

/*
 * Frames for a game with many kinds of action. Each order names its candidates and has one check,
 * and the legal actions, the refusals and a playout's draw all follow from those two.
 */

/** A game's lookups over one state, such as who stands where. They go stale with any change. */
export interface BaseSurvey {
  readonly rules: { readonly optionalRules: RulesInForce };
}

/** Some actions, each of which is built only when it is wanted. */
export interface Menu<Action> {
  readonly items: readonly unknown[];
  toAction(item: unknown): Action;
}

export function menu<Item, const Action>(
  items: readonly Item[],
  toAction: (item: Item) => Action,
): Menu<Action> {
  return { items, toAction };
}

/** The menu of one action. */
export function only<const Action>(action: Action): Menu<Action>[] {
  return [menu([action], (item) => item)];
}

/** A referee that holds the draft, and can survey it. */
export interface Umpire<G extends Game, Survey> extends Omit<Referee<G>, 'before' | 'lookups'> {
  /** A survey of the game as it stands now. */
  survey(): Survey;
}

/** The rules of one type of action. `Writable` stands apart so that an order for any frame fits each. */
export interface Order<
  G extends Game,
  Survey,
  Action,
  Frame = FrameOf<G>,
  Writable = Draft<Frame>,
> {
  /** The optional rules, any one of which brings this action into the game. */
  readonly needs?: readonly { readonly id: string; readonly section: string }[];
  /** Every action that might be legal, each once. Those that pass `check` are. */
  candidates(survey: Survey, player: G['action']['player'], frame: Frame): Menu<Action>[];
  /** The same actions as checking the candidates gives, where there is a faster way to them. */
  list?(survey: Survey, player: G['action']['player'], frame: Frame): Action[];
  check?(survey: Survey, action: Action, frame: Frame): ErrorOf<G> | null;
  /** `survey` is from before the action, and must not be asked anything after the first write. */
  effect(umpire: Umpire<G, Survey>, action: Action, survey: Survey, frame: Writable): void;
  preview?(survey: Survey, action: Action, frame: Frame): G['preview'];
}

/** The rules of one kind of frame. */
export interface Procedure<G extends Game, Survey, Frame> {
  toAct?(survey: Survey, frame: Frame): readonly string[];
  readonly orders?: {
    readonly [Type in G['action']['type']]?: Order<G, Survey, ActionOf<G, Type>, Frame>;
  };
  /** Runs when nobody is to act. By default the frame is over, and leaves the stack. */
  resolve?(umpire: Umpire<G, Survey>, frame: Draft<Frame>): void;
}

/** The `toAct` of a frame in which its player always has something to decide. */
export const itsPlayer = (_survey: unknown, { player }: { player: string }): string[] => [player];

type AnyOrder = Order<Game, BaseSurvey, Game['action']>;
type AnyProcedure = Procedure<Game, BaseSurvey, FrameOf<Game>>;

/** After so many illegal candidates in a row, a playout lists the legal ones instead. */
const MOST_DRAWS = 40;

function isAvailable({ needs }: AnyOrder, inForce: RulesInForce): boolean {
  return !needs || needs.some(({ id }) => id in inForce);
}

function checkAvailable(
  order: AnyOrder,
  type: string,
  inForce: RulesInForce,
): ErrorOf<Game> | null {
  if (!order.needs || isAvailable(order, inForce)) return null;
  const needsOneOf = order.needs.map(({ id }) => id);
  const message = `"${type}" needs the optional rule "${needsOneOf.join('" or "')}".`;
  return refusal('missing-rule', required(order.needs[0]).section, message, { type, needsOneOf });
}

function listOrder(order: AnyOrder, survey: BaseSurvey, player: string, frame: FrameOf<Game>) {
  if (order.list) return order.list(survey, player, frame);
  const legal: Game['action'][] = [];
  for (const { items, toAction } of order.candidates(survey, player, frame)) {
    for (const item of items) {
      const action = toAction(item);
      if (!order.check?.(survey, action, frame)) legal.push(action);
    }
  }
  return legal;
}

/** Draws evenly among all candidates until one is legal, which draws evenly among the legal. */
function drawLegal(
  orders: readonly AnyOrder[],
  survey: BaseSurvey,
  player: string,
  frame: FrameOf<Game>,
  random: Random,
) {
  const menus: Menu<Game['action']>[] = [];
  const owners: AnyOrder[] = [];
  let tickets = 0;
  for (const order of orders) {
    for (const candidates of order.candidates(survey, player, frame)) {
      if (candidates.items.length === 0) continue;
      tickets += candidates.items.length;
      menus.push(candidates);
      owners.push(order);
    }
  }
  const refused: number[] = [];
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const ticket = random.below(tickets);
    if (draws > 0 && refused.includes(ticket)) continue;
    let place = 0;
    let item = ticket;
    while (item >= required(menus[place]).items.length) {
      item -= required(menus[place++]).items.length;
    }
    const { items, toAction } = required(menus[place]);
    const action = toAction(items[item]);
    if (!owners[place]?.check?.(survey, action, frame)) return action;
    refused.push(ticket);
  }
  return random.pick(orders.flatMap((order) => listOrder(order, survey, player, frame)));
}

type SurveyOf = (state: Game['state']) => BaseSurvey;

/** Gives the umpire for an effect. All the effects of a playout share one, as they do their draft. */
function umpires(surveyOf: SurveyOf) {
  let last: { referee: Referee<Game>; umpire: Umpire<Game, BaseSurvey> } | undefined;
  return (game: Draft<Game['state']>, referee: Referee<Game>): Umpire<Game, BaseSurvey> => {
    if (last?.referee === referee && last.umpire.game === game) return last.umpire;
    const umpire: Umpire<Game, BaseSurvey> = {
      game,
      dice: referee.dice,
      emit: referee.emit,
      read: () => referee.read(),
      finish: (winners, reason) => referee.finish(winners, reason),
      survey: () => surveyOf(referee.read()),
    };
    last = { referee, umpire };
    return umpire;
  };
}

function frameRulesOf(
  procedure: AnyProcedure,
  surveyOf: SurveyOf,
  umpireOf: ReturnType<typeof umpires>,
): FrameRules<Game, string> {
  const orders = entriesOf<string, AnyOrder>(procedure.orders ?? {});
  const available = cachedByIdentity((inForce: RulesInForce) =>
    orders.map(([, order]) => order).filter((order) => isAvailable(order, inForce)),
  );
  // A playout takes the action that it has just drawn, so the effect can go on with that survey.
  const drawn: { action?: Game['action']; survey?: BaseSurvey } = {};

  const actionRules = (type: string, order: AnyOrder): ActionRules<Game, Game['action']> => ({
    check(state, action, frame) {
      const survey = surveyOf(state);
      return (
        checkAvailable(order, type, survey.rules.optionalRules) ??
        order.check?.(survey, action, frame) ??
        null
      );
    },
    effect(game, action, referee, frame) {
      const survey = (drawn.action === action && drawn.survey) || surveyOf(referee.read());
      drawn.action = drawn.survey = undefined;
      order.effect(umpireOf(game, referee), action, survey, frame);
    },
    preview: (state, action, frame) =>
      order.preview?.(surveyOf(state), action, frame) ?? { kind: 'plain' },
  });

  return {
    toAct: (state, frame) => procedure.toAct?.(surveyOf(state), frame) ?? [],
    choices(state, player, frame) {
      const survey = surveyOf(state);
      return available(survey.rules.optionalRules).flatMap((order) =>
        listOrder(order, survey, player, frame),
      );
    },
    sample(state, player, frame, random) {
      const survey = (drawn.survey = surveyOf(state));
      return (drawn.action = drawLegal(
        available(survey.rules.optionalRules),
        survey,
        player,
        frame,
        random,
      ));
    },
    actions: Object.fromEntries(orders.map(([type, order]) => [type, actionRules(type, order)])),
    resolve(game, referee, frame) {
      if (procedure.resolve) procedure.resolve(umpireOf(game, referee), frame);
      else game.stack.pop();
    },
  };
}

function isPossible(order: AnyOrder, survey: BaseSurvey, player: string, frame: FrameOf<Game>) {
  for (const { items, toAction } of order.candidates(survey, player, frame)) {
    for (const item of items) if (!order.check?.(survey, toAction(item), frame)) return true;
  }
  return false;
}

/** Whether any of some orders has a legal action. */
export function hasLegal<G extends Game, Survey extends BaseSurvey, Frame>(
  orders: Procedure<G, Survey, Frame>['orders'],
  survey: Survey,
  player: G['action']['player'],
  frame: Frame,
): boolean {
  const table = (orders ?? {}) as Record<string, AnyOrder>;
  for (const type in table) {
    const order = required(table[type]);
    if (!isAvailable(order, survey.rules.optionalRules)) continue;
    if (isPossible(order, survey, player, frame as FrameOf<Game>)) return true;
  }
  return false;
}

/** Turns a game's procedures into the frames that `defineRuleset` takes. */
export function framesOf<G extends Game, Survey extends BaseSurvey>(
  surveyOf: (state: G['state']) => Survey,
  procedures: {
    readonly [Kind in G['state']['stack'][number]['kind']]: Procedure<G, Survey, FrameOf<G, Kind>>;
  },
): { readonly [Kind in G['state']['stack'][number]['kind']]: FrameRules<G, Kind> } {
  const entries = Object.entries(procedures as unknown as Record<string, AnyProcedure>);
  const umpireOf = umpires(surveyOf);
  const frames = entries.map(([kind, procedure]) => [
    kind,
    frameRulesOf(procedure, surveyOf, umpireOf),
  ]);
  return Object.fromEntries(frames) as ReturnType<typeof framesOf<G, Survey>>;
}
