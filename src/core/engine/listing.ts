import type { ActionFilter } from '../ruleset.js';
import { isAvailable, isRefusal, planOf } from './admission.js';
import type { ActionTable } from './frames.js';
import type { FrameOf, Game, LookupsOf } from './game.js';
import { isMenu, type Menu } from './menus.js';
import type { Action, AnyActionRules, Moment } from './moment.js';

export type AnyActionTable = Readonly<Record<string, AnyActionRules | undefined>>;

/** What candidates are drawn from and held against. */
export interface Asking {
  readonly lookups: LookupsOf<Game>;
  readonly frame: FrameOf<Game>;
}

const ALL: ActionFilter = {};
const NO_FIELDS = [{}];

export function candidatesOf(
  handler: AnyActionRules,
  { lookups, frame }: Asking,
  player: string,
  unit?: string,
): readonly object[] {
  const source = handler.candidates ?? handler.list;
  return source ? source.call(handler, lookups, player, frame, unit) : NO_FIELDS;
}

export const sizeOf = (candidate: object): number => (isMenu(candidate) ? candidate.size : 1);

export function actionAt(candidate: object, place: number, type: string, player: string) {
  return isMenu<Action>(candidate) ? candidate.actionAt(place) : { type, player, ...candidate };
}

/** The plan at a place, `null` if there is none, or `undefined` if the candidate cannot tell. */
export function planAt(candidate: object, place: number): object | null | undefined {
  return (candidate as Partial<Menu<Action, object>>).planAt?.(place);
}

const isBy = (action: Action, unit: string | undefined): boolean =>
  unit === undefined || (action as { unit?: unknown }).unit === unit;

/** Adds the legal actions of one type to a list, until it has `most`. */
function addLegal(
  legal: Action[],
  handler: AnyActionRules,
  asking: Asking,
  { type, player, unit }: Action & ActionFilter,
  most = Infinity,
): void {
  const { lookups, frame } = asking;
  if (!isAvailable(handler, lookups)) return;
  if (handler.list && (most === Infinity || !handler.candidates)) {
    for (const action of handler.list(lookups, player, frame, unit)) {
      if (isBy(action, unit)) legal.push(action);
    }
    return;
  }
  for (const candidate of candidatesOf(handler, asking, player, unit)) {
    for (let place = 0, size = sizeOf(candidate); place < size; place++) {
      const known = planAt(candidate, place);
      const action = known === null ? null : actionAt(candidate, place, type, player);
      if (!action || !isBy(action, unit)) continue;
      if (!known && isRefusal(planOf(handler, lookups, action, frame))) continue;
      if (legal.push(action) >= most) return;
    }
  }
}

function addWanted(
  legal: Action[],
  actions: readonly Action[],
  { type, unit }: ActionFilter,
): void {
  for (const action of actions) {
    if ((type === undefined || action.type === type) && isBy(action, unit)) legal.push(action);
  }
}

/** Adds the listed ones among the actions that belong to no frame. */
export function addAnytime(legal: Action[], moment: Moment, player: string, only = ALL): void {
  const { anytime } = moment.rules;
  const table = (anytime?.actions ?? {}) as AnyActionTable;
  for (const type in table) {
    const handler = table[type];
    if (!handler?.candidates || (only.type ?? type) !== type) continue;
    addLegal(legal, handler, moment, { type, player, unit: only.unit });
  }
  if (!anytime?.addChoices) return;
  const added: Action[] = [];
  anytime.addChoices(moment.lookups, player, added);
  addWanted(legal, added, only);
}

export function legalActions(
  moment: Moment | null,
  player: string,
  filter?: ActionFilter,
): Action[] {
  const legal: Action[] = [];
  if (!moment?.toAct.includes(player)) return legal;
  const { lookups, frame, frameRules } = moment;
  const only = filter ?? ALL;
  if (frameRules.choices) {
    addWanted(legal, frameRules.choices(lookups, player, frame, only), only);
  } else {
    const table = (frameRules.actions ?? {}) as AnyActionTable;
    for (const type in table) {
      const handler = table[type];
      if (!handler || (only.type ?? type) !== type) continue;
      addLegal(legal, handler, moment, { type, player, unit: only.unit });
    }
  }
  addAnytime(legal, moment, player, only);
  const isAll = only.type === undefined && only.unit === undefined;
  return moment.rules.house?.allowed(moment, legal, isAll) ?? legal;
}

/** Whether any of some actions is legal, as a frame's `toAct` may need to know. It stops at the first. */
export function hasLegal<G extends Game, Frame>(
  actions: ActionTable<G, Frame> | undefined,
  lookups: NoInfer<LookupsOf<G>>,
  player: string,
  frame: NoInfer<Frame>,
): boolean {
  const table = (actions ?? {}) as AnyActionTable;
  const legal: Action[] = [];
  for (const type in table) {
    const handler = table[type];
    if (handler) addLegal(legal, handler, { lookups, frame } as Asking, { type, player }, 1);
    if (legal.length > 0) return true;
  }
  return false;
}
